package spritestage.style;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;
import spritestage.pixelate.Recipe;

/**
 * What a trainer is told.
 *
 * @param set the whole path of the training set's folder
 * @param output the whole path of the folder that the adapter is to go in
 * @param model the base model, as a path or as a name on a model hub
 * @param side the side of the pictures
 */
public record Training(String name, String trigger, Path set, Path output, String model, int side, int steps) {
    public static final String USUAL_MODEL = "stable-diffusion-v1-5/stable-diffusion-v1-5";
    public static final int USUAL_SIDE = 512;
    public static final int USUAL_STEPS = 1000;
    public static final int MOST_STEPS = 100_000;

    public Training {
        Recipe.requireWithin("The training size", side, TrainingSet.MIN_SIDE, TrainingSet.MAX_SIDE);
        Recipe.requireWithin("The number of steps", steps, 1, MOST_STEPS);
    }

    /** The command with this training's values in the place of its {@code {names}}. Each word stays one word. */
    public List<String> filledIn(List<String> command, Trainer trainer) {
        Map<String, Object> values = Map.of(
                "name",
                name,
                "trigger",
                trigger,
                "data",
                set,
                "output",
                output,
                "model",
                model,
                "size",
                side,
                "steps",
                steps,
                "config",
                set.resolve(trainer.configName()));
        StringSubstitutor substitutor =
                new StringSubstitutor(values, "{", "}", '\0').setDisableSubstitutionInValues(true);
        return command.stream().map(substitutor::replace).toList();
    }
}

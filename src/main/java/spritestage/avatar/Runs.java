package spritestage.avatar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Finds the steps that show one character doing one thing, among frames that nobody has named. */
final class Runs {
    private static final int MOST_SEARCHED = 64;
    private static final int LONGEST_RUN = 8;
    /** Frames of one animation cover this much of each other. */
    private static final double SAME_ACTION = 0.62;
    /** A walking character's head and trunk stay this much as they are when it stands. */
    private static final double SAME_TRUNK = 0.8;

    /** A character that hides more of its colours than this has turned its back. */
    private static final double MOST_HIDDEN = 0.15;

    private static final double SAME_PICTURE = 0.97;

    private final Sheet sheet;
    private final Map<FrameId, SpriteLook> looks = new HashMap<>();

    Runs(Sheet sheet) {
        this.sheet = sheet;
    }

    Art art(Step step) {
        return sheet.frame(step.frame()).art();
    }

    List<Step> drawn(List<Step> steps) {
        return steps.stream().filter(step -> !art(step).isBlank()).toList();
    }

    /** The steps with art in them, up to the first that shows another character. */
    List<Step> oneCharacter(List<Step> steps) {
        List<Step> drawn = drawn(steps).stream().limit(MOST_SEARCHED).toList();
        return drawn.stream()
                .takeWhile(step -> look(step).sharesColoursWith(look(drawn.get(0))))
                .toList();
    }

    /** The same, and up to the first that is another action, such as a fall after a walk. */
    List<Step> oneAction(List<Step> steps) {
        List<Step> own = oneCharacter(steps);
        return own.stream()
                .limit(LONGEST_RUN)
                .takeWhile(step -> look(step).overlap(look(own.get(0))) >= SAME_ACTION
                        && look(own.get(0)).shareOfColoursNotIn(look(step)) <= MOST_HIDDEN)
                .toList();
    }

    /** Whether two clips with art in them start in the same colours. */
    boolean shareColours(Clip one, Clip other) {
        return look(one.steps().get(0)).sharesColoursWith(look(other.steps().get(0)));
    }

    /** The longest unbroken run of steps in which the head and trunk are as in the standing one, and the legs move. */
    List<Step> walkOf(Step standing, List<List<Step>> rows) {
        SpriteLook stand = look(standing);
        List<Step> best = List.of();
        long mostMoved = 1;
        int searched = 0;
        for (List<Step> row : rows) {
            List<Step> run = new ArrayList<>();
            long moved = 0;
            for (Step step : drawn(row)) {
                if (++searched > MOST_SEARCHED) {
                    return best;
                }
                double trunk = look(step).sharesColoursWith(stand) ? stand.upperLikeness(look(step)) : 0;
                if (trunk >= SAME_TRUNK) {
                    run.add(step);
                    moved += stand.likeness(look(step)) < Math.min(SAME_PICTURE, trunk) ? 1 : 0;
                } else {
                    run.clear();
                    moved = 0;
                }
                if (moved > mostMoved && run.size() <= LONGEST_RUN) {
                    mostMoved = moved;
                    best = List.copyOf(run);
                }
            }
        }
        return best;
    }

    private SpriteLook look(Step step) {
        return looks.computeIfAbsent(step.frame(), unused -> SpriteLook.of(art(step)));
    }
}

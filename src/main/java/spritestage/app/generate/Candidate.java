package spritestage.app.generate;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.generate.ArtRules;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/**
 * An original, and the sprite that it gives or was kept as.
 *
 * @param art empty if it could not be cleaned
 * @param said the warnings, or why it could not
 */
public record Candidate(Original original, boolean kept, Pixels art, String said) {
    public static Candidate of(Original original, Path folder, ArtRules rules, Progress progress) {
        Optional<Path> kept = original.keptIn(folder);
        try {
            if (kept.isPresent()) {
                return new Candidate(original, true, Png.read(kept.get(), progress), "");
            }
            Pixelation made = original.clean(folder, original.recipe(), rules, progress);
            Stream<String> held = Stream.of(rules.palette().size())
                    .filter(count -> count > 0)
                    .map(count -> "It is held to the " + Text.count(count, "colour") + " of the art rules.");
            return new Candidate(
                    original,
                    false,
                    made.art(),
                    Stream.concat(Message.texts(made.warnings()).stream(), held).collect(Collectors.joining(" ")));
        } catch (UserException e) {
            return new Candidate(original, false, Pixels.EMPTY, e.getMessage().replace(original.picture() + ": ", ""));
        }
    }

    public boolean isUsable() {
        return !art.bounds().isEmpty();
    }
}

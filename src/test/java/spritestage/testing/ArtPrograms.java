package spritestage.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.app.open.UserPrograms;
import spritestage.app.preferences.UserSettings;
import spritestage.io.files.Resources;
import spritestage.pixels.Pixels;

/** Programs of our own that make art, and the Node that runs them. */
public final class ArtPrograms {
    public static final String NODE = Judges.run("", "node.mjs").strip();

    private ArtPrograms() {}

    /** Writes a painted sheet in TypeScript with JSX, and the module that it imports. */
    public static Path lantern(Path folder) {
        Fixtures.write(folder.resolve("sizes.ts"), Resources.bytes("programs/sizes.ts"));
        return Fixtures.write(folder.resolve("lantern.tsx"), Resources.bytes("programs/lantern.tsx"));
    }

    /** What the lantern's frames must be, with this colour for its flame. */
    public static List<Pixels> lanternFrames(int flame) {
        return IntStream.range(0, 3)
                .mapToObj(frame -> Pixels.paint(
                        8,
                        8,
                        (x, y) -> x < 2
                                ? 0
                                : (y == 0 ? 0x80000000 : 0xff000000)
                                        | (y >= 5 - 2 * frame && x % 2 == 0 ? flame : 0x402010)))
                .toList();
    }

    public static UserSettings settings() {
        return UserSettings.DEFAULT.with(UserPrograms.NODE, Optional.of(NODE));
    }
}

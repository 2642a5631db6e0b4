package samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Draws the three sample sheets. Every run gives the same pixels and the same text. */
public final class MakeSamples {
    private MakeSamples() {}

    /** Writes the sheets into the folder named by the only argument. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("Usage: MakeSamples <output folder>");
            System.exit(2);
        }
        write(Path.of(args[0]));
    }

    /** Writes the hero, slime and mushroom sheets into a folder, which is created if it is missing. */
    public static void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Hero.sheet().write(folder);
        SlimeSheet.write(folder);
        Mushroom.sheet().writePng(folder.resolve("mushroom.png"));
    }
}

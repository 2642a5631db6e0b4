package spritestage.app.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.files.Resources;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;

/** The sheets that ship with the program. */
public enum Sample {
    HERO("Hero", "Aseprite JSON", "walk-down", ImportOptions.DEFAULT, "hero.json hero.png"),
    SLIME("Slime", "TexturePacker", "hop", ImportOptions.DEFAULT, "slime.json slime.png"),
    MUSHROOM(
            "Mushroom",
            "PNG grid",
            "walk-down",
            ImportOptions.DEFAULT.withGrid(GridOptions.cells(48, 48).withClips(GridOptions.ClipLayout.RPG_ACTOR)),
            "mushroom.png");

    private final String title;
    private final String format;
    private final String showClip;

    @SuppressWarnings("ImmutableEnumChecker") // The options copy their collections.
    private final ImportOptions options;

    private final String files;

    Sample(String title, String format, String showClip, ImportOptions options, String files) {
        this.title = title;
        this.format = format;
        this.showClip = showClip;
        this.options = options;
        this.files = files;
    }

    public String title() {
        return title;
    }

    public String format() {
        return format;
    }

    /** The clip that shows the sample best. */
    public String showClip() {
        return showClip;
    }

    /** Unpacks the sample into the user's folder, so that it is a source like any other, and opens it. */
    public Opened open(UserFolders folders, Progress progress) {
        List<Path> paths = Pattern.compile(" ")
                .splitAsStream(files)
                .map(folders.unsavedArt().resolve("samples")::resolve)
                .toList();
        for (Path path : paths) {
            byte[] content = Resources.bytes("sample-sheets/" + FileNames.name(path));
            if (!Files.isRegularFile(path) || !Arrays.equals(content, BoundedFiles.head(path, content.length + 1))) {
                AtomicFiles.write(path, content);
            }
        }
        return Opener.open(paths.get(0), options, progress);
    }
}

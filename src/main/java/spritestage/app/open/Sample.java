package spritestage.app.open;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.Resources;
import spritestage.io.system.UserFolders;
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
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        Pattern.compile(" ")
                .splitAsStream(files)
                .forEach(name -> contents.put(
                        folders.unsavedArt().resolve("samples").resolve(name),
                        Resources.bytes("sample-sheets/" + name)));
        return Opener.open(UnsavedArt.unpack(contents), options, progress);
    }
}

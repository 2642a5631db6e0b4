package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Region;
import spritestage.format.write.Sidecar;
import spritestage.io.files.FileNames;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;

/**
 * What a {@code NAME.clips.json} says.
 *
 * @param sheet its sprites and clips. The frames are blank canvases, since the pictures are in other files
 * @param columns how many cells make a row, when the pictures are a grid; otherwise 0
 */
public record ClipsFile(Path path, Layout layout, Sheet sheet, int columns, Map<FrameId, Stored> stored) {
    /** Where an export has its pictures. */
    public enum Layout {
        /** Where the format's own data file says. */
        DATA_FILE,
        /** On pages, at the places that this file gives. */
        PAGES,
        /** In the cells of one image. */
        GRID,
        /** In a PNG each. */
        FRAMES,
        /** In a GIF for each clip. */
        GIFS
    }

    /**
     * What the file knows of a sprite's pixels. One from the first release knows nothing.
     *
     * @param visible the part of the canvas that is not clear
     * @param page the image that has the region
     */
    record Stored(
            @Nullable String checksum,
            @Nullable Rect visible,
            @Nullable String page,
            @Nullable Region region) {}

    /** The name that an export's files share. */
    public static String stemOf(Path file) {
        String name = FileNames.name(file);
        return hasSuffix(file) ? name.substring(0, name.length() - Sidecar.SUFFIX.length()) : FileNames.stem(file);
    }

    public static boolean hasSuffix(Path file) {
        String name = FileNames.name(file);
        return name.endsWith(Sidecar.SUFFIX) && name.length() > Sidecar.SUFFIX.length();
    }

    /** The name of the export's first page, or of its grid. */
    public String imageName() {
        return stemOf(path) + ".png";
    }

    public List<String> spriteNames() {
        return sheet.frames().stream().map(Frame::name).toList();
    }

    Stored storedOf(Frame sprite) {
        return requireNonNull(stored.get(sprite.id()));
    }

    boolean hasPage(String name) {
        return stored.values().stream().anyMatch(sprite -> name.equals(sprite.page));
    }

    /** For each clip, what the {@code gif} format calls its file. */
    List<String> gifNames() {
        return Names.ofFiles(sheet.clips().stream().map(clip -> stemOf(path) + "-" + clip.name()), ".gif");
    }

    /** With these clips alone, and the sprites that they show. */
    ClipsFile showing(List<Clip> clips) {
        Sheet narrowed = sheet.withClips(clips);
        Set<FrameId> unused = Set.copyOf(narrowed.unusedFrames());
        Frames shown = Frames.of(sheet.frames().stream()
                .filter(sprite -> !unused.contains(sprite.id()))
                .toList());
        return new ClipsFile(path, layout, narrowed.withFrames(shown), columns, stored);
    }

    ClipsFile withLayout(Layout newLayout) {
        return new ClipsFile(path, newLayout, sheet, columns, stored);
    }
}

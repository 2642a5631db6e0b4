package spritestage.format.modes;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spritestage.format.packed.FolderListings;
import spritestage.format.packed.ImageFinder;
import spritestage.format.read.MapFiles;
import spritestage.format.read.SheetBuilder;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;

/** Finds and reads the pictures of a sheet with modes, each one once. */
final class ModeFrames {
    private final JsonValue root;
    private final SheetBuilder sheet;
    private final FolderListings listings = new FolderListings();
    private final Map<Path, Integer> positions = new HashMap<>();

    ModeFrames(JsonValue root, SheetBuilder sheet) {
        this.root = root;
        this.sheet = sheet;
    }

    /** The position of the frame that has this file. */
    int named(JsonValue file) {
        return add(ImageFinder.inSubfolder(root.file(), file.text())
                .filter(unused -> !sheet.options().located().containsKey(ImageFinder.lastPart(file.text())))
                .orElseGet(() -> ImageFinder.find(root.file(), file.text(), false, listings, sheet)));
    }

    /** A mode that lists no frames has {@code ID_MODE_0.png} and those after it, or {@code ID_MODE.png}. They may count from 1. */
    List<Integer> namedAfter(JsonValue mode) {
        String stem = FileNames.safe(root.get("id").text(FileNames.stem(root.file())) + "_"
                + mode.get("id").text());
        IntFunction<Optional<Path>> numbered = number -> listings.beside(root.file(), stem + "_" + number + ".png");
        List<Path> files = IntStream.iterate(numbered.apply(0).isPresent() ? 0 : 1, number -> number + 1)
                .mapToObj(numbered)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        return files.isEmpty()
                ? List.of(add(listings.beside(root.file(), stem + ".png")
                        .orElseThrow(() -> mode.fault("lists no frames, and there is no " + Text.quote(stem + "_0.png")
                                + " beside the file"))))
                : files.stream().map(this::add).toList();
    }

    /** Holds the frames against the cell, and gives them the pivot. */
    void finish() {
        JsonValue cell = root.get("cell");
        if (cell.isPresent()) {
            double[] size = cell.node().isArray() ? cell.numbers(2) : new double[] {cell.integer(), cell.integer()};
            List<String> others = IntStream.range(0, sheet.size())
                    .mapToObj(sheet::frame)
                    .filter(frame ->
                            frame.art().width() != size[0] || frame.art().height() != size[1])
                    .map(Frame::name)
                    .toList();
            if (!others.isEmpty()) {
                sheet.warn("Its cell is " + Text.size((long) size[0], (long) size[1]) + ", which is not the size of "
                        + Text.quoteAll(others) + ". Each frame keeps its own size.");
            }
        }
        if (root.get("pivot").isPresent()) {
            double[] pivot = root.get("pivot").numbers(2);
            IntStream.range(0, sheet.size())
                    .forEach(i -> sheet.changeFrame(i, frame -> frame.withPivot(new Point(pivot[0], pivot[1]))));
        }
    }

    private int add(Path file) {
        return positions.computeIfAbsent(file, unused -> {
            sheet.uses(file);
            sheet.expectPixels(
                    Pictures.bounds(UnreadableFiles.requirePicture(file)).area());
            Pixels image = Pictures.read(file, sheet.progress());
            return sheet.addFrame(FileNames.name(file), Art.of(image, MapFiles.beside(file, image.bounds(), sheet)));
        });
    }
}

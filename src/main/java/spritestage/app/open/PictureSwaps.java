package spritestage.app.open;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import spritestage.document.Document;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Sheet;
import spritestage.variant.SwapSearch;

/** Takes a variant's swaps from a second picture: the same art in other colours, or two rows of old colours over new ones. */
public final class PictureSwaps {
    /** Below this share of the pixels, it is another drawing. */
    private static final double SAME_DRAWING = 0.6;

    private PictureSwaps() {}

    public static SwapSearch read(Document document, Path file, Progress progress) {
        SwapSearch found = asWholePicture(document, file, progress)
                .or(() -> frameByFrame(document, file, progress))
                .orElseThrow(
                        () -> UserException.in(
                                file,
                                "is not laid out as this sheet is. Choose a recoloured copy of its art, or a picture of two rows with each old colour over its new one."));
        if (found.explained() < SAME_DRAWING) {
            throw UserException.in(
                    file,
                    "is not this art in other colours: a swap gives only " + Math.round(100 * found.explained())
                            + "% of its pixels. Choose a recoloured copy.");
        }
        if (found.swaps().colours().isEmpty()) {
            throw UserException.in(file, "has the same colours as this art. Choose a recoloured copy.");
        }
        return found;
    }

    private static Optional<SwapSearch> asWholePicture(Document document, Path file, Progress progress) {
        if (!Pictures.isPicture(file) || Pictures.isAnimated(file)) {
            return Optional.empty();
        }
        Pixels picture = Pictures.read(file, progress);
        List<Path> sameSize = document.sources().stream()
                .flatMap(source -> source.reading().files().stream()
                        .filter(Pictures::isPicture)
                        .limit(1))
                .filter(own -> Pictures.bounds(own).equals(picture.bounds()))
                .toList();
        if (sameSize.isEmpty()) {
            Pixels strip = picture.reduced(Math.max(1, picture.enlargement()));
            Rect top = new Rect(0, 0, strip.width(), 1);
            return strip.height() == 2
                    ? Optional.of(SwapSearch.between(List.of(strip.crop(top)), List.of(strip.crop(top.moved(0, 1)))))
                    : Optional.empty();
        }
        return sameSize.stream()
                .map(own -> SwapSearch.between(List.of(Pictures.read(own, progress)), List.of(picture)))
                .max(Comparator.comparingDouble(SwapSearch::explained));
    }

    private static Optional<SwapSearch> frameByFrame(Document document, Path file, Progress progress) {
        List<Pixels> own = canvases(document.sheet());
        List<Pixels> other =
                canvases(Importer.read(file, ImportOptions.DEFAULT, progress).sheet());
        return own.stream()
                        .map(Pixels::bounds)
                        .toList()
                        .equals(other.stream().map(Pixels::bounds).toList())
                ? Optional.of(SwapSearch.between(own, other))
                : Optional.empty();
    }

    private static List<Pixels> canvases(Sheet sheet) {
        return sheet.frames().stream().map(frame -> frame.art().canvas()).toList();
    }
}

package spritestage.format.picture;

import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import spritestage.format.grid.Islands;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixelate.Findings;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Reads a picture through its recipe, and tells a picture that wants one from a sheet. */
public final class PictureSource {
    public static final String NAME = "picture";
    /** A sprite on a transparent canvas of up to this side is finished art. */
    private static final int LARGEST_SPRITE = 128;
    /** The share of all that is drawn which one figure must hold for the rest to be its details. */
    private static final double ONE_FIGURE = 0.75;

    private PictureSource() {}

    public static Imported read(Path file, Pixels picture, Recipe recipe, SheetBuilder sheet) {
        Pixelation made = pixelate(file, picture, recipe, sheet.progress());
        sheet.addFrame(FileNames.stem(file), Art.of(made.art()));
        made.warnings().forEach(sheet::warn);
        return sheet.build(NAME);
    }

    /** Whether the image is one subject that needs cleaning, given how many cells the grid detection saw in it. */
    public static boolean suits(Pixels image, long cells, Progress progress) {
        boolean large = Math.max(image.width(), image.height()) > LARGEST_SPRITE;
        if (cells == 1 || !large || !image.isOpaque()) {
            return cells == 1 && (large || image.isOpaque());
        }
        // A painted checkerboard, or the picture's own large pixels, can pass for a grid.
        try {
            Pixelation made = Pixelation.of(image, Recipe.AUTO, progress);
            LongSummaryStatistics figures = Islands.inRows(made.art()).stream()
                    .flatMap(List::stream)
                    .mapToLong(Rect::area)
                    .summaryStatistics();
            return made.findings().backdrop() != Findings.BackdropKind.NONE
                    && made.findings().pixelSize() > 1
                    && figures.getMax() >= ONE_FIGURE * figures.getSum();
        } catch (UserException allBackdrop) {
            return false;
        }
    }

    /** A refusal names the file. */
    public static Pixelation pixelate(Path file, Pixels picture, Recipe recipe, Progress progress) {
        return UserException.naming(file, () -> Pixelation.of(picture, recipe, progress));
    }
}

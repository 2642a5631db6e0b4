package spritestage.pixelate;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Findings.BackdropKind;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** The steps from a picture to pixel art, and the choice between its three ways: kept, read from a grid, or shrunk. */
final class Pixelator {
    /** Below this clarity there is no grid, and below the next one it may be the wrong one. */
    private static final double LEAST_CLARITY = 1.35;

    private static final double SURE_CLARITY = 1.6;
    /** The clarity needed to take a picture that looks like finished art for an enlargement. */
    private static final double ENLARGED_CLARITY = 4;

    private static final int SHRUNK_SIDE = 64;
    private static final int SHRUNK_COLOURS = 32;
    /** A picture with no grid is first averaged to this many times its final size, which takes out grain. */
    private static final int OVERSAMPLING = 4;

    private final Pixels picture;
    private final Recipe recipe;
    private final Progress progress;
    private final BackdropTones tones;
    private final List<Message> warnings = new ArrayList<>();

    /** Trimmed art with no backdrop, before its palette is reduced; the noise is a distance in Oklab. */
    private record Draft(Pixels art, int tolerance, double pixelSize, boolean gridFound, double noise) {}

    Pixelator(Pixels picture, Recipe recipe, Progress progress) {
        if (picture.bounds().isEmpty()) {
            throw new UserException("The picture has no pixels. Choose another picture.");
        }
        this.picture = picture;
        this.recipe = recipe;
        this.progress = progress;
        this.tones = new Border(picture).tones(recipe.backdrop());
    }

    Pixelation run() {
        progress.report("Finding the picture's pixels", 0, 3);
        if (tones.kind() == BackdropKind.NONE && recipe.backdrop().automatic()) {
            warnings.add(new Message(
                    "The picture has no plain backdrop, so all of it is kept. To strip a colour, choose it as the backdrop.",
                    Remedy.CHOOSE_BACKDROP));
        }
        Draft draft = draft();
        progress.report("Reducing the palette", 2, 3);
        Integer colours = recipe.colours();
        Pixels art = colours != null
                ? Palette.reduce(draft.art, 0, colours)
                : draft.noise > 0 ? Palette.reduce(draft.art, draft.noise, Recipe.MAX_COLOURS) : draft.art;
        Integer cell = recipe.cell();
        art = cell == null ? art : fitted(art, cell);
        return new Pixelation(
                art,
                new Findings(
                        tones.kind(),
                        tones.isPainted() ? tones.light() : null,
                        draft.tolerance,
                        draft.pixelSize,
                        draft.gridFound,
                        Colours.count(art, Integer.MAX_VALUE)),
                warnings);
    }

    private Draft draft() {
        Double given = recipe.pixelSize();
        if (given != null && given == 1) {
            return kept();
        }
        Rect subject = SubjectBounds.of(picture, tones, requireNonNullElse(recipe.tolerance(), tones.tolerance()));
        PixelGrid grid = given != null && given < 2
                ? null
                : new GridSearch(picture, tones, subject).find(given).orElse(null);
        progress.report("Taking the colours", 1, 3);
        if (given != null) {
            boolean agrees =
                    grid != null && grid.clarity() >= LEAST_CLARITY && Math.abs(grid.pitch() / given - 1) < 0.1;
            return grid != null && agrees ? read(grid) : shrunk(subject, given);
        }
        boolean finished = FinishedArt.seemsSo(picture, subject);
        if (grid != null && grid.clarity() >= (finished ? ENLARGED_CLARITY : LEAST_CLARITY)) {
            if (grid.clarity() < SURE_CLARITY) {
                warnings.add(new Message(
                        "The picture's own pixels are faint, and seem to be " + Text.number(rounded(grid.pitch()))
                                + " wide. If the result looks wrong, set the pixel size.",
                        Remedy.SET_PIXEL_SIZE));
            }
            return read(grid);
        }
        double size =
                (double) Math.max(subject.width(), subject.height()) / requireNonNullElse(recipe.cell(), SHRUNK_SIDE);
        if (finished || size <= 1) {
            return kept();
        }
        Draft shrunk = shrunk(subject, size);
        warnings.add(new Message(
                "The picture has no pixel grid of its own, so it was shrunk to "
                        + Text.size(shrunk.art.width(), shrunk.art.height())
                        + ". For more or less detail, set the pixel size.",
                Remedy.SET_PIXEL_SIZE));
        return shrunk;
    }

    private Draft kept() {
        boolean exact = tones.spread() == 0 && Colours.count(picture, Recipe.MAX_COLOURS + 1) <= Recipe.MAX_COLOURS;
        int tolerance = tolerance(exact ? 0 : tones.tolerance());
        return new Draft(trimmed(BackdropRemoval.strip(picture, tones, tolerance, 0)), tolerance, 1, true, 0);
    }

    private Draft read(PixelGrid grid) {
        CellColours cells = new CellColours(picture, grid);
        Pixels likely = tones.isPainted() ? cells.nearestTo(tones) : cells.colours();
        if (Boolean.getBoolean("dbg"))
            System.out.printf(
                    "   %s noise %.1f %s %s%n",
                    tones,
                    grid.noise(),
                    grid.across().blur(),
                    grid.chromaAcross().blur());
        boolean exact = grid.noise() < 1 && grid.blur() < 0.4 && tones.spread() == 0;
        // A cell is steadier than the pixels in it, so the backdrop's noise is measured again.
        int spread = new Border(likely).spreadWithin(tones, tones.tolerance());
        int tolerance = tolerance(
                exact
                        ? 2
                        : 6
                                + 2 * spread
                                + (int) (Double.parseDouble(System.getProperty("tn", "40"))
                                                * grid.noise()
                                                / grid.pitch()
                                                / 10
                                        + Double.parseDouble(System.getProperty("tb", "0"))
                                                * grid.blur()
                                                / grid.pitch()));
        double fringe = exact
                ? 0
                : Math.min(0.35, Double.parseDouble(System.getProperty("fr", "0.8")) * grid.blur() / grid.pitch());
        double noise = exact
                ? 0
                : Math.min(Double.parseDouble(System.getProperty("nm", "0.03")), 0.012 + 0.003 * grid.noise());
        Pixels mask = BackdropRemoval.strip(likely, tones, tolerance, fringe);
        Pixels art = Pixels.paint(
                mask.width(),
                mask.height(),
                (x, y) -> mask.at(x, y) == 0 ? 0 : cells.colours().at(x, y));
        return new Draft(trimmed(art), tolerance, rounded(grid.pitch()), true, noise);
    }

    private Draft shrunk(Rect subject, double pixelSize) {
        Pixels area = picture.crop(subject.grown((int) (4 + 2 * pixelSize)).intersection(picture.bounds()));
        int step = (int) Math.max(1, pixelSize / OVERSAMPLING);
        Pixels smooth =
                step == 1 ? area : area.shrunk(Math.max(1, area.width() / step), Math.max(1, area.height() / step));
        int tolerance = tolerance(tones.tolerance());
        Pixels cutOut = trimmed(BackdropRemoval.strip(smooth, tones, tolerance, 0.5)
                .mapped(colour -> Argb.alpha(colour) < 0x80 ? 0 : colour | 0xff000000));
        Pixels flat = Palette.reduce(cutOut, 0.02, requireNonNullElse(recipe.colours(), SHRUNK_COLOURS));
        return new Draft(trimmed(scaled(flat, step / pixelSize)), tolerance, rounded(pixelSize), false, 0);
    }

    /** On the floor of a square canvas, and centred. */
    private Pixels fitted(Pixels art, int cell) {
        int longest = Math.max(art.width(), art.height());
        Pixels small = longest <= cell ? art : trimmed(scaled(art, (double) cell / longest));
        return small.crop(new Rect((small.width() - cell) / 2, small.height() - cell, cell, cell));
    }

    private int tolerance(int guess) {
        return requireNonNullElse(recipe.tolerance(), tones.isPainted() ? Math.min(Recipe.MAX_TOLERANCE, guess) : 0);
    }

    private Pixels trimmed(Pixels art) {
        Rect visible = art.visibleBounds(art.bounds());
        if (visible.isEmpty()) {
            throw new UserException(
                    tones.isPainted()
                            ? new Message(
                                    "The picture is all backdrop. Lower the tolerance, or keep the backdrop.",
                                    Remedy.KEEP_BACKGROUND)
                            : Message.of("The picture is all transparent. Choose another picture."));
        }
        return art.crop(visible);
    }

    private static Pixels scaled(Pixels art, double scale) {
        return Shrinking.to(art, (int) Math.max(1, Math.round(art.width() * scale)), (int)
                Math.max(1, Math.round(art.height() * scale)));
    }

    private static double rounded(double pixelSize) {
        return Math.min(Recipe.MAX_PIXEL_SIZE, Math.round(pixelSize * 100) / 100.0);
    }
}

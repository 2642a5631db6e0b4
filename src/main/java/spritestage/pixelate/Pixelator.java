package spritestage.pixelate;
import org.jspecify.annotations.Nullable;
import java.util.Optional;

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
    private static final int SHRUNK_SIDE = 64;
    private static final int SHRUNK_COLOURS = 32;
    /** A picture with no grid is first averaged to this many times its final size, which takes out grain. */
    private static final int OVERSAMPLING = 4;
    /** A picture with many colours that is larger than this may look like finished art and still be none. */
    private static final int LARGEST_FINISHED_SIDE = 512;
    /** The distance in Oklab within which a smooth picture's colours are one. */
    private static final double GRAIN = 0.02;

    private final Pixels picture;
    private final Recipe recipe;
    private final Progress progress;
    private final BackdropTones tones;
    private final List<Message> warnings = new ArrayList<>();

    /** Trimmed art with no backdrop, before its palette is reduced; the noise is a distance in Oklab. */
    private record Draft(Pixels art, int tolerance, double pixelSize, boolean gridFound, double noise) {}

    Pixelator(Pixels picture, Recipe recipe, Progress progress) {
        this.picture = recipe.backdrop().equals(Backdrop.NONE) ? picture : Border.unframed(picture);
        this.recipe = recipe;
        this.progress = progress;
        this.tones = new Border(this.picture).tones(recipe.backdrop());
    }

    Pixelation run() {
        progress.report("Finding the picture's pixels", 0, 3);
        if (recipe.backdrop().automatic() && tones.kind() == BackdropKind.NONE) {
            warnings.add(Warnings.NO_BACKDROP);
        } else if (recipe.backdrop().automatic() && tones.isPainted() && new Border(picture).cover(tones) < 0.5) {
            warnings.add(Warnings.CROWDED_BORDER);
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
        Optional<WholeEnlargement> whole = WholeEnlargement.of(picture, tones).flatMap(found -> given == null ? Optional.of(found) : found.withFactor(given));
        if (whole.isPresent()) {
            int tolerance = tolerance(0);
            int factor = whole.get().factor();
            return new Draft(trimmed(cutOut(whole.get().undone(picture), tolerance, 0, factor)), tolerance, factor, true, 0);
        }
        Rect subject = SubjectBounds.of(picture, tones, requireNonNullElse(recipe.tolerance(), tones.tolerance()));
        GridSearch search = new GridSearch(picture, tones, subject);
        return given == null ? guessed(subject, search.find().orElse(null)) : search.findNear(given).map(this::read).orElseGet(() -> shrunk(subject, given, null));
    }

    private Draft guessed(Rect subject, @Nullable PixelGrid grid) {
        if (grid != null && grid.evidence().isSure()) {
            return read(grid);
        }
        boolean finished = FinishedArt.seemsSo(picture, subject);
        if (grid != null && (!finished || grid.evidence().isSharp())) {
            warnings.add(Warnings.doubtfulGrid(rounded(grid.pitch())));
            return read(grid);
        }
        int longest = Math.max(subject.width(), subject.height());
        int side = requireNonNullElse(recipe.cell(), SHRUNK_SIDE);
        if (finished || longest <= side) {
            if (!finished || (longest > LARGEST_FINISHED_SIDE && recipe.cell() == null && !FinishedArt.hasFewColours(picture))) {
                warnings.add(Warnings.LEFT_AT_ITS_SIZE);
            }
            return kept();
        }
        Draft shrunk = shrunk(subject, (double) longest / side, side);
        warnings.add(Warnings.noGrid(shrunk.art));
        return shrunk;
    }

    private Draft kept() {
        boolean exact = tones.spread() == 0 && Colours.count(picture, Recipe.MAX_COLOURS + 1) <= Recipe.MAX_COLOURS;
        int tolerance = tolerance(exact ? 0 : tones.tolerance());
        return new Draft(trimmed(withoutSoftEdge(cutOut(picture, tolerance, exact ? 0 : 0.15, 1))), tolerance, 1, true, 0);
    }

    private Draft read(PixelGrid grid) {
        progress.report("Taking the colours", 1, 3);
        CellColours cells = new CellColours(picture, grid);
        Pixels likely = tones.isPainted() ? cells.nearestTo(tones) : cells.colours();
        boolean exact = grid.isCrisp() && tones.spread() == 0;
        // A cell is steadier than the pixels in it, so the backdrop's noise is measured again.
        int spread = new Border(likely).spreadWithin(tones, tones.tolerance());
        double blur = grid.blur() / grid.pitch();
        int tolerance = tolerance(exact ? 2 : 6 + 2 * spread + (int) (4 * grid.noise() / grid.pitch() + (tones.isKeyColour() ? Integer.getInteger("kb",50) * blur : 0)));
        Pixels mask = cutOut(likely, tolerance, exact ? 0 : Math.min(0.35, 0.8 * blur), grid.pitch());
        Pixels art = Pixels.paint(mask.width(), mask.height(), (x, y) -> mask.at(x, y) == 0 ? 0 : cells.colours().at(x, y));
        double noise = exact ? 0 : Math.min(Double.parseDouble(System.getProperty("nm", "0.03")), 0.012 + 0.003 * grid.noise());
        return new Draft(trimmed(withoutSoftEdge(art)), tolerance, rounded(grid.pitch()), true, noise);
    }

    /** Shrunk by the pixel size or, if a side is given, until it is exactly that long. */
    private Draft shrunk(Rect subject, double pixelSize, @Nullable Integer side) {
        progress.report("Shrinking the picture", 1, 3);
        Pixels area = picture.crop(subject.grown((int) (4 + 2 * pixelSize)).intersection(picture.bounds()));
        int step = (int) Math.max(1, pixelSize / OVERSAMPLING);
        Pixels smooth = step == 1 ? area : area.shrunk(Math.max(1, area.width() / step), Math.max(1, area.height() / step));
        int tolerance = tolerance(tones.tolerance() + (tones.isKeyColour() ? 24 : 6));
        CutOut cutOut = BackdropRemoval.strip(smooth, tones, tolerance, 0.2, step);
        Pixels clean = tones.isPainted() ? new Fringe(cutOut.art(), tones).removed() : cutOut.art();
        warnOfDoubts(new CutOut(clean, cutOut.guessedGap()), tolerance);
        Pixels hard = clean.mapped(colour -> Argb.alpha(colour) < 0x80 ? 0 : colour | 0xff000000);
        Pixels solid = trimmed(hard.visibleBounds(hard.bounds()).isEmpty() ? clean : hard);
        Pixels flat = Palette.reduce(solid, GRAIN, requireNonNullElse(recipe.colours(), SHRUNK_COLOURS));
        double scale = side == null ? step / pixelSize : Math.min(1, (double) side / Math.max(flat.width(), flat.height()));
        return new Draft(trimmed(scaled(flat, scale)), tolerance, rounded(step / scale), false, 0);
    }

    private Pixels cutOut(Pixels art, int tolerance, double bleed, double pixelSize) {
        CutOut cutOut = BackdropRemoval.strip(art, tones, tolerance, bleed, pixelSize);
        warnOfDoubts(cutOut, tolerance);
        return cutOut.art();
    }

    private void warnOfDoubts(CutOut cutOut, int tolerance) {
        if (cutOut.guessedGap()) {
            warnings.add(Warnings.GUESSED_GAP);
        }
        if (recipe.tolerance() == null && tolerance > 2 && new Fringe(cutOut.art(), tones).shareWithin(2 * tolerance + 8) > 0.08) {
            warnings.add(Warnings.FAINT_EDGE);
        }
    }

    private Pixels withoutSoftEdge(Pixels cutOut) {
        if (!tones.isPainted() || FinishedArt.hasFewColours(cutOut)) {
            return cutOut;
        }
        Fringe fringe = new Fringe(cutOut, tones);
        return fringe.isSoft() ? fringe.removed() : cutOut;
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

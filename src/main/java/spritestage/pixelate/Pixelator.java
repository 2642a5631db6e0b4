package spritestage.pixelate;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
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
    /** How deep the fringe of such a picture may be, after that averaging. */
    private static final int FRINGE_DEPTH = 3;
    /** A picture with many colours that is larger than this may look like finished art and still be none. */
    private static final int LARGEST_FINISHED_SIDE = 512;
    /** The share of the subject's rim that may be nearly the backdrop's colour without raising a doubt. */
    private static final double FAINT_RIM = 0.08;

    private final Pixels picture;
    private final Recipe recipe;
    private final Progress progress;
    private final BackdropTones tones;
    private final Set<Message> warnings = new LinkedHashSet<>();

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
        warnOfBackdrop();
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
                        Colours.count(art, Integer.MAX_VALUE),
                        Math.max(draft.art.width(), draft.art.height())),
                List.copyOf(warnings));
    }

    private void warnOfBackdrop() {
        double cover = new Border(picture).cover(tones);
        if (!recipe.backdrop().automatic()) {
            if (tones.isPainted() && cover == 0) {
                warnings.add(Warnings.KEY_NOT_FOUND);
            }
        } else if (tones.kind() == BackdropKind.NONE) {
            warnings.add(Warnings.NO_BACKDROP);
        } else if (tones.isPainted() && cover < 0.5) {
            warnings.add(Warnings.CROWDED_BORDER);
        }
    }

    private Draft draft() {
        Double given = recipe.pixelSize();
        if (given != null && given == 1) {
            return kept(picture, 1, true, true);
        }
        Optional<WholeEnlargement> whole = WholeEnlargement.of(picture, tones)
                .flatMap(found -> given == null ? Optional.of(found) : found.withFactor(given));
        if (whole.isPresent()) {
            return kept(whole.get().undone(picture), whole.get().factor(), tones.spread() == 0, true);
        }
        Rect subject = SubjectBounds.of(picture, tones, requireNonNullElse(recipe.tolerance(), tones.tolerance()));
        GridSearch search = new GridSearch(picture, tones, subject);
        return given == null
                ? guessed(subject, search.find().orElse(null))
                : search.findNear(given).map(this::read).orElseGet(() -> shrunk(subject, given, null));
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
            if (!finished
                    || (longest > LARGEST_FINISHED_SIDE
                            && recipe.cell() == null
                            && !FinishedArt.hasFewColours(picture))) {
                warnings.add(Warnings.LEFT_AT_ITS_SIZE);
            }
            return kept(picture, 1, finished, finished);
        }
        Draft shrunk = shrunk(subject, (double) longest / side, side);
        warnings.add(Warnings.noGrid(shrunk.art));
        return shrunk;
    }

    /** Art that has the right size already. Unless it is finished, its colours are noisy. */
    private Draft kept(Pixels sized, int pixelSize, boolean finished, boolean gridFound) {
        Damage damage = Damage.ofPicture(sized, tones, finished);
        Pixels art = cutOut(sized, damage, pixelSize);
        if (tones.isPainted()) {
            Fringe fringe = new Fringe(art, tones);
            art = fringe.isSoft() ? fringe.removed(1) : art;
        }
        return new Draft(trimmed(checkedRim(art, damage)), tolerance(damage), pixelSize, gridFound, damage.noise());
    }

    private Draft read(PixelGrid grid) {
        progress.report("Taking the colours", 1, 3);
        if (grid.isSmeared()) {
            warnings.add(Warnings.SMEARED);
        }
        CellColours cells = new CellColours(picture, grid);
        Pixels likely = tones.isPainted() ? cells.nearestTo(tones) : cells.colours();
        Damage damage = cells.areExact() ? Damage.exact(tones) : Damage.ofCells(likely, grid, tones);
        Pixels mask = checkedRim(cutOut(likely, damage, grid.pitch()), damage);
        Pixels art = Pixels.paint(
                mask.width(),
                mask.height(),
                (x, y) -> mask.at(x, y) == 0 ? 0 : cells.colours().at(x, y));
        return new Draft(trimmed(art), tolerance(damage), rounded(grid.pitch()), true, damage.noise());
    }

    /** Shrunk by the pixel size or, if a side is given, until it is exactly that long. */
    private Draft shrunk(Rect subject, double pixelSize, @Nullable Integer side) {
        progress.report("Shrinking the picture", 1, 3);
        Pixels area = picture.crop(subject.grown((int) (4 + 2 * pixelSize)).intersection(picture.bounds()));
        int step = (int) Math.max(1, pixelSize / OVERSAMPLING);
        Pixels smooth =
                step == 1 ? area : area.shrunk(Math.max(1, area.width() / step), Math.max(1, area.height() / step));
        Damage damage = Damage.ofPainting(tones);
        Pixels cut = cutOut(smooth, damage, step);
        Pixels clean = tones.isPainted() ? checkedRim(new Fringe(cut, tones).removed(FRINGE_DEPTH), damage) : cut;
        Pixels hard = clean.mapped(colour -> Argb.alpha(colour) < 0x80 ? 0 : colour | 0xff000000);
        Pixels solid = trimmed(hard.visibleBounds(hard.bounds()).isEmpty() ? clean : hard);
        Pixels flat = Palette.reduce(solid, damage.noise(), requireNonNullElse(recipe.colours(), SHRUNK_COLOURS));
        double scale =
                side == null ? step / pixelSize : Math.min(1, (double) side / Math.max(flat.width(), flat.height()));
        return new Draft(trimmed(scaled(flat, scale)), tolerance(damage), rounded(step / scale), false, 0);
    }

    private Pixels cutOut(Pixels art, Damage damage, double pixelSize) {
        CutOut cutOut = BackdropRemoval.strip(art, tones, tolerance(damage), damage.bleed(), pixelSize);
        warnings.addAll(cutOut.doubts());
        return cutOut.art();
    }

    /** Warns if the guessed tolerance only just told the subject's edge from the backdrop. */
    private Pixels checkedRim(Pixels cutOut, Damage damage) {
        if (tones.isPainted()
                && recipe.tolerance() == null
                && damage.bleed() > 0
                && new Fringe(cutOut, tones).shareWithin(2 * damage.tolerance() + 8) > FAINT_RIM) {
            warnings.add(Warnings.FAINT_EDGE);
        }
        return cutOut;
    }

    /** On the floor of a square canvas, and centred. */
    private Pixels fitted(Pixels art, int cell) {
        int longest = Math.max(art.width(), art.height());
        Pixels small = longest <= cell ? art : trimmed(scaled(art, (double) cell / longest));
        return small.crop(new Rect((small.width() - cell) / 2, small.height() - cell, cell, cell));
    }

    private int tolerance(Damage damage) {
        return requireNonNullElse(
                recipe.tolerance(), tones.isPainted() ? Math.min(Recipe.MAX_TOLERANCE, damage.tolerance()) : 0);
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

package spritestage.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixelate.Shrinking;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Cleans the picture of a further mode, such as an open chest, onto the grid and the palette of the sprite that was kept. */
public final class FurtherMode {
    /** Two pixels whose channels differ by no more than this in all are taken for the same part. */
    private static final int ALIKE = 90;

    /** The share of two sprites' pixels that must be alike for them to be one thing. */
    private static final double LEAST_AGREEMENT = 0.3;

    /** A colour this near in Oklab to one of the kept sprite's becomes that one. The others are new, as a flame's are. */
    private static final double SAME_COLOUR = 0.08;

    private static final int NEW_COLOURS = 8;

    private final Pixels kept;
    private final Rect body;

    /** Trimmed art, at the place on the kept sprite's canvas where it agrees with that best. */
    private record Placed(Pixels art, Rect place, double agreement, Pixelation made) {}

    private FurtherMode(Pixels kept) {
        this.kept = kept;
        this.body = kept.visibleBounds(kept.bounds());
    }

    /** The recipe's pixel size, if it has one, replaces the guess. */
    public static Pixelation of(Pixels picture, Pixels kept, Recipe recipe, Progress progress) {
        return new FurtherMode(kept).clean(picture, recipe.withCell(null), progress);
    }

    private Pixelation clean(Pixels picture, Recipe recipe, Progress progress) {
        Placed best = placed(Pixelation.of(picture, recipe, progress));
        if (recipe.pixelSize() == null) {
            // A model should keep the scale of its reference. One that did not has usually kept the width.
            double asSent = (double) Prompts.enlargement(kept, picture.width());
            Placed sent = atPixelSize(picture, recipe, asSent, progress);
            best = Stream.of(
                            best,
                            sent,
                            atPixelSize(picture, recipe, asSent * sent.art.width() / body.width(), progress))
                    .reduce((first, later) -> later.agreement > first.agreement + 0.02 ? later : first)
                    .orElseThrow();
        }
        List<String> warnings = new ArrayList<>(Message.texts(best.made.warnings()));
        if (best.agreement < LEAST_AGREEMENT) {
            warnings.add("It looks little like the kept sprite, so the two may not line up.");
        }
        double scale = Math.min((double) kept.width() / best.art.width(), (double) kept.height() / best.art.height());
        if (scale < 1) {
            warnings.add("At the kept sprite's scale it is " + Text.size(best.art.width(), best.art.height())
                    + ", so it was shrunk to fit the cell.");
            best = placed(
                    Shrinking.to(best.art, (int) Math.max(1, best.art.width() * scale), (int)
                            Math.max(1, best.art.height() * scale)),
                    best.made);
        }
        int x = Math.max(0, Math.min(kept.width() - best.art.width(), best.place.x()));
        int y = Math.max(0, Math.min(kept.height() - best.art.height(), best.place.y()));
        if (scale >= 1 && !kept.bounds().contains(best.place)) {
            warnings.add("It reached past the cell, so it was moved by "
                    + Text.count(Math.max(Math.abs(x - best.place.x()), Math.abs(y - best.place.y())), "pixel") + ".");
        }
        return best.made.with(
                recoloured(best.art.crop(kept.bounds().moved(-x, -y))),
                warnings.stream().map(Message::of).toList());
    }

    private Placed atPixelSize(Pixels picture, Recipe recipe, double pixelSize, Progress progress) {
        return placed(Pixelation.of(
                picture, recipe.withPixelSize(Math.max(1, Math.min(Recipe.MAX_PIXEL_SIZE, pixelSize))), progress));
    }

    private Pixels recoloured(Pixels art) {
        List<Integer> palette = Palette.of(kept);
        Set<Integer> old = Set.copyOf(palette);
        Pixels snapped = Palette.snap(art, palette, SAME_COLOUR);
        Pixels fresh = Palette.reduce(snapped.mapped(colour -> old.contains(colour) ? 0 : colour), 0, NEW_COLOURS);
        return Pixels.paint(
                art.width(), art.height(), (x, y) -> fresh.at(x, y) == 0 ? snapped.at(x, y) : fresh.at(x, y));
    }

    private Placed placed(Pixelation made) {
        return placed(made.art(), made);
    }

    /** It starts standing where the kept sprite does, and moves only for a better match. */
    private Placed placed(Pixels art, Pixelation made) {
        Rect start = art.bounds().moved(body.x() + (body.width() - art.width()) / 2, body.bottom() - art.height());
        Placed best = new Placed(art, start, agreement(art, start), made);
        int reach = Math.max(2, body.width() / 6);
        for (int dy = -reach / 2; dy <= reach / 2; dy++) {
            Progress.stopIfCancelled();
            for (int dx = -reach; dx <= reach; dx++) {
                double agreement = agreement(art, start.moved(dx, dy));
                best = agreement > best.agreement ? new Placed(art, start.moved(dx, dy), agreement, made) : best;
            }
        }
        return best;
    }

    /** The share of the pixels that show in either, over the kept sprite's bounds, that are alike; less for art of another size. */
    private double agreement(Pixels art, Rect place) {
        int shown = 0;
        int alike = 0;
        for (int y = body.y(); y < body.bottom(); y++) {
            for (int x = body.x(); x < body.right(); x++) {
                int own = kept.at(x, y);
                int other = art.at(x - place.x(), y - place.y());
                shown += (own | other) == 0 ? 0 : 1;
                alike += own != 0 && Argb.distance(own, other) <= ALIKE ? 1 : 0;
            }
        }
        return (double) alike
                / Math.max(1, shown)
                * Math.sqrt((double) body.area() / body.union(place).area());
    }
}

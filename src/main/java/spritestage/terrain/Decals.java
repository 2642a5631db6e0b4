package spritestage.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Small things that lie on a terrain, such as flowers and pebbles. */
public final class Decals {
    public static final int MOST = 8;
    public static final double USUAL_SHARE = 0.25;

    /** How many tiles each decal adds to a terrain. */
    private static final int TILES_EACH = 2;

    /** The most decals on one tile. */
    private static final int MOST_ON_A_TILE = 3;

    private static final int TRIES = 12;
    private static final int COLOURS = 12;

    private Decals() {}

    /** A picture without its backdrop, trimmed, and at most half a cell across. */
    public static Pixelation cutOut(Pixels picture, int cell, Progress progress) {
        Pixelation made = Pixelation.of(picture, Recipe.AUTO.withCell(cell / 2).withColours(COLOURS), progress);
        return made.with(made.art().crop(made.art().visibleBounds(made.art().bounds())), made.warnings());
    }

    /**
     * The terrain with more fills, on which the decals are scattered clear of the border and of each other. Those of
     * their colours that are near the terrain's become the terrain's.
     *
     * @param share how many of a map's filled cells have a decal, above 0 and below 1
     */
    public static Material scattered(Material ground, List<Pixels> decals, double share, int seed) {
        List<Material.Fill> fills = new ArrayList<>(ground.fills());
        List<Integer> palette = Palette.of(ground.tile());
        double weight = fills.stream().mapToDouble(Material.Fill::weight).sum()
                * share
                / (1 - share)
                / (TILES_EACH * decals.size());
        Random random = new Random(seed);
        for (Pixels decal : decals) {
            Pixels snapped = Palette.snap(decal, palette, Palette.SAME_SHADE);
            for (int i = 0; i < TILES_EACH; i++) {
                Pixels under =
                        ground.fills().get(fills.size() % ground.fills().size()).pixels();
                fills.add(new Material.Fill(withDecal(under, snapped, i == 0 ? 1 : MOST_ON_A_TILE, random), weight));
            }
        }
        return new Material(ground.name(), List.copyOf(fills));
    }

    private static Pixels withDecal(Pixels under, Pixels decal, int most, Random random) {
        int cell = under.width();
        List<Rect> places = new ArrayList<>();
        for (int i = 0; i < TRIES && places.size() < most; i++) {
            Rect place = decal.bounds()
                    .moved(1 + random.nextInt(cell - decal.width() - 1), 1 + random.nextInt(cell - decal.height() - 1));
            if (places.stream()
                    .allMatch(other -> other.grown(cell / 8).intersection(place).isEmpty())) {
                places.add(place);
            }
        }
        return Pixels.paint(
                cell,
                cell,
                (x, y) -> places.stream()
                        .mapToInt(place -> decal.at(x - place.x(), y - place.y()))
                        .reduce(under.at(x, y), (below, top) -> Argb.over(top, below)));
    }
}

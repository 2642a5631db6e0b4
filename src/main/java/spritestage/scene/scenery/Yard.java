package spritestage.scene.scenery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;

/** The art of the Sorting view. */
public final class Yard {
    private static final int OUTLINE = 0xff2a1f33;
    private static final Map<Character, Integer> INKS = Map.of(
            'W',
            0xfffaf3e3,
            'w',
            0xffd4cbd0,
            'k',
            0xff4d4460,
            'e',
            OUTLINE,
            'O',
            0xfff2a24e,
            'o',
            0xffcf7238,
            'p',
            0xffff9db0);

    private static final SpriteSet ART = new SpriteSet(
            Stream.of(tree(), fence(), roof(), posts(), drawn("""
                            ...WWW.WWW........
                            .WWWWWWWWWWW.WWW..
                            WWWWWWWWWWWWWWWWW.
                            WWWwWWWWWWWkkkkkkk
                            WWWWWWWwWWWWkWkkW.
                            wWWWWWWWWWWWkekke.
                            wWWWwWWWWwWWkkkkk.
                            wwWWWWWWWWWWwkpk..
                            .wwwWWwwWWwww.....
                            ..wwwwwwwwww......
                            ..kk.kk..kk.k.....
                            ..kk.kk..kk.k....."""), drawn("""
                            O.....O.....
                            OpOoOpO.....
                            OOOOOOO.....
                            OeOOOeO.....
                            OOWpWOO...OO
                            .OWWWO....oO
                            .OOOOOO....o
                            .OWWOOoO...O
                            .OWWOOOoO..o
                            .OWWOoOOOoOO
                            .WOWOOOOOoo."""))
                    .map(Yard::outlined)
                    .toList(),
            false);
    private static final SpriteSet SHADOWS =
            new SpriteSet(Stream.of(44, 66, 60, 18, 12).map(Yard::shadow).toList(), false);

    public static final Stamp TREE = Stamp.standing(ART, 0);
    public static final Stamp FENCE = Stamp.standing(ART, 1);
    /** Its origin is on the ground, between the feet of the posts. */
    public static final Stamp ROOF = new Stamp(ART, 2, -34, -58, false, false);

    public static final Stamp POSTS = Stamp.standing(ART, 3);
    public static final Stamp SHEEP = Stamp.standing(ART, 4);
    public static final Stamp CAT = Stamp.standing(ART, 5);
    /** It can be tiled. */
    public static final Pixels GROUND = Pixels.paint(
            384, 192, (x, y) -> Scenery.lawn(x, y, Math.abs(y - 128 - 9 * Math.sin(x * Math.PI / 96)) - 11));

    private Yard() {}

    /** The soft patch on the ground under one of these props. */
    public static Optional<Stamp> shadowOf(Stamp prop) {
        return IntStream.range(0, SHADOWS.images().size())
                .filter(i -> List.of(TREE, FENCE, ROOF, SHEEP, CAT).get(i).equals(prop))
                .mapToObj(i -> {
                    Pixels image = SHADOWS.images().get(i);
                    return new Stamp(
                            SHADOWS, i, image.width() / -2.0, Math.floor(image.height() / -2.0) - 1, false, false);
                })
                .findFirst();
    }

    private static Pixels tree() {
        Pixels crown = Scenery.foliage(56, 40);
        return Pixels.paint(56, 76, (x, y) -> {
            int fromMiddle = Math.abs(2 * x - 55) / 2;
            if (crown.at(x, y) != 0 || y < 40 || fromMiddle > 4 + Math.max(0, y - 71)) {
                return crown.at(x, y);
            }
            return Argb.scaled(Scenery.bark(x, y), crown.at(x, y - 4) != 0 || x > 30 ? 0.72 : 1.1);
        });
    }

    private static Pixels fence() {
        return Pixels.paint(64, 15, (x, y) -> {
            if (x % 12 < 4) {
                return y == 0 && x % 12 % 3 == 0 ? 0 : Ramp.WOOD.at(x % 12 == 3 ? 2 : y < 2 ? 4 : 3);
            }
            return y % 6 >= 3 && y < 12 ? Ramp.WOOD.at(y % 6 == 5 ? 1 : 2) : 0;
        });
    }

    private static Pixels roof() {
        return Pixels.paint(66, 30, (x, y) -> {
            if (Math.min(x, 65 - x) < (29 - y) / 4) {
                return 0;
            }
            return y > 27
                    ? Ramp.WOOD.at(y == 28 ? 3 : 1)
                    : y < 2 ? Ramp.TILE.at(4 - y) : Scenery.blocks(x, y + 2, 6, 5, Ramp.TILE, 2.1);
        });
    }

    private static Pixels posts() {
        return Pixels.paint(
                56, 28, (x, y) -> Math.min(x, 55 - x) > 3 ? 0 : Ramp.WOOD.at(y < 5 ? 1 : x % 4 == 3 ? 2 : 3));
    }

    private static Pixels shadow(int width) {
        return Scenery.ellipse(width, width == 66 ? 5 : width / 4 + 1, 0x40102838);
    }

    private static Pixels drawn(String picture) {
        List<String> rows = picture.lines().toList();
        return Pixels.paint(
                rows.get(0).length(),
                rows.size(),
                (x, y) -> INKS.getOrDefault(rows.get(y).charAt(x), 0));
    }

    private static Pixels outlined(Pixels art) {
        Pixels padded = art.crop(new Rect(-1, -1, art.width() + 2, art.height() + 2));
        return Pixels.paint(padded.width(), padded.height(), (x, y) -> {
            boolean touches =
                    (padded.at(x - 1, y) | padded.at(x + 1, y) | padded.at(x, y - 1) | padded.at(x, y + 1)) != 0;
            return padded.at(x, y) == 0 && touches ? OUTLINE : padded.at(x, y);
        });
    }
}

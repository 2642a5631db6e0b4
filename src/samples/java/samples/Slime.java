package samples;

import java.util.List;
import java.util.stream.Stream;

/** The slime's shapes and faces, and the animations made of them. */
final class Slime {
    static final int SIZE = 32;

    /** The y just under the outline of a slime that sits on the ground. */
    static final int GROUND = 30;

    private static final Palette PALETTE = new Palette()
            .material("w12345", 0xffffff, 0xcdf78f, 0x7fe06c, 0x3fb86e, 0x238573, 0x143f4f)
            .material("pme", 0xffa79b, 0xd9486b, 0x152c42);

    private static final Picture REST = PALETTE.part("""
            ..........22........
            ........2212........
            ......22111223......
            ....221111222233....
            ...21ww1122222333...
            ..21www12222222333..
            ..21ww122222222333..
            .221112222222223334.
            .221222222222223334.
            22222222222222233334
            32222222222222333334
            33222222222233333324
            33333333333333333224
            .433333333333322224.
            ..4443222222222444..
            """);

    private static final Picture LOW = PALETTE.part("""
            ...........222........
            .......22221223.......
            .....221111222233.....
            ...221ww11222223333...
            ..221www122222223333..
            ..211ww1222222222333..
            .22111122222222223334.
            .22122222222222223334.
            2222222222222222233334
            3222222222222222333334
            3332222222222233333324
            3333333333333333333224
            .43333333333333322224.
            ..444322222222222444..
            """);

    private static final Picture HIGH = PALETTE.part("""
            .......22.........
            .......2122.......
            ......221123......
            ....2211122233....
            ...21ww11222333...
            ..21www122222333..
            ..21ww1222222333..
            .2211122222223334.
            .2212222222223334.
            .2222222222223334.
            222222222222233334
            322222222222333334
            332222222233333324
            333333333333333224
            .4333333333322224.
            ..44432222222444..
            """);

    private static final Picture SQUASHED = PALETTE.part("""
            .........22222223.........
            ......22211111222233......
            ....221www112222222333....
            ..2211www122222222223333..
            .221111122222222222223334.
            .222222222222222222223334.
            32222222222222222222333334
            33322222222222222233333324
            33333333333333333333332224
            .444433222222222222222444.
            """);

    private static final Picture STRETCHED = PALETTE.part("""
            .....2223.....
            ...22111223...
            ..21ww122233..
            .21www1222333.
            .21ww12222333.
            22111222222334
            22122222222334
            22222222222334
            22222222222334
            22222222223334
            32222222223334
            .322222223334.
            .332222233334.
            .333333333324.
            ..3333333324..
            ..4333333224..
            ...43333224...
            ....432224....
            .....4224.....
            ......44......
            """);

    private static final Picture BALL = PALETTE.part("""
            ......222223......
            ....2211112233....
            ..221ww112222333..
            .221www1222222333.
            .211ww12222222333.
            221111222222223334
            221222222222223334
            222222222222223334
            322222222222233334
            332222222222333324
            .3332222233333324.
            .4333333333333224.
            ..44333333322244..
            ....4432222244....
            ......444444......
            """);

    private static final Picture FALLING = PALETTE.part("""
            .......22.......
            .......12.......
            ......2123......
            ......1123......
            .....211223.....
            ....21112233....
            ...21ww122233...
            ..21www1222333..
            .221ww122222333.
            .22111222222333.
            2212222222223334
            2222222222223334
            2222222222223334
            3222222222233334
            3322222222333324
            .33333333333324.
            .43333333332224.
            ..443322222244..
            ....44444444....
            """);

    private static final Picture BURST = PALETTE.part("""
            .......12.........12........
            .......23.........23........
            ..12....2....12...3.....12..
            ..223...23...23..23....223..
            ...223..223.2223.23...223...
            ....222221222222222322233...
            ....21ww11222222222222333...
            ..2221112222222222222233334.
            3322222222222222222233333324
            .44433322222222222222222444.
            """);

    private static final Picture PUDDLE = PALETTE.part("""
            .........21ww122233.........
            .....2221111222222222333....
            ..222w11222222222222223333..
            3322222222222222222233333324
            .44433322222222222222222444.
            """);

    private static final Picture DROP = PALETTE.part("""
            .12.
            1w23
            2234
            .34.
            """);

    private static final Picture DROPLET = PALETTE.part("""
            12
            23
            """);

    private static final List<Picture> FACES = PALETTE.strip("""
            .we......we. ............ .ee......ee. .we......we. ............
            .ee......ee. ............ ...e....e... .ee......ee. ............
            .ee.e..e.ee. .ee.e..e.ee. .ee......ee. .ee.eeee.ee. .eee....eee.
            pp...ee...pp pp...ee...pp pp...ee...pp pp..emme..pp .....ee.....
            ............ ............ ............ .....ee..... ............
            """);

    private static final Picture SMILING = FACES.get(0);
    private static final Picture BLINKING = FACES.get(1);
    private static final Picture STRAINING = FACES.get(2);
    private static final Picture CHEERING = FACES.get(3);
    private static final Picture DAZED = FACES.get(4);

    record Animation(String name, List<Picture> frames) {}

    private Slime() {}

    static List<Animation> animations() {
        Picture rest = pose(REST, 0, SMILING, 7);
        Picture low = pose(LOW, 0, SMILING, 7);
        Picture high = pose(HIGH, 0, SMILING, 7);
        Picture squashed = pose(SQUASHED, 0, STRAINING, 4);
        Picture puddle = pose(PUDDLE, 0, DAZED, 0);
        return List.of(
                // The format has no durations, so a pose is held by repeating it.
                animation("idle", rest, rest, low, pose(LOW, 0, BLINKING, 7), rest, high, high, rest),
                animation(
                        "hop",
                        low,
                        squashed,
                        pose(STRETCHED, 1, CHEERING, 7),
                        pose(BALL, 11, CHEERING, 6),
                        pose(BALL, 12, SMILING, 7),
                        pose(FALLING, 4, SMILING, 11),
                        squashed,
                        high),
                animation(
                        "splat",
                        pose(HIGH, 0, CHEERING, 7),
                        squashed,
                        pose(BURST, 0, DAZED, 5).with(DROP, 14, 13),
                        puddle.with(DROP, 14, 7).with(pair(DROP, 6, 12)).with(pair(DROPLET, 2, 17)),
                        puddle.with(DROP, 14, 9).with(pair(DROP, 4, 15)).with(pair(DROPLET, 1, 22)),
                        puddle.with(DROP, 14, 16).with(pair(DROP, 3, 22)),
                        puddle.with(DROPLET, 15, 22),
                        puddle));
    }

    private static Animation animation(String name, Picture... frames) {
        return new Animation(name, Stream.of(frames).map(PALETTE::outlined).toList());
    }

    /** Centres a shape at a height above the ground, with its face some rows below its top. */
    private static Picture pose(Picture shape, int height, Picture face, int faceRow) {
        int top = GROUND - 1 - height - shape.height();
        return Picture.blank(SIZE, SIZE)
                .with(shape, (SIZE - shape.width()) / 2, top)
                .with(face, (SIZE - face.width()) / 2, top + faceRow);
    }

    /** Places a drop on each side, the same distance from the canvas's edge. */
    private static Picture pair(Picture drop, int inset, int y) {
        return Picture.blank(SIZE, SIZE).with(drop, inset, y).with(drop, SIZE - inset - drop.width(), y);
    }
}

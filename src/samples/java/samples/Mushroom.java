package samples;

import java.util.List;

/** A walking mushroom as a bare grid: stride, stand and opposite stride, facing down, left, right and up. */
final class Mushroom {
    /** The art is drawn at this size and doubled, so its pixels match those of the hero as an avatar. */
    private static final int CELL = 24;

    private static final Palette PALETTE = new Palette()
            .material("12345", 0xff9466, 0xee4f45, 0xbf2f4c, 0x85224f, 0x431536) // cap
            .material("wabcpd", 0xffffff, 0xfff3d9, 0xeed0a8, 0xc4957f, 0xf79a8c, 0x52293a) // stalk and spots
            .material("gGe", 0x9c6263, 0x754052, 0x351c33) // gills and eyes
            .material("lmnN", 0x9bd45f, 0x55a052, 0x2f6b52, 0x1b3338); // boots

    private static final Picture CAP_FRONT = PALETTE.part(
            """
            ......222222......
            ....2211112aa3....
            ...21wwa122bb33...
            ..21wwaab2222333..
            .2211aab222222333.
            .2212222222aab334.
            aa222222222abb333c
            ab222ab22233333344
            333333333333334444
            .44GggggggggggG44.
            """);

    private static final Picture CAP_BACK = PALETTE.part(
            """
            ......222222......
            ....2wa1122223....
            ...21aa1122aab3...
            ..21111222aaabb3..
            .2211222222abb333.
            .2222wab222223334.
            a222aaaab2222333bc
            b2222abb22233334cc
            3322222223ab333444
            .333333333bc44444.
            ...444444444444...
            """);

    /** Each side's cap tips back from the face, and has its own grid so that both are lit from the top left. */
    private static final List<Picture> CAP_SIDES = PALETTE.strip(
            """
            .......222222..... .....222222.......
            .....2211122aa3... ...2wa1112223.....
            ...221wwa122bb33.. ..21aa1122aab33...
            ..221wwaab2222333. .21111222aaabb33..
            .22111aab22222333. .221222222abb3333.
            aa222222222aab3334 2222wab222222333bc
            ab222ab2222abb334c a22aaaab22233333cc
            33333333333333344c b222abb33333334444
            .4Ggggggg44444444. .33333344ggggggG4.
            """);

    private static final List<Picture> BODY_FRONT = PALETTE.strip(
            """
            ................ ....cccccccc.... ................
            ....cccccccc.... ...bbbbbbbbbc... ....cccccccc....
            ...bbbbbbbbbc... ...aaeaaaaebc... ...bbbbbbbbbc...
            ...aaeaaaaebc... ...aaeaaaaebc... ...aaeaaaaebc...
            .abaaeaaaaebc... ..bppaaggaappc.. ...aaeaaaaebcbc.
            .bcppaaggaappb.. .abcaaaaaabbcbc. ..bppaaggaappcc.
            ...baaaaaabcbc.. .bcbbaaabbbcccc. ..abcaaaaabbc...
            ...bbbbbbbbccc.. ....cbbbbbcc.... ..bcbbbbbbbcc...
            ....llmccmnn.... .....lm..lm..... ....mnnccllm....
            ....mmn......... ....lmn..mmn.... .........mmn....
            """);

    private static final List<Picture> BODY_BACK = PALETTE.strip(
            """
            ................ ....cccccccc.... ................
            ....cccccccc.... ...cccccccccc... ....cccccccc....
            ...cccccccccc... ...bbbbbbbbcc... ...cccccccccc...
            ...bbbbbbbbcc... ...aaaaaabbbc... ...bbbbbbbbcc...
            .abaaaaaabbbc... ..baaaaaaabbcc.. ...aaaaaabbbcbc.
            .bcaaaaaaabbcb.. .abcaaaaaabbcbc. ..baaaaaaabbccc.
            ...baaaaabbcbc.. .bcbbaaabbbcccc. ..abcaaaabbbc...
            ...bbbbbbbbccc.. ....cbbbbbcc.... ..bcbbbbbbbcc...
            ....lmmccmnn.... .....lm..lm..... ....mnncclmm....
            ....nnn......... ....mmn..mnn.... .........nnn....
            """);

    private static final List<Picture> BODY_RIGHT = PALETTE.strip(
            """
            ................ ....cccccccc.... ................
            ....cccccccc.... ....bbbbbbbbb... ....cccccccc....
            ....bbbbbbbbb... ....baaaaaeaa... ....bbbbbbbbb...
            ....baaaaaeaa... ...bbaaaaaeaa... ....baaaaaeaa...
            ..aacaaaaaeaa... ...bcabcappag... ...bbaaaaaeaa...
            .abcbaaaappagc.. ...bcabcaaaab... ..cbbacaacpag...
            ...bbaaaaaaabc.. ...cbccbbbbbc... ..cbbbbcabcab...
            ...ncbbbbbbbc.l. ....ccbbbbcc.... ...lcbbbccbbc.n.
            ..nnn.cccc.lmlm. ......lmNn...... ..lmm.cccc.nnnn.
            ...nnn......mm.. ......mmlNn..... ...mml......nn..
            """);

    private Mushroom() {}

    static Picture sheet() {
        List<Picture> bodyLeft = BODY_RIGHT.stream().map(Picture::mirrored).toList();
        return Picture.blank(3 * CELL, 4 * CELL)
                .with(row(CAP_FRONT, BODY_FRONT, 1), 0, 0)
                .with(row(CAP_SIDES.get(0), bodyLeft, 0), 0, CELL)
                .with(row(CAP_SIDES.get(1), BODY_RIGHT, 0), 0, 2 * CELL)
                .with(row(CAP_BACK, BODY_BACK, 1), 0, 3 * CELL)
                .doubled();
    }

    /** Draws one facing. On a stride the cap drops with the body, and sways over the planted foot. */
    private static Picture row(Picture cap, List<Picture> bodies, int sway) {
        Picture row = Picture.blank(3 * CELL, CELL);
        for (int column = 0; column < 3; column++) {
            int stride = column - 1;
            Picture figure = Picture.blank(CELL, CELL)
                    .with(bodies.get(column), 4, 12)
                    .with(cap, 3 + stride * sway, 3 + Math.abs(stride));
            row = row.with(PALETTE.outlined(figure), column * CELL, 0);
        }
        return row;
    }
}

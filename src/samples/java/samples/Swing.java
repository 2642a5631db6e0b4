package samples;

import java.util.List;

/**
 * The sword and smear layers of an attack's frames (wind-up, coil, strike, follow-through and recovery), and the area
 * that the strike reaches.
 */
record Swing(List<Picture> swords, List<Picture> smears, Box reach) {
    static final int STRIKE = 2;

    static final Swing DOWN = of(
            List.of(
                    Sword.held(16, 27, 180),
                    Sword.held(16, 26, 225),
                    Sword.held(29, 32, 45),
                    Sword.held(29, 32, 0),
                    Sword.held(26, 31, 45)),
            Sword.smear(23, 29, 17.6, 9, 180, 40),
            Sword.wisp(23, 29, 17.6, 115, 22),
            new Box(10, 34, 29, 13));

    static final Swing SIDE = of(
            List.of(
                    Sword.held(16, 25, 225),
                    Sword.held(15, 27, 180),
                    Sword.held(32, 29, 45),
                    Sword.held(31, 30, 45),
                    Sword.held(31, 29, 0)),
            Sword.smear(27, 25, 18.6, 10, -90, 42),
            Sword.wisp(27, 25, 18.6, -45, 36),
            new Box(31, 12, 15, 27));

    static final Swing UP = of(
            List.of(
                    Sword.held(32, 27, 0),
                    Sword.held(31, 30, 45),
                    Sword.held(18, 22, 225),
                    Sword.held(18, 25, 180),
                    Sword.held(19, 26, 225)),
            Sword.smear(24, 22, 17.6, 9, 0, -147),
            Sword.wisp(24, 22, 17.6, -80, -178),
            new Box(9, 4, 30, 15));

    private static Swing of(List<Picture> swords, Picture smear, Picture wisp, Box reach) {
        return new Swing(swords, List.of(Hero.CANVAS, Hero.CANVAS, smear, wisp, Hero.CANVAS), reach);
    }
}

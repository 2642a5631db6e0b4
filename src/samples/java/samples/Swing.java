package samples;

import java.util.List;

/** The sword and smear layers of an attack's frames: wind-up, coil, strike, follow-through and recovery. */
record Swing(List<Picture> swords, List<Picture> smears) {
    static final int STRIKE = 2;

    static final Swing DOWN = of(
            List.of(
                    Sword.held(16, 27, 180),
                    Sword.held(16, 26, 225),
                    Sword.held(31, 32, 45),
                    Sword.held(32, 31, 0),
                    Sword.held(31, 31, 45)),
            Sword.smear(24, 28, 19, 10, 185, 38),
            Sword.smear(24, 28, 19, 3, 105, 18));

    static final Swing SIDE = of(
            List.of(
                    Sword.held(16, 25, 225),
                    Sword.held(15, 27, 180),
                    Sword.held(32, 29, 45),
                    Sword.held(31, 30, 45),
                    Sword.held(31, 29, 0)),
            Sword.smear(27, 25, 19, 10, -105, 42),
            Sword.smear(27, 25, 19, 3, -35, 36));

    static final Swing UP = of(
            List.of(
                    Sword.held(32, 27, 0),
                    Sword.held(31, 30, 45),
                    Sword.held(16, 24, 225),
                    Sword.held(16, 25, 180),
                    Sword.held(16, 27, 225)),
            Sword.smear(24, 23, 19, 9, 10, -152),
            Sword.smear(24, 23, 19, 3, -85, -175));

    private static Swing of(List<Picture> swords, Picture strike, Picture fading) {
        return new Swing(swords, List.of(Hero.CANVAS, Hero.CANVAS, strike, fading, Hero.CANVAS));
    }
}

package spritestage.scene.scenery;

/** The shades of one material, from dark to light. */
final class Ramp {
    static final Ramp GRASS = new Ramp(0x2f6b4a, 0x468a48, 0x58a04a, 0x6bb24e, 0x93cc5c);
    static final Ramp LEAF = new Ramp(0x1f4d44, 0x2e7048, 0x47984a, 0x72ba50, 0xaedb66);
    static final Ramp EARTH = new Ramp(0x4a3038, 0x6b4540, 0x855843, 0xa3744f, 0xc29a66);
    static final Ramp SAND = new Ramp(0x9c7a56, 0xb8966a, 0xcdb080, 0xdcc494, 0xecdcb0);
    static final Ramp STONE = new Ramp(0x484a63, 0x6c7088, 0x8b90a3, 0xa8adb8, 0xcbcdd0);
    static final Ramp WOOD = new Ramp(0x4a2c2e, 0x74452f, 0x9a6238, 0xbd8248, 0xdcab68);
    static final Ramp WATER = new Ramp(0x2a5c9c, 0x3378b5, 0x3f93c9, 0x66b9dd, 0xcdeff5);
    static final Ramp TILE = new Ramp(0x5c2338, 0x97353c, 0xbf4a42, 0xdc6f4e, 0xf2a070);
    static final Ramp IRON = new Ramp(0x1f2033, 0x2d3048, 0x40445e, 0x5a6078, 0x7a8196);

    private final int[] shades;

    private Ramp(int... shades) {
        this.shades = shades;
    }

    /** Levels run from 0 to 4, and one past either end is the end's. */
    int at(double level) {
        return 0xff000000 | shades[(int) Math.max(0, Math.min(shades.length - 1, Math.round(level)))];
    }
}

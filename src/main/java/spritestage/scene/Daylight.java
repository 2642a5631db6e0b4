package spritestage.scene;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.pixels.Argb;

/**
 * The light at one hour. The colours of lights are linear, and those of the sky are as they are shown.
 *
 * @param direct the sun's light or, at night, the moon's
 * @param night from 0 by day to 1, which lights the lamps and the stars
 */
public record Daylight(
        Bearing sun, Vector3fc direct, Vector3fc ambient, Vector3fc zenith, Vector3fc horizon, double night) {
    private static final double SUNRISE = 5.25;
    private static final double SUNSET = 19.75;
    private static final float BRIGHTEST_GROUND = 0.82f;

    private record Key(double hour, int direct, double strength, int ambient, int zenith, int horizon, double night) {}

    /** There is no direct light at the two moments when the sun and the moon change places. */
    private static final List<Key> KEYS = List.of(
            new Key(0, 0x9db8ff, 0.26, 0x4a5590, 0x0b0e26, 0x232a56, 1),
            new Key(4.25, 0x9db8ff, 0.22, 0x4a5590, 0x0f1330, 0x2c3263, 1),
            new Key(SUNRISE, 0xff9a7a, 0, 0x7873a8, 0x33407c, 0xb97f98, 0.8),
            new Key(6.25, 0xffbf8a, 1.4, 0x8582b4, 0x6487c8, 0xffc9a8, 0.2),
            new Key(8.5, 0xffeccb, 1.15, 0x8797c8, 0x62a6e6, 0xd9edf2, 0),
            new Key(12.5, 0xfff8e6, 0.92, 0x8a9bc8, 0x4f9fe8, 0xcfeaf7, 0),
            new Key(16.5, 0xffe9bd, 1.25, 0x828ec4, 0x5b9be0, 0xf6e6cc, 0),
            new Key(18.6, 0xffb06b, 1.6, 0x7c74b0, 0x55589f, 0xffad7d, 0.5),
            new Key(SUNSET, 0xff7f6b, 0, 0x70659f, 0x292a62, 0xa35e84, 0.95),
            new Key(21, 0x9db8ff, 0.24, 0x4a5590, 0x0f1330, 0x2c3263, 1),
            new Key(24, 0x9db8ff, 0.26, 0x4a5590, 0x0b0e26, 0x232a56, 1));

    public static Daylight at(double hour) {
        int next = IntStream.range(1, KEYS.size())
                .filter(i -> KEYS.get(i).hour >= hour)
                .findFirst()
                .orElseThrow();
        Key from = KEYS.get(next - 1);
        Key to = KEYS.get(next);
        float share = (float) ((hour - from.hour) / (to.hour - from.hour));
        Function<Function<Key, Vector3f>, Vector3fc> mix =
                colour -> colour.apply(from).lerp(colour.apply(to), share);
        return new Daylight(
                course(hour),
                mix.apply(key -> linear(key.direct).mul((float) key.strength)),
                mix.apply(key -> linear(key.ambient)),
                mix.apply(key -> shown(key.zenith)),
                mix.apply(key -> shown(key.horizon)),
                from.night + (to.night - from.night) * share);
    }

    /** A low sun is strong, to make up for its slant. One that is moved overhead is dimmed, or it would bleach the ground. */
    public Daylight withSun(Bearing moved) {
        float onGround = direct.x() * moved.towards().y;
        return new Daylight(
                moved,
                direct.mul(Math.min(1, BRIGHTEST_GROUND / Math.max(onGround, 1e-3f)), new Vector3f()),
                ambient,
                zenith,
                horizon,
                night);
    }

    /** Each of the sun and the moon goes from east through south to west. */
    private static Bearing course(double hour) {
        boolean day = hour >= SUNRISE && hour < SUNSET;
        double daylength = SUNSET - SUNRISE;
        double share = day ? (hour - SUNRISE) / daylength : (hour + 24 - SUNSET) % 24 / (24 - daylength);
        return new Bearing(85 - 170 * share, (day ? 9 : 22) + (day ? 48 : 28) * Math.sin(Math.PI * share));
    }

    private static Vector3f shown(int rgb) {
        return new Vector3f(Argb.red(rgb), Argb.green(rgb), Argb.blue(rgb)).div(255);
    }

    /** Squaring stands in for the sRGB curve, here and in the shaders. */
    private static Vector3f linear(int rgb) {
        return shown(rgb).mul(shown(rgb));
    }
}

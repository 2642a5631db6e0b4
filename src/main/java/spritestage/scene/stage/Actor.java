package spritestage.scene.stage;

import org.jspecify.annotations.Nullable;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;

/**
 * What the sprite is doing at one moment.
 *
 * @param mirror whether it plays the clip turned over, for a side that the sheet lacks
 * @param place where it has walked to, in metres, or null where the settings put it
 * @param lift how far it is above the ground, in metres
 * @param flash how much of the flash is left, from 1 to 0
 */
public record Actor(
        Clip clip, double timeMs, boolean mirror, @Nullable Point place, double lift, double flash) {
    private static final double FLASH_MS = 120;

    /** A clip that has played in one place from its start. */
    public static Actor playing(Clip clip, boolean mirror, double timeMs, StageSettings settings) {
        Playback playback = new Playback(clip);
        double flashedAt = settings.get(StageSetting.FLASH_MARK)
                .map(mark -> playback.marksBetween(timeMs - FLASH_MS, timeMs).stream()
                        .filter(fired -> fired.mark().name().equals(mark))
                        .mapToDouble(fired -> playback.startOf(fired.visit()))
                        .max()
                        .orElse(-FLASH_MS))
                .orElse(0.0);
        return new Actor(clip, timeMs, mirror, null, 0, flashAfter(timeMs - flashedAt, settings));
    }

    /** Always 0 while no flash is set, so that nothing is drawn again for one. */
    public static double flashAfter(double ms, StageSettings settings) {
        return flashes(settings) ? faded(ms) : 0;
    }

    /** How much of a flash is left after some time. */
    static double faded(double ms) {
        return Math.max(0, Math.min(1, 1 - ms / FLASH_MS));
    }

    public static boolean flashes(StageSettings settings) {
        return settings.get(StageSetting.FLASH).isPresent()
                || settings.get(StageSetting.FLASH_MARK).isPresent();
    }
}

package spritestage.format.json;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Step;

/** Reads the {@code anims} that a Phaser atlas may carry. One that names a frame of another texture is passed over. */
final class PhaserAnimations {
    private static final double USUAL_FRAME_RATE = 24;

    private PhaserAnimations() {}

    static void addTo(SheetBuilder sheet, JsonValue root, Map<String, Integer> positions) {
        for (JsonValue animation :
                root.get("anims").node().isArray() ? root.get("anims").items() : List.<JsonValue>of()) {
            String name = animation.get("key").text("");
            List<JsonValue> frames = animation.get("frames").items();
            List<Integer> found = frames.stream()
                    .map(frame -> positions.get(frame.get("frame").text("")))
                    .filter(Objects::nonNull)
                    .toList();
            if (found.isEmpty() || found.size() < frames.size()) {
                sheet.warn("The animation " + Text.quote(name)
                        + " uses frames that this atlas does not have, so it was left out.");
                continue;
            }
            double usualMs = 1000 / Math.max(1e-3, animation.get("frameRate").number(USUAL_FRAME_RATE));
            List<Integer> times = frames.stream()
                    .map(frame -> frame.get("duration").number(0))
                    .map(ms -> (int) Math.max(1, Math.min(Step.MAX_MS, Math.round(ms > 0 ? ms : usualMs))))
                    .toList();
            boolean yoyo = animation.get("yoyo").flag(false);
            int repeat = animation.get("repeat").integer(0);
            Integer passes = repeat < 0 ? null : Math.min(Clip.MAX_PASSES, (repeat + 1) * (yoyo ? 2 : 1));
            sheet.addTimedClip(
                    name, found, times, yoyo ? LoopMode.PINGPONG : repeat == 0 ? LoopMode.ONCE : LoopMode.LOOP, passes);
        }
    }
}

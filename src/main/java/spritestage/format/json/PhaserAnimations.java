package spritestage.format.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.format.packed.Omissions;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.NumberedName;

/** Reads the {@code anims} that a Phaser atlas may carry. One that names a frame of another texture is passed over. */
final class PhaserAnimations {
    private static final double USUAL_FRAME_RATE = 24;
    private static final double LEAST_RATE = 1e-9;
    private static final String OTHER_FRAMES =
            "Animations that use frames which this atlas does not have were left out: %s.";
    private static final String DELAY = "The delay before %s starts or repeats is not kept. Set it again in your game.";
    private static final String SWITCHES =
            "The showOnStart, hideOnComplete or randomFrame of %s is not kept. Set it again in your game.";

    private final SheetBuilder sheet;
    private final Map<String, Integer> positions;
    private final Omissions omissions;

    PhaserAnimations(SheetBuilder sheet, Map<String, Integer> positions, Omissions omissions) {
        this.sheet = sheet;
        this.positions = positions;
        this.omissions = omissions;
    }

    void addFrom(JsonValue root) {
        if (root.get("anims").node().isArray()) {
            double speed = root.get("globalTimeScale").number(1);
            root.get("anims")
                    .items()
                    .forEach(animation ->
                            add(animation, speed * animation.get("timeScale").number(1)));
        }
    }

    private void add(JsonValue animation, double speed) {
        String name = animation.get("key").text("");
        // A texture's key in place of the list stands for all of its frames.
        boolean whole = animation.get("frames").node().isTextual();
        List<JsonValue> frames = whole ? List.of() : animation.get("frames").items();
        List<Integer> found = whole
                ? allFrames(animation.get("sortFrames").flag(true))
                : frames.stream()
                        .map(frame -> positions.get(frame.get("frame").text("")))
                        .filter(Objects::nonNull)
                        .toList();
        if (found.isEmpty() || found.size() < frames.size()) {
            omissions.add(OTHER_FRAMES, name);
            return;
        }
        boolean yoyo = animation.get("yoyo").flag(false);
        int repeat = animation.get("repeat").integer(0);
        double pause =
                repeat == 0 ? 0 : Math.max(0, animation.get("repeatDelay").number(0));
        // Only in an endless loop is a pause between passes the same as a longer last step.
        boolean pauseFits = repeat < 0 && !yoyo;
        double usualMs = usualMs(animation, found.size());
        List<Integer> times = new ArrayList<>();
        for (int i = 0; i < found.size(); i++) {
            double own = whole ? 0 : frames.get(i).get("duration").number(0);
            double ms = (own > 0 ? own : usualMs) + (pauseFits && i == found.size() - 1 ? pause : 0);
            times.add(omissions.stepMs(ms / Math.max(LEAST_RATE, speed), name));
        }
        if (animation.get("delay").number(0) > 0 || (pause > 0 && !pauseFits)) {
            omissions.add(DELAY, name);
        }
        if (Stream.of("showOnStart", "hideOnComplete", "randomFrame")
                .anyMatch(key -> animation.get(key).flag(false))) {
            omissions.add(SWITCHES, name);
        }
        Integer passes = repeat < 0 ? null : Math.min(Clip.MAX_PASSES, (repeat + 1) * (yoyo ? 2 : 1));
        sheet.addTimedClip(
                name, found, times, yoyo ? LoopMode.PINGPONG : repeat == 0 ? LoopMode.ONCE : LoopMode.LOOP, passes);
    }

    /** The whole animation's duration counts only where there is no frame rate. */
    private static double usualMs(JsonValue animation, int frames) {
        double duration = animation.get("duration").number(0);
        return duration > 0 && !animation.get("frameRate").isPresent()
                ? duration / frames
                : 1000 / Math.max(LEAST_RATE, animation.get("frameRate").number(USUAL_FRAME_RATE));
    }

    private List<Integer> allFrames(boolean sorted) {
        List<Integer> numbers = sheet.frameNames().stream()
                .map(name -> sorted ? NumberedName.of(name).number() : 0)
                .toList();
        return IntStream.range(0, sheet.size())
                .boxed()
                .sorted(Comparator.comparing(numbers::get))
                .toList();
    }
}

package spritestage.ui.stage;

import java.util.ArrayList;
import java.util.List;
import spritestage.gl.GlThread;
import spritestage.scene.Quality;

/** On a software renderer, gives up shadow quality and then resolution until the Lit view is smooth. */
final class AdaptiveQuality {
    private static final double SLOW_MS = 33;
    private static final double QUICK_MS = 6;
    /** The median of this many is not swayed by the picture for which a shader was compiled. */
    private static final int SAMPLES = 9;

    private final List<Double> recent = new ArrayList<>();
    private int rung;

    Quality quality() {
        return Quality.LADDER.get(rung);
    }

    void hear(GlThread.Timed timed) {
        recent.add(timed.ms());
        if (recent.size() == SAMPLES) {
            double median = recent.stream().sorted().toList().get(SAMPLES / 2);
            int step = median > SLOW_MS && timed.stats().isSoftware() ? 1 : median < QUICK_MS ? -1 : 0;
            rung = Math.max(0, Math.min(Quality.LADDER.size() - 1, rung + step));
            recent.clear();
        }
    }

    /** Another size of picture needs another judgement. */
    void startAgain() {
        rung = 0;
        recent.clear();
    }
}

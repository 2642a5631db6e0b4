package spritestage.ui.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import spritestage.sheet.Step;

/** Where a clip's steps and marks lie along the timeline. Distances are pixels from the clip's start. */
final class Track {
    static final double INSET = 10;
    static final double RULER = 22;
    static final double MARK_LANE = 26;

    private static final double MARK_CHARACTER = 7;
    private static final double MARK_PADDING = 14;

    private List<Step> steps = List.of();
    private long[] starts = {0};
    private double pixelsPerMs = 1;

    /** One mark's flag. */
    record Flag(Step step, String mark, double x, double width) {}

    /** Returns whether they differ from the steps before. */
    boolean setSteps(List<Step> newSteps) {
        if (newSteps.equals(steps)) {
            return false;
        }
        steps = newSteps;
        starts = new long[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + steps.get(i).ms();
        }
        return true;
    }

    List<Step> steps() {
        return steps;
    }

    long totalMs() {
        return starts[steps.size()];
    }

    double pixelsPerMs() {
        return pixelsPerMs;
    }

    void setPixelsPerMs(double scale) {
        pixelsPerMs = scale;
    }

    /** The left edge of the step at a position, or the clip's end. */
    double x(int position) {
        return INSET + starts[position] * pixelsPerMs;
    }

    double msAt(double x) {
        return (x - INSET) / pixelsPerMs;
    }

    /** The position of the step at a distance, or of the nearer end. There must be a step. */
    int positionAt(double x) {
        int found = Arrays.binarySearch(starts, (long) Math.floor(msAt(x)));
        return Math.max(0, Math.min(steps.size() - 1, found >= 0 ? found : -found - 2));
    }

    /** The gap between steps that is nearest to a distance, from 0 to the number of steps. */
    int gapAt(double x) {
        if (steps.isEmpty()) {
            return 0;
        }
        int position = positionAt(x);
        return x < (x(position) + x(position + 1)) / 2 ? position : position + 1;
    }

    /** A step's flags, which share its width when there is not room for their names. */
    List<Flag> flags(int position) {
        Step step = steps.get(position);
        List<Flag> flags = new ArrayList<>();
        double wanted = step.marks().stream().mapToDouble(Track::width).sum();
        double squeeze = Math.min(1, (x(position + 1) - x(position)) / wanted);
        double left = x(position);
        for (String mark : step.marks()) {
            flags.add(new Flag(step, mark, left, Math.max(3, width(mark) * squeeze - 2)));
            left += width(mark) * squeeze;
        }
        return flags;
    }

    Optional<Flag> flagAt(double x) {
        return steps.isEmpty()
                ? Optional.empty()
                : flags(positionAt(x)).stream()
                        .filter(flag -> x >= flag.x && x <= flag.x + flag.width + 2)
                        .findFirst();
    }

    private static double width(String mark) {
        return MARK_PADDING + MARK_CHARACTER * mark.length();
    }
}

package spritestage.ui.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.sheet.Lane;
import spritestage.sheet.Mark;
import spritestage.sheet.Step;

/** Where a clip's steps, marks and lanes lie along the timeline. Distances are pixels from the clip's start. */
final class Track {
    static final double INSET = 10;
    static final double RULER = 22;
    static final double MARK_LANE = 26;

    private static final double LANE = 18;
    private static final double NARROWEST_LANE = 6;
    private static final double MARK_CHARACTER = 7;
    private static final double MARK_PADDING = 14;

    private List<Step> steps = List.of();
    private double[] starts = {0};
    private List<Lane> lanes = List.of();
    private double pixelsPerMs = 1;

    /** One mark's flag. */
    record Flag(Step step, Mark mark, double x, double width) {}

    void setLanes(List<Lane> newLanes) {
        lanes = newLanes;
    }

    /** The lanes that fit a track of this height. They take at most two fifths of it. */
    List<Lane> lanes(double height) {
        return lanes.subList(0, Math.min(lanes.size(), (int) (0.4 * height / NARROWEST_LANE)));
    }

    double laneHeight(double height) {
        return Math.max(NARROWEST_LANE, Math.min(LANE, Math.floor(0.4 * height / Math.max(1, lanes.size()))));
    }

    /** Where the lanes start, under the marks. */
    double lanesTop(double height) {
        return height - lanes(height).size() * laneHeight(height);
    }

    double marksTop(double height) {
        return lanesTop(height) - MARK_LANE;
    }

    /** Where a mark ends: with its span's last step, or with its flag. */
    double endOf(Flag flag, int position) {
        return flag.mark.isSpan() ? x(position + flag.mark.steps()) - 2 : flag.x + flag.width;
    }

    /** Returns whether they differ from the steps before. */
    boolean setSteps(List<Step> newSteps) {
        if (newSteps.equals(steps)) {
            return false;
        }
        steps = newSteps;
        starts = new double[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + steps.get(i).exactMs();
        }
        return true;
    }

    List<Step> steps() {
        return steps;
    }

    double totalMs() {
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
        int found = Arrays.binarySearch(starts, msAt(x));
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
        double wanted = step.events().stream().mapToDouble(Track::width).sum();
        double squeeze = Math.min(
                1,
                (x(position
                                        + Math.max(
                                                1,
                                                step.events().stream()
                                                        .mapToInt(Mark::steps)
                                                        .min()
                                                        .orElse(1)))
                                - x(position))
                        / wanted);
        double left = x(position);
        for (Mark mark : step.events()) {
            flags.add(new Flag(step, mark, left, Math.max(3, width(mark) * squeeze - 2)));
            left += width(mark) * squeeze;
        }
        return flags;
    }

    /** The positions of the steps up to the last whose marks can show from the first on: their own, or a span from before. */
    IntStream markedBetween(int first, int last) {
        return IntStream.rangeClosed(0, last)
                .filter(i -> !steps.get(i).events().isEmpty()
                        && (i >= first || steps.get(i).events().stream().anyMatch(mark -> i + mark.steps() > first)));
    }

    Optional<Flag> flagAt(double x) {
        return steps.isEmpty()
                ? Optional.empty()
                : flags(positionAt(x)).stream()
                        .filter(flag -> x >= flag.x && x <= flag.x + flag.width + 2)
                        .findFirst();
    }

    private static double width(Mark mark) {
        return MARK_PADDING + MARK_CHARACTER * mark.label().length();
    }
}

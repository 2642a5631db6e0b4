package spritestage.sheet;

import java.util.List;

/** One frame shown for a time. It is mirrored about its pivot, then moved by the offset. Its marks fire as it starts. */
public record Step(StepId id, FrameId frame, int ms, boolean mirror, Point offset, List<String> marks) {
    public static final int DEFAULT_MS = 100;
    public static final int MAX_MS = 3_600_000;

    public Step {
        if (ms < 1 || ms > MAX_MS) {
            throw new IllegalArgumentException("a step lasts from 1 to " + MAX_MS + " ms, not " + ms);
        }
        marks = List.copyOf(marks);
    }

    public Step(StepId id, FrameId frame, int ms) {
        this(id, frame, ms, false, Point.ZERO, List.of());
    }

    public Step withId(StepId newId) {
        return new Step(newId, frame, ms, mirror, offset, marks);
    }

    public Step withFrame(FrameId newFrame) {
        return new Step(id, newFrame, ms, mirror, offset, marks);
    }

    public Step withMs(int newMs) {
        return new Step(id, frame, newMs, mirror, offset, marks);
    }

    public Step withMirror(boolean newMirror) {
        return new Step(id, frame, ms, newMirror, offset, marks);
    }

    public Step withOffset(Point newOffset) {
        return new Step(id, frame, ms, mirror, newOffset, marks);
    }

    public Step withMarks(List<String> newMarks) {
        return new Step(id, frame, ms, mirror, offset, newMarks);
    }
}

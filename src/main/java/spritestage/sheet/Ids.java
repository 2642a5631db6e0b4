package spritestage.sheet;

/** Hands out ids that a sheet has never used. Frames, clips and steps share one count. */
public final class Ids {
    private int next;

    public Ids(int next) {
        this.next = next;
    }

    public FrameId frame() {
        return new FrameId(next++);
    }

    public ClipId clip() {
        return new ClipId(next++);
    }

    public StepId step() {
        return new StepId(next++);
    }

    /** The first id that is still free. */
    public int next() {
        return next;
    }
}

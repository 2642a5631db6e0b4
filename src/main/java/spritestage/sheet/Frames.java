package spritestage.sheet;

import java.util.AbstractList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

/** A sheet's frames, in order and by id. An edit of a few frames shares the index and all the other frames. */
public final class Frames extends AbstractList<Frame> implements RandomAccess {
    private final Frame[] frames;
    private final Map<FrameId, Integer> positions;

    private Frames(Frame[] frames, Map<FrameId, Integer> positions) {
        this.frames = frames;
        this.positions = positions;
    }

    public static Frames of(List<Frame> frames) {
        Map<FrameId, Integer> positions = new HashMap<>();
        for (Frame frame : frames) {
            if (positions.put(frame.id(), positions.size()) != null) {
                throw new IllegalArgumentException(
                        "two frames have the id " + frame.id().value());
            }
        }
        return new Frames(frames.toArray(Frame[]::new), positions);
    }

    @Override
    public Frame get(int position) {
        return frames[position];
    }

    public Frame get(FrameId id) {
        return frames[positionOf(id)];
    }

    @Override
    public int size() {
        return frames.length;
    }

    public boolean has(FrameId id) {
        return positions.containsKey(id);
    }

    public int positionOf(FrameId id) {
        Integer position = positions.get(id);
        if (position == null) {
            throw new IllegalArgumentException("there is no frame with the id " + id.value());
        }
        return position;
    }

    public List<FrameId> ids() {
        return stream().map(Frame::id).toList();
    }

    /** Changes some frames. The change must keep each one's id. */
    public Frames changed(Collection<FrameId> ids, UnaryOperator<Frame> change) {
        Frame[] copy = frames.clone();
        for (FrameId id : ids) {
            copy[positionOf(id)] = change.apply(get(id));
        }
        return new Frames(copy, positions);
    }
}

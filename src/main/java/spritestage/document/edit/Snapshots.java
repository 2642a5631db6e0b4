package spritestage.document.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Undo and redo for any immutable value, as snapshots that share whatever an edit left alone. */
public class Snapshots<T> {
    /** The oldest steps go once the snapshots hold this many bytes that the present does not. */
    public static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

    private final Deque<Snapshot<T>> past = new ArrayDeque<>();
    private final Deque<Snapshot<T>> future = new ArrayDeque<>();
    private final ToLongBiFunction<T, T> weigher;
    private final long budget;
    private T current;
    private long bytes;

    /** A value, the name of the edit between it and the present, and the bytes that it holds beyond its nearer neighbour. */
    private record Snapshot<T>(String edit, T value, long bytes) {}

    /** The weigher estimates the bytes that its first value holds and its second does not. */
    public Snapshots(T start, ToLongBiFunction<T, T> weigher, long budget) {
        this.current = start;
        this.weigher = weigher;
        this.budget = budget;
    }

    public T current() {
        return current;
    }

    /** An edit that changes nothing leaves no step. */
    public void apply(String edit, UnaryOperator<T> change) {
        T next = change.apply(current);
        if (!next.equals(current)) {
            future.forEach(snapshot -> bytes -= snapshot.bytes);
            future.clear();
            moveTo(next, edit, past);
        }
    }

    /** Changes the present and makes no step, for what is not the person's to undo. */
    public void replace(T value) {
        current = value;
        for (Deque<Snapshot<T>> side : List.of(past, future)) {
            Optional.ofNullable(pop(side)).ifPresent(nearest -> push(side, nearest.edit, nearest.value));
        }
        keepToBudget();
    }

    /** Changes every snapshot alike, for a small matter such as where a file now lies. */
    public void rewrite(UnaryOperator<T> change) {
        for (Deque<Snapshot<T>> side : List.of(past, future)) {
            List<Snapshot<T>> changed = side.stream()
                    .map(snapshot -> new Snapshot<>(snapshot.edit, change.apply(snapshot.value), snapshot.bytes))
                    .toList();
            side.clear();
            side.addAll(changed);
        }
        current = change.apply(current);
    }

    public int undoCount() {
        return past.size();
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Snapshot::edit);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Snapshot::edit);
    }

    public void undo() {
        Optional.ofNullable(pop(past)).ifPresent(snapshot -> moveTo(snapshot.value, snapshot.edit, future));
    }

    public void redo() {
        Optional.ofNullable(pop(future)).ifPresent(snapshot -> moveTo(snapshot.value, snapshot.edit, past));
    }

    private void moveTo(T value, String edit, Deque<Snapshot<T>> behind) {
        T left = current;
        current = value;
        push(behind, edit, left);
        keepToBudget();
    }

    private void push(Deque<Snapshot<T>> side, String edit, T value) {
        side.push(new Snapshot<>(edit, value, weigher.applyAsLong(value, current)));
        bytes += side.getFirst().bytes;
    }

    private @Nullable Snapshot<T> pop(Deque<Snapshot<T>> side) {
        Snapshot<T> snapshot = side.poll();
        bytes -= snapshot == null ? 0 : snapshot.bytes;
        return snapshot;
    }

    /** One step each way stays, whatever it weighs. */
    private void keepToBudget() {
        for (Deque<Snapshot<T>> side : List.of(past, future)) {
            while (bytes > budget && side.size() > 1) {
                bytes -= side.removeLast().bytes;
            }
        }
    }
}

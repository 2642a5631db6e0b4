package spritestage.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Undo and redo for any immutable value, as snapshots that share whatever an edit left alone. */
public class Snapshots<T> {
    private static final int MOST_STEPS = 5000;

    private final Deque<Snapshot<T>> past = new ArrayDeque<>();
    private final Deque<Snapshot<T>> future = new ArrayDeque<>();
    private T current;

    /** A value, and the name of the edit between it and the present. */
    private record Snapshot<T>(String edit, T value) {}

    public Snapshots(T start) {
        current = start;
    }

    public T current() {
        return current;
    }

    /** An edit that changes nothing leaves no step. */
    public void apply(String edit, UnaryOperator<T> change) {
        T next = change.apply(current);
        if (!next.equals(current)) {
            past.push(new Snapshot<>(edit, current));
            if (past.size() > MOST_STEPS) {
                past.removeLast();
            }
            future.clear();
            current = next;
        }
    }

    /** Changes every snapshot alike, for what is not the person's to undo, such as where a file now lies. */
    public void rewrite(UnaryOperator<T> change) {
        for (Deque<Snapshot<T>> side : List.of(past, future)) {
            List<Snapshot<T>> changed = side.stream()
                    .map(snapshot -> new Snapshot<>(snapshot.edit, change.apply(snapshot.value)))
                    .toList();
            side.clear();
            side.addAll(changed);
        }
        current = change.apply(current);
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Snapshot::edit);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Snapshot::edit);
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    private void travel(Deque<Snapshot<T>> towards, Deque<Snapshot<T>> behind) {
        Snapshot<T> snapshot = towards.poll();
        if (snapshot != null) {
            behind.push(new Snapshot<>(snapshot.edit, current));
            current = snapshot.value;
        }
    }
}

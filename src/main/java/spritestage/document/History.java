package spritestage.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Undo and redo, as snapshots that share whatever an edit left alone. */
public final class History {
    private static final int MOST_STEPS = 5000;

    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Deque<Snapshot> future = new ArrayDeque<>();
    private Document current;

    /** A document, and the name of the edit between it and the present. */
    private record Snapshot(String edit, Document document) {}

    public History(Document start) {
        current = start;
    }

    public Document current() {
        return current;
    }

    /** An edit that changes nothing leaves no step. */
    public void apply(Edit edit) {
        Document next = edit.applyTo(current);
        if (!next.equals(current)) {
            past.push(new Snapshot(edit.name(), current));
            if (past.size() > MOST_STEPS) {
                past.removeLast();
            }
            future.clear();
            current = next;
        }
    }

    /** Changes every snapshot alike, for what is not the person's to undo, such as where a file now lies. */
    public void rewrite(UnaryOperator<Document> change) {
        for (Deque<Snapshot> side : List.of(past, future)) {
            List<Snapshot> changed = side.stream()
                    .map(snapshot -> new Snapshot(snapshot.edit, change.apply(snapshot.document)))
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

    private void travel(Deque<Snapshot> towards, Deque<Snapshot> behind) {
        Snapshot snapshot = towards.poll();
        if (snapshot != null) {
            behind.push(new Snapshot(snapshot.edit, current));
            current = snapshot.document;
        }
    }
}

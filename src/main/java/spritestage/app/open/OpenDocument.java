package spritestage.app.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.edit.ArtEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.History;
import spritestage.document.merge.Merge;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.program.ProgramAccess;
import spritestage.project.source.Attempt;

/**
 * A document that is open, with or without a window: its history, and its art as it changes on the disk.
 *
 * <p>New art is no step of the history, so an undo takes back the person's edits and never brings back old pixels. One
 * thread owns an open document. It makes every call, and the listeners run on it.
 */
public final class OpenDocument implements AutoCloseable {
    private final History history;
    private final Executor owner;
    private final ArtWatcher watcher;
    private final List<Consumer<Change>> listeners = new ArrayList<>();
    private final Map<SourceRequest, Source.Reading> unreadable = new HashMap<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private Opened origin;
    private @Nullable Document saved;
    private volatile Reload latest;
    private int expected;
    private boolean watcherBusy;
    private int checkAsked;
    private int checkAnswered;

    /** What has happened to an open document. */
    public sealed interface Change {}

    /** The person made an edit. */
    public record Edited(Edit edit) implements Change {}

    /** The person undid or redid an edit. */
    public record Travelled() implements Change {}

    /** New art was merged, for these sources besides any that had none. {@code leftProblems} is whether that left something for the person to look at. */
    public record ArtChanged(List<Path> sources, boolean leftProblems) implements Change {}

    /** Art is on its way, has come unchanged or cannot be read, or the document counts as saved or unsaved. */
    public record StatusChanged() implements Change {}

    /** It was saved as a project. */
    public record Saved() implements Change {}

    /** Another program changed the project's file. */
    public record ProjectChanged() implements Change {}

    /** What is watched on the disk. */
    public enum Watching {
        NOTHING,
        ART,
        ART_AND_PROJECT
    }

    /** {@code owner} runs work on the owning thread. */
    public OpenDocument(Opened opened, Executor owner, Watching watching) {
        this(opened, owner, watching, ProgramAccess.NONE);
    }

    /** A program that may run does so again whenever its files change. */
    public OpenDocument(Opened opened, Executor owner, Watching watching, ProgramAccess programs) {
        this.owner = owner;
        origin = opened.withDocument(Document.EMPTY);
        saved = opened.document();
        history = new History(opened.document());
        latest = Reload.none(opened.document());
        watcher = new ArtWatcher(opened, watching == Watching.ART_AND_PROJECT, programs, this::prepare);
        if (watching != Watching.NOTHING) {
            watcher.start();
        }
    }

    /** Returns what takes the listener away again. */
    public Runnable onChange(Consumer<Change> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public Document document() {
        return history.current();
    }

    public Opened opened() {
        return origin.withDocument(document());
    }

    /** As {@link #opened}, with an error for each source that has changed and cannot be read. Exports are made from this. */
    public Opened withStatus() {
        Document document = document();
        return origin.withDocument(
                unreadable.isEmpty()
                        ? document
                        : document.withSources(document.sources().stream()
                                .map(source -> source.withReading(
                                        unreadable.getOrDefault(SourceRequest.of(source), source.reading())))
                                .toList()));
    }

    public void apply(Edit edit) {
        history.apply(edit);
        announce(new Edited(edit));
    }

    public int undoCount() {
        return history.undoCount();
    }

    public Optional<String> undoName() {
        return history.undoName();
    }

    public Optional<String> redoName() {
        return history.redoName();
    }

    public void undo() {
        travel(history::undo);
    }

    public void redo() {
        travel(history::redo);
    }

    /** Takes new art for a source, unless that has been removed meanwhile. Art from another file or with other options is an edit. */
    public void replaceArt(Source source, Imported imported) {
        replaceArt(Map.of(SourceRequest.of(source), imported));
    }

    /** The same for several sources, as one step. */
    public void replaceArt(Map<SourceRequest, Imported> art) {
        Map<SourceRequest, Attempt> attempts = new HashMap<>();
        art.forEach((source, imported) -> attempts.put(source, new Attempt.Read(imported)));
        Document before = document();
        Map<Integer, Imported> imports = importsFor(before, attempts);
        Reload reload = latest.then(imports, Set.of());
        unreadable.keySet().removeAll(art.keySet());
        if (imports.keySet().stream()
                .allMatch(index -> SourceRequest.of(reload.after().sources().get(index))
                        .equals(SourceRequest.of(before.sources().get(index))))) {
            accept(reload);
        } else {
            Map.Entry<Integer, Imported> first = Collections.min(imports.entrySet(), Map.Entry.comparingByKey());
            Edit edit = new ArtEdit.ReplaceArt(first.getKey(), first.getValue());
            history.apply(edit.title(), unused -> reload.after());
            latest = reload.lightened();
            announce(new Edited(edit));
        }
    }

    /** Reads all of a document's art, on any thread, for {@link #takeArt}. */
    public static Map<SourceRequest, Attempt> readArt(Document document, ProgramAccess programs, Progress progress) {
        Map<SourceRequest, Attempt> attempts = new HashMap<>();
        document.sources()
                .forEach(source -> attempts.computeIfAbsent(
                        SourceRequest.of(source),
                        key -> ArtWatcher.attempt(source, document.sheet().columns(), programs, progress)));
        return attempts;
    }

    /** Merges the art that could be read, and notes why the rest could not. */
    public void takeArt(Map<SourceRequest, Attempt> attempts) {
        take(attempts, reload(latest, attempts, Set.of()));
    }

    /** Says that art is being read or made for this document. The result is to be run when that is over, however it ends. */
    public Runnable expectArt() {
        expected++;
        announce(new StatusChanged());
        return () -> owner.execute(() -> {
            expected--;
            announce(new StatusChanged());
        });
    }

    public boolean isAwaitingArt() {
        return expected > 0 || watcherBusy || checkAnswered < checkAsked;
    }

    /** Looks at the disk, and runs the action once all the art that has changed or is being made has come. */
    public void whenArtIsCurrent(Runnable action) {
        waiting.add(action);
        checkAsked = watcher.check();
    }

    public boolean isDirty() {
        return !document().equals(saved);
    }

    /** Says that no copy of the document is safe on the disk. */
    public void markUnsaved() {
        saved = null;
        announce(new StatusChanged());
    }

    public void savedAs(Document document, Saver.Result result) {
        if (!result.relocated().isEmpty()) {
            history.rewrite(result::relocate);
        }
        origin = new Opened(Document.EMPTY, FileNames.stem(result.file().path()), result.file(), origin.readAt());
        saved = result.relocate(document);
        announce(new Saved());
    }

    @Override
    public void close() {
        watcher.close();
        listeners.clear();
        waiting.clear();
    }

    /** The version that an undo brings back gets the art of the one that it leaves. */
    private void travel(Runnable move) {
        Document left = document();
        move.run();
        Map<SourceRequest, Source> current = new HashMap<>();
        left.sources().forEach(source -> current.put(SourceRequest.of(source), source));
        Map<Integer, Imported> newer = new HashMap<>();
        List<Source> sources = document().sources();
        boolean returned = false;
        for (int i = 0; i < sources.size(); i++) {
            SourceRequest key = SourceRequest.of(sources.get(i));
            Source now = current.get(key);
            if (now == null) {
                watcher.reread(key);
                returned = true;
            } else if (!now.equals(sources.get(i))) {
                newer.put(i, now.asImported(left.sheet().columns()));
            }
        }
        if (!newer.isEmpty()) {
            replace(Merge.reload(document(), newer), false);
        }
        if (returned) {
            watcher.follow(document());
            checkAsked = watcher.check();
        }
        announce(new Travelled());
    }

    /** Merges on the watcher's thread. The owner does it again only if the document has changed meanwhile. */
    private void prepare(ArtWatcher.Report report) {
        Reload start = latest;
        Optional<Reload> prepared = reload(start, report.attempts(), report.halves());
        owner.execute(() -> {
            watcherBusy = report.busy();
            checkAnswered = report.check();
            take(
                    report.attempts(),
                    start.equals(latest) ? prepared : reload(latest, report.attempts(), report.halves()));
            if (report.projectChanged()) {
                announce(new ProjectChanged());
            }
        });
    }

    private void take(Map<SourceRequest, Attempt> attempts, Optional<Reload> reload) {
        attempts.forEach((key, attempt) -> unreadable.compute(
                key, (unused, was) -> attempt instanceof Attempt.Failed failed ? failed.reading() : null));
        reload.ifPresentOrElse(this::accept, () -> announce(new StatusChanged()));
    }

    private static Optional<Reload> reload(Reload start, Map<SourceRequest, Attempt> attempts, Set<Path> halves) {
        return Optional.of(importsFor(start.after(), attempts))
                .filter(imports -> !imports.isEmpty())
                .map(imports -> start.then(imports, halves));
    }

    private static Map<Integer, Imported> importsFor(Document document, Map<SourceRequest, Attempt> attempts) {
        Map<Integer, Imported> imports = new HashMap<>();
        for (int i = 0; i < document.sources().size(); i++) {
            if (attempts.get(SourceRequest.of(document.sources().get(i))) instanceof Attempt.Read read) {
                imports.put(i, read.imported());
            }
        }
        return imports;
    }

    private void accept(Reload reload) {
        Document before = document();
        List<Path> changed = reload.sources().stream()
                .filter(index -> !before.sources()
                                .get(index)
                                .frames()
                                .equals(reload.after().sources().get(index).frames())
                        || !before.sources()
                                .get(index)
                                .clips()
                                .equals(reload.after().sources().get(index).clips()))
                .map(index -> before.sources().get(index).path())
                .toList();
        boolean wasBroken = reload.sources().stream()
                .allMatch(index -> before.sources().get(index).reading().failed());
        replace(reload.after(), wasBroken || changed.isEmpty());
        latest = reload.lightened();
        announce(
                changed.isEmpty()
                        ? new StatusChanged()
                        : new ArtChanged(wasBroken ? List.of() : changed, reload.leftProblems()));
    }

    /** A project remembers its art, so new art is something to save. With no project and no edits, nothing would be lost. */
    private void replace(Document merged, boolean nothingToSave) {
        boolean clean = !isDirty();
        history.replace(merged);
        if (clean && (nothingToSave || origin.saved() == null)) {
            saved = merged;
        }
    }

    private void announce(Change change) {
        if (!latest.after().equals(document())) {
            latest = Reload.none(document());
        }
        watcher.follow(document());
        List.copyOf(listeners).forEach(listener -> listener.accept(change));
        while (!isAwaitingArt() && !waiting.isEmpty()) {
            waiting.remove(0).run();
        }
    }
}

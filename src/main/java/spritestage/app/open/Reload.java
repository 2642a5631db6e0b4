package spritestage.app.open;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import spritestage.document.Document;
import spritestage.document.merge.Merge;
import spritestage.format.read.Imported;

/**
 * New art merged into a document.
 *
 * <p>A merge loses something when it guesses or finds a frame gone, and so does one of half an export. Until the person
 * edits again, the next merge therefore starts from the document before it, which held the last good reading.
 *
 * @param before the document that the art was merged into
 * @param sources the positions of the sources that were read
 * @param halves the files that changed while the others of their export did not
 */
record Reload(Document before, Document after, Set<Integer> sources, Set<Path> halves) {
    /** A document that nothing has been merged into since its last edit. */
    static Reload none(Document document) {
        return new Reload(document, document, Set.of(), Set.of());
    }

    /** Merges more art. */
    Reload then(Map<Integer, Imported> imports, Set<Path> newHalves) {
        boolean otherHalf = !halves.isEmpty()
                && !newHalves.isEmpty()
                && Collections.disjoint(halves, newHalves)
                && imports.values().stream().anyMatch(imported -> new HashSet<>(imported.files()).containsAll(halves));
        if (!otherHalf && !leftProblems()) {
            return new Reload(after, Merge.reload(after, imports), Set.copyOf(imports.keySet()), newHalves);
        }
        Map<Integer, Imported> all = new HashMap<>(imports);
        sources.forEach(index -> all.computeIfAbsent(
                index,
                unused -> after.sources().get(index).asImported(after.sheet().columns())));
        return new Reload(
                before, Merge.reload(before, all), Set.copyOf(all.keySet()), otherHalf ? Set.of() : newHalves);
    }

    boolean leftProblems() {
        return !new HashSet<>(before.looseEdits()).containsAll(after.looseEdits())
                || !new HashSet<>(before.reviews()).containsAll(after.reviews())
                || sources.stream()
                        .anyMatch(index -> !new HashSet<>(
                                        before.sources().get(index).reading().clashes())
                                .containsAll(
                                        after.sources().get(index).reading().clashes()));
    }

    /** Only a reload that the next one may take back holds on to the old pixels. */
    Reload lightened() {
        return halves.isEmpty() && !leftProblems() ? none(after) : this;
    }
}

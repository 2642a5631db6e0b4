package spritestage.document.merge;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import spritestage.document.Source;
import spritestage.sheet.Sheet;

/** Which frames of the last import have been paired with which of the new one, and which pairs are guesses. */
final class Pairing {
    final ImportedFrames old;
    final ImportedFrames fresh;
    private final BitSet guessed = new BitSet();

    Pairing(Source source, Sheet imported) {
        old = new ImportedFrames(source.frames(), source.clips());
        fresh = new ImportedFrames(imported.frames(), imported.clips());
    }

    void pair(int oldPosition, int freshPosition, boolean sure) {
        old.setPartner(oldPosition, freshPosition);
        fresh.setPartner(freshPosition, oldPosition);
        guessed.set(oldPosition, !sure);
    }

    void doubt(int oldPosition) {
        guessed.set(oldPosition);
    }

    boolean isSure(int oldPosition) {
        return !old.isFree(oldPosition) && !guessed.get(oldPosition);
    }

    boolean isDone() {
        return old.free().findAny().isEmpty() || fresh.free().findAny().isEmpty();
    }

    /** Whether the new frame has the old one's name, or follows or leads the same frame. */
    boolean isInPlace(int oldPosition, int freshPosition) {
        return old.name(oldPosition).equals(fresh.name(freshPosition))
                || (freshPosition > 0 && old.partner(oldPosition - 1) == freshPosition - 1)
                || old.partner(oldPosition + 1) == freshPosition + 1;
    }

    /** Whether the new frame is in one of the old one's clips. Clips that the source no longer names say nothing. */
    boolean keepsAClip(int oldPosition, int freshPosition) {
        Set<String> clips = old.clips(oldPosition);
        return clips.stream().noneMatch(fresh::hasClip) || !Collections.disjoint(clips, fresh.clips(freshPosition));
    }

    /** The stems under which no frame was added, removed or seen to move, so that their numbers still mean the same. */
    Set<String> steadyStems() {
        Map<String, Set<String>> freshNames = namesByStem(fresh);
        Set<String> steady = new HashSet<>();
        namesByStem(old).forEach((stem, names) -> {
            if (names.equals(freshNames.get(stem))) {
                steady.add(stem);
            }
        });
        old.positions()
                .filter(i -> !old.isFree(i) && !old.name(i).equals(fresh.name(old.partner(i))))
                .forEach(i -> steady.remove(old.stem(i)));
        return steady;
    }

    /** Pairs the free frames whose name has held still. */
    void pairBySteadyName(boolean sure) {
        Set<String> steady = steadyStems();
        forEachGroup(
                (side, i) -> Optional.of(side.name(i)).filter(name -> steady.contains(side.stem(i))), (olds, news) -> {
                    if (olds.size() == 1 && news.size() == 1) {
                        pair(olds.get(0), news.get(0), sure);
                    }
                });
    }

    /** Hands over the free frames of both sides that share a key. */
    <K> void forEachGroup(
            BiFunction<ImportedFrames, Integer, Optional<K>> key, BiConsumer<List<Integer>, List<Integer>> action) {
        Map<K, List<Integer>> candidates = fresh.freeBy(i -> key.apply(fresh, i));
        old.freeBy(i -> key.apply(old, i))
                .forEach((value, olds) ->
                        Optional.ofNullable(candidates.get(value)).ifPresent(news -> action.accept(olds, news)));
    }

    private static Map<String, Set<String>> namesByStem(ImportedFrames side) {
        return side.positions()
                .boxed()
                .collect(Collectors.groupingBy(side::stem, Collectors.mapping(side::name, Collectors.toSet())));
    }
}

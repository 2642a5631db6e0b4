package spritestage.document.merge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Pairs the frames that have the same key, such as a digest of their pixels, and tells apart those that share one. */
final class EqualFrames {
    private final Pairing pairing;

    /** Frames with the same key have the same number. */
    private final int[] oldGroups;

    private final int[] freshGroups;

    private EqualFrames(Pairing pairing) {
        this.pairing = pairing;
        this.oldGroups = new int[pairing.old.size()];
        this.freshGroups = new int[pairing.fresh.size()];
    }

    /** Only the frames of a key that {@code fits} on both sides are paired. */
    static <K> void pair(
            Pairing pairing,
            BiFunction<ImportedFrames, Integer, Optional<K>> key,
            BiPredicate<ImportedFrames, List<Integer>> fits) {
        if (pairing.isDone()) {
            return;
        }
        EqualFrames equal = new EqualFrames(pairing);
        pairing.forEachGroup(key, (olds, news) -> {
            if (fits.test(pairing.old, olds) && fits.test(pairing.fresh, news)) {
                int group = olds.get(0) + 1;
                olds.forEach(i -> equal.oldGroups[i] = group);
                news.forEach(i -> equal.freshGroups[i] = group);
            }
        });
        equal.pairGroups();
    }

    /** By a name that held still, then by their clips, then by their neighbours, and last by their order. */
    private void pairGroups() {
        pairLoneFrames((side, i) -> Optional.of(""));
        if (pairing.old.free().allMatch(i -> oldGroups[i] == 0)) {
            return;
        }
        Set<String> steady = pairing.steadyStems();
        pairLoneFrames((side, i) -> Optional.of(side.name(i)).filter(name -> steady.contains(side.stem(i))));
        pairLoneFrames((side, i) -> Optional.of(side.clips(i)));
        extend(1);
        extend(-1);
        forEachGroup(
                (side, i) -> Optional.of(side.clips(i)),
                (olds, news) -> pairInOrder(olds, news, olds.size() == news.size()));
        forEachGroup(
                (side, i) -> Optional.of(""),
                (olds, news) -> pairInOrder(olds, news, olds.size() == 1 && news.size() == 1));
    }

    private <K> void pairLoneFrames(BiFunction<ImportedFrames, Integer, Optional<K>> detail) {
        forEachGroup(detail, (olds, news) -> {
            if (olds.size() == 1 && news.size() == 1) {
                pairInOrder(olds, news, true);
            }
        });
    }

    private void pairInOrder(List<Integer> olds, List<Integer> news, boolean sure) {
        IntStream.range(0, Math.min(olds.size(), news.size()))
                .forEach(i -> pairing.pair(olds.get(i), news.get(i), sure));
    }

    private <K> void forEachGroup(
            BiFunction<ImportedFrames, Integer, Optional<K>> detail, BiConsumer<List<Integer>, List<Integer>> action) {
        pairing.forEachGroup(
                (side, i) -> {
                    int group = (side.equals(pairing.old) ? oldGroups : freshGroups)[i];
                    return group == 0 ? Optional.empty() : detail.apply(side, i).map(value -> Map.entry(group, value));
                },
                action);
    }

    /** Grows each match over the equal frames that follow it, or with -1 that come before it. */
    private void extend(int direction) {
        ImportedFrames old = pairing.old;
        for (int i = direction > 0 ? 0 : old.size() - 1; i >= 0 && i < old.size(); i += direction) {
            int next = old.partner(i) + direction;
            if (!old.isFree(i)
                    && old.isFree(i + direction)
                    && pairing.fresh.isFree(next)
                    && oldGroups[i + direction] != 0
                    && oldGroups[i + direction] == freshGroups[next]) {
                pairing.pair(i + direction, next, pairing.isSure(i));
            }
        }
    }
}

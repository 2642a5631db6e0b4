package spritestage.document.merge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.document.Source;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Sheet;

/**
 * Works out which frame of a new import is which frame of the last one.
 *
 * <p>Names cannot be trusted first, because most exporters number frames by position. So equal pixels are matched
 * first, and what is left was redrawn, added or removed. Those go by name where the names have held still, and
 * otherwise by their place between matched frames and by how alike they look.
 */
final class FrameMatcher {
    private static final int NONE = -1;
    /** The most pairs of frames that are compared by their looks in one stretch. */
    private static final long MOST_PAIRS = 4_000_000;

    private final Side old;
    private final Side fresh;

    /** One import's frames, and for each its partner's position in the other. */
    private static final class Side {
        final List<Frame> frames;
        final int[] partners;
        final Map<FrameId, Set<String>> clipNames = new HashMap<>();

        Side(List<Frame> frames, List<Clip> clips) {
            this.frames = frames;
            this.partners = new int[frames.size()];
            Arrays.fill(partners, NONE);
            clips.forEach(clip -> clip.steps()
                    .forEach(step -> clipNames
                            .computeIfAbsent(step.frame(), id -> new TreeSet<>())
                            .add(clip.name())));
        }

        String pixels(int i) {
            return frames.get(i).art().fingerprint().sha256();
        }

        String name(int i) {
            return frames.get(i).name();
        }

        String stem(int i) {
            return NumberedName.of(name(i)).stem();
        }

        Set<String> clips(int i) {
            return clipNames.getOrDefault(frames.get(i).id(), Set.of());
        }

        boolean isFree(int i) {
            return i >= 0 && i < partners.length && partners[i] == NONE;
        }

        <K> Map<K, List<Integer>> freeBy(BiFunction<Side, Integer, K> key) {
            return IntStream.range(0, partners.length)
                    .filter(this::isFree)
                    .boxed()
                    .collect(Collectors.groupingBy(i -> key.apply(this, i), LinkedHashMap::new, Collectors.toList()));
        }

        List<Integer> freeRunFrom(int start) {
            return IntStream.iterate(start, this::isFree, i -> i + 1).boxed().toList();
        }

        Map<String, Set<String>> namesByStem() {
            return IntStream.range(0, partners.length)
                    .boxed()
                    .collect(Collectors.groupingBy(this::stem, Collectors.mapping(this::name, Collectors.toSet())));
        }
    }

    private FrameMatcher(Source source, Sheet imported) {
        old = new Side(source.frames(), source.clips());
        fresh = new Side(imported.frames(), imported.clips());
    }

    /** For each frame of the import that the source had before, its id in the document. */
    static Map<FrameId, FrameId> match(Source source, Sheet imported) {
        FrameMatcher matcher = new FrameMatcher(source, imported);
        if (!source.frames().isEmpty()) {
            matcher.matchEqualPixels();
            matcher.matchRedrawn();
        }
        Map<FrameId, FrameId> ids = new HashMap<>();
        for (int i = 0; i < source.frames().size(); i++) {
            if (!matcher.old.isFree(i)) {
                ids.put(
                        imported.frames().get(matcher.old.partners[i]).id(),
                        source.frames().get(i).id());
            }
        }
        return ids;
    }

    private void matchEqualPixels() {
        pairUp(Side::pixels, true);
        // Equal frames are told apart by a name that held still, their clips, their neighbours, and last their order.
        Set<String> steady = steadyStems();
        pairUp((side, i) -> steady.contains(side.stem(i)) ? List.of(side.pixels(i), side.name(i)) : new Object(), true);

        pairUp((side, i) -> List.of(side.pixels(i), side.clips(i)), true);
        extend(1);
        extend(-1);
        pairUp((side, i) -> List.of(side.pixels(i), side.clips(i)), false);
        pairUp(Side::pixels, false);
    }

    private void matchRedrawn() {
        Set<String> steady = steadyStems();
        pairUp((side, i) -> steady.contains(side.stem(i)) ? side.name(i) : new Object(), true);
        // A stretch of leftovers is compared with the stretch after the same frame, and then with the one before it.
        for (int i = 0; i < old.partners.length; i++) {
            if (old.isFree(i) && !old.isFree(i - 1)) {
                List<Integer> run = old.freeRunFrom(i);
                align(run, fresh.freeRunFrom(i == 0 ? 0 : old.partners[i - 1] + 1));
                i += run.size();
            }
        }
        for (int i = 0; i < old.partners.length; i++) {
            if (old.isFree(i) && !old.isFree(i - 1)) {
                List<Integer> run = old.freeRunFrom(i);
                i += run.size();
                int start = i == old.partners.length ? fresh.partners.length : old.partners[i];
                while (fresh.isFree(start - 1)) {
                    start--;
                }
                align(run, fresh.freeRunFrom(start));
            }
        }
    }

    /** The stems under which no frame was added, removed or seen to move, so that their numbers still mean the same. */
    private Set<String> steadyStems() {
        Map<String, Set<String>> freshNames = fresh.namesByStem();
        Set<String> steady = new HashSet<>();
        old.namesByStem().forEach((stem, names) -> {
            if (names.equals(freshNames.get(stem))) {
                steady.add(stem);
            }
        });
        IntStream.range(0, old.partners.length)
                .filter(i -> !old.isFree(i) && !old.name(i).equals(fresh.name(old.partners[i])))
                .forEach(i -> steady.remove(old.stem(i)));
        return steady;
    }

    /** Pairs the free frames that share a key, in order. With {@code onlyUnique}, only where each side has just one. */
    private <K> void pairUp(BiFunction<Side, Integer, K> key, boolean onlyUnique) {
        Map<K, List<Integer>> candidates = fresh.freeBy(key);
        old.freeBy(key).forEach((value, olds) -> {
            List<Integer> news = candidates.getOrDefault(value, List.of());
            if (!onlyUnique || (olds.size() == 1 && news.size() == 1)) {
                IntStream.range(0, Math.min(olds.size(), news.size())).forEach(i -> pair(olds.get(i), news.get(i)));
            }
        });
    }

    /** Grows each match over the equal frames that follow it, or with -1 that come before it. */
    private void extend(int direction) {
        int count = old.partners.length;
        for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction) {
            int next = old.partners[i] + direction;
            if (!old.isFree(i)
                    && old.isFree(i + direction)
                    && fresh.isFree(next)
                    && old.pixels(i + direction).equals(fresh.pixels(next))) {
                pair(i + direction, next);
            }
        }
    }

    /** Pairs all of the shorter list, in order, with the frames of the longer that look most like them. */
    private void align(List<Integer> olds, List<Integer> news) {
        int shorter = Math.min(olds.size(), news.size());
        int slack = Math.abs(olds.size() - news.size());
        int[] skips = new int[shorter];
        if (slack > 0 && (long) shorter * (slack + 1) <= MOST_PAIRS) {
            List<int[]> oldLooks = looks(old, olds);
            List<int[]> newLooks = looks(fresh, news);
            skips = olds.size() < news.size() ? cheapestSkips(oldLooks, newLooks) : cheapestSkips(newLooks, oldLooks);
        }
        for (int i = 0; i < shorter; i++) {
            pair(
                    olds.get(olds.size() > shorter ? i + skips[i] : i),
                    news.get(news.size() > shorter ? i + skips[i] : i));
        }
    }

    private static List<int[]> looks(Side side, List<Integer> positions) {
        return positions.stream()
                .map(i -> side.frames.get(i).art().fingerprint().greys())
                .toList();
    }

    /** For each of the few, how many of the many are passed over before its partner. */
    private static int[] cheapestSkips(List<int[]> few, List<int[]> many) {
        int slack = many.size() - few.size();
        long[][] cost = new long[few.size() + 1][slack + 1];
        for (int i = 0; i < few.size(); i++) {
            for (int skipped = 0; skipped <= slack; skipped++) {
                long paired = cost[i][skipped] + difference(few.get(i), many.get(i + skipped));
                cost[i + 1][skipped] = skipped == 0 ? paired : Math.min(paired, cost[i + 1][skipped - 1]);
            }
        }
        int[] skips = new int[few.size()];
        int skipped = slack;
        for (int i = few.size() - 1; i >= 0; i--) {
            while (skipped > 0 && cost[i + 1][skipped - 1] == cost[i + 1][skipped]) {
                skipped--;
            }
            skips[i] = skipped;
        }
        return skips;
    }

    private static long difference(int[] a, int[] b) {
        return IntStream.range(0, a.length)
                .mapToLong(i -> Math.abs(a[i] - b[i]))
                .sum();
    }

    private void pair(int oldPosition, int freshPosition) {
        old.partners[oldPosition] = freshPosition;
        fresh.partners[freshPosition] = oldPosition;
    }
}

package spritestage.document.merge;

import java.util.List;
import java.util.stream.IntStream;

/** Guesses at the frames that are left over, by their place between the frames that are paired. */
final class NeighbouringFrames {
    /** The most pairs of frames that are compared by their looks in one stretch. */
    private static final long MOST_PAIRS = 4_000_000;

    private NeighbouringFrames() {}

    /** Pairs the leftovers where as many as before lie between the same two frames, or between a frame and an end. */
    static void pairFilledGaps(Pairing pairing) {
        ImportedFrames old = pairing.old;
        for (int i = 0; i < old.size(); i++) {
            if (old.isFree(i)) {
                List<Integer> run = old.freeRunFrom(i);
                int start = i == 0 ? 0 : old.partner(i - 1) + 1;
                i += run.size();
                int end = i == old.size() ? pairing.fresh.size() : old.partner(i);
                if (run.size() < old.size()
                        && end - start == run.size()
                        && IntStream.range(start, end).allMatch(pairing.fresh::isFree)) {
                    align(pairing, run, IntStream.range(start, end).boxed().toList());
                }
            }
        }
    }

    /** A stretch of leftovers is compared with the stretch after the same frame, and then with the one before it. */
    static void pair(Pairing pairing) {
        ImportedFrames old = pairing.old;
        ImportedFrames fresh = pairing.fresh;
        for (int i = 0; i < old.size(); i++) {
            if (old.isFree(i) && !old.isFree(i - 1)) {
                List<Integer> run = old.freeRunFrom(i);
                align(pairing, run, fresh.freeRunFrom(i == 0 ? 0 : old.partner(i - 1) + 1));
                i += run.size();
            }
        }
        for (int i = 0; i < old.size(); i++) {
            if (old.isFree(i) && !old.isFree(i - 1)) {
                List<Integer> run = old.freeRunFrom(i);
                i += run.size();
                int start = i == old.size() ? fresh.size() : old.partner(i);
                while (fresh.isFree(start - 1)) {
                    start--;
                }
                align(pairing, run, fresh.freeRunFrom(start));
            }
        }
    }

    /** Pairs all of the shorter list, in order, with the frames of the longer that look most like them. */
    private static void align(Pairing pairing, List<Integer> olds, List<Integer> news) {
        int shorter = Math.min(olds.size(), news.size());
        int slack = Math.abs(olds.size() - news.size());
        int[] skips = new int[shorter];
        if (shorter > 0 && slack > 0 && (long) shorter * (slack + 1) <= MOST_PAIRS) {
            List<int[]> oldLooks = looks(pairing.old, olds);
            List<int[]> newLooks = looks(pairing.fresh, news);
            skips = olds.size() < news.size() ? cheapestSkips(oldLooks, newLooks) : cheapestSkips(newLooks, oldLooks);
        }
        for (int i = 0; i < shorter; i++) {
            pairing.pair(
                    olds.get(olds.size() > shorter ? i + skips[i] : i),
                    news.get(news.size() > shorter ? i + skips[i] : i),
                    false);
        }
    }

    private static List<int[]> looks(ImportedFrames side, List<Integer> positions) {
        return positions.stream().map(i -> side.art(i).fingerprint().greys()).toList();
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
}

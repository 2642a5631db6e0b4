package spritestage.io.system;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spritestage.message.Progress;

/** Spreads work on pixels over the processor's cores. */
public final class Parallel {
    /** Progress is reported, and a cancel is noticed, between batches of this many. */
    private static final int BATCH = 256;

    private Parallel() {}

    /** The work must be safe on any thread. The results are in the order of the items. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work, String activity, Progress progress) {
        List<R> results = new ArrayList<>(items.size());
        for (int start = 0; start < items.size(); start += BATCH) {
            progress.report(activity, start, items.size());
            results.addAll(items.subList(start, Math.min(items.size(), start + BATCH)).parallelStream()
                    .map(work)
                    .toList());
        }
        return results;
    }
}

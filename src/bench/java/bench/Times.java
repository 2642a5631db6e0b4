package bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Some measurements of one thing, in milliseconds. */
record Times(List<Double> sorted) {
    /** The two sides of a comparison. */
    record Pair(Times ours, Times theirs) {}

    /** Work to be timed. */
    interface Work {
        void run() throws Exception;
    }

    Times {
        sorted = sorted.stream().sorted().toList();
    }

    /** The sides take turns, so that a busy machine slows both. Each returns its own time. */
    static Pair inTurn(int warmUps, int rounds, Callable<Double> ours, Callable<Double> theirs) throws Exception {
        List<Double> our = new ArrayList<>();
        List<Double> their = new ArrayList<>();
        for (int i = 0; i < warmUps + rounds; i++) {
            our.add(ours.call());
            their.add(theirs.call());
        }
        return new Pair(new Times(our.subList(warmUps, our.size())), new Times(their.subList(warmUps, their.size())));
    }

    static double of(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return since(start);
    }

    /** For work that makes much garbage, so that neither side clears the other's. */
    static double onCleanHeap(Work work) throws Exception {
        System.gc();
        return of(work);
    }

    static double since(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    double median() {
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    /** The median, then the quartiles. */
    @Override
    public String toString() {
        int quarter = sorted.size() / 4;
        return String.format(
                Locale.ROOT,
                "%.1f ms (%.1f to %.1f)",
                median(),
                sorted.get(quarter),
                sorted.get(sorted.size() - 1 - quarter));
    }
}

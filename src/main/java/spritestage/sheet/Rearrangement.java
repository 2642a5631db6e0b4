package spritestage.sheet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows positions in a clip through a change of its steps. Steps that all have new ids are taken for a copy. */
final class Rearrangement {
    private final List<Step> before;
    private final List<Step> after;
    private int @Nullable [] moves;

    Rearrangement(List<Step> before, List<Step> after) {
        this.before = before;
        this.after = after;
    }

    /** Where the step at a position is now, or else the first one after it that is left. */
    int startOf(int position) {
        return position == 0
                ? 0
                : Arrays.stream(moves(), position, before.size())
                        .filter(now -> now >= 0)
                        .findFirst()
                        .orElse(0);
    }

    /** The new steps, with each span reaching the furthest of the steps that it covered, and never past the end. A mere reordering leaves its length alone. */
    List<Step> withSpansKept() {
        if (after.stream()
                .noneMatch(step ->
                        !step.events().isEmpty() && step.events().stream().anyMatch(Mark::isSpan))) {
            return after;
        }
        int[] origins = new int[after.size()];
        Arrays.fill(origins, -1);
        IntStream.range(0, before.size()).filter(was -> moves()[was] >= 0).forEach(was -> origins[moves()[was]] = was);
        if (before.size() == after.size() && Arrays.stream(origins).allMatch(was -> was >= 0)) {
            Arrays.fill(origins, -1);
        }
        return IntStream.range(0, after.size())
                .mapToObj(now -> after.get(now)
                        .withEvents(after.get(now).events().stream()
                                .map(mark -> mark.isSpan() ? kept(mark, origins[now], now) : mark)
                                .toList()))
                .toList();
    }

    private Mark kept(Mark span, int was, int now) {
        int last = was < 0
                ? now + span.steps() - 1
                : Arrays.stream(moves(), was, (int) Math.min(before.size(), (long) was + span.steps()))
                        .max()
                        .orElseThrow();
        return span.withSteps(Math.min(last, after.size() - 1) - now + 1);
    }

    /** The new position of each old step, or -1. */
    private int[] moves() {
        if (moves == null) {
            Map<StepId, Integer> positions = new HashMap<>();
            after.forEach(step -> positions.put(step.id(), positions.size()));
            int[] found = before.stream()
                    .mapToInt(step -> positions.getOrDefault(step.id(), -1))
                    .toArray();
            boolean copied =
                    before.size() == after.size() && Arrays.stream(found).allMatch(now -> now < 0);
            moves = copied ? IntStream.range(0, found.length).toArray() : found;
        }
        return moves;
    }
}

package spritestage.document.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import spritestage.sheet.ClipId;

/** The order of a document's clips after a merge. */
final class ClipOrder {
    private ClipOrder() {}

    /** Each source's clips take its own order, in the places that they had. A new one goes beside its neighbour there, or else last. */
    static List<ClipId> of(List<ClipId> present, List<List<ClipId>> bySource) {
        Map<ClipId, Integer> places = new HashMap<>();
        List<List<ClipId>> filling = new ArrayList<>();
        for (ClipId id : present) {
            places.put(id, filling.size());
            filling.add(List.of(id));
        }
        for (List<ClipId> source : bySource) {
            Iterator<Integer> own = source.stream()
                    .filter(places::containsKey)
                    .map(places::get)
                    .sorted()
                    .iterator();
            List<ClipId> run = new ArrayList<>();
            filling.add(run);
            boolean first = true;
            for (ClipId id : source) {
                if (places.containsKey(id)) {
                    run = first ? run : new ArrayList<>();
                    filling.set(filling.size() - 1, List.of());
                    filling.set(own.next(), run);
                    first = false;
                }
                run.add(id);
            }
        }
        return filling.stream().flatMap(List::stream).toList();
    }
}

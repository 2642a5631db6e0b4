package spritestage.document.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Problem;

/** The order of a document's clips after a merge. */
final class ClipOrder {
    private static final ThreeWay.Subject CLIPS = new ThreeWay.Subject("the clips", new Problem.Everywhere());

    private ClipOrder() {}

    /**
     * Each source's clips take its own order, in the places that they had, unless the person has reordered them. A new one goes
     * beside its neighbour in the source, or else last.
     *
     * @param base the sources' clips in the order of the last import
     */
    static List<ClipId> of(List<Clip> base, List<ClipId> present, List<List<ClipId>> bySource, ThreeWay threeWay) {
        Map<ClipId, Integer> formerPlaces = new HashMap<>();
        base.forEach(clip -> formerPlaces.put(clip.id(), formerPlaces.size()));
        Map<ClipId, Integer> places = new HashMap<>();
        List<List<ClipId>> filling = new ArrayList<>();
        for (ClipId id : present) {
            places.put(id, filling.size());
            filling.add(List.of(id));
        }
        for (List<ClipId> source : bySource) {
            List<ClipId> theirs = source.stream().filter(places::containsKey).toList();
            List<ClipId> ours = sorted(theirs, places);
            boolean keepsOurs = threeWay.pick(sorted(theirs, formerPlaces), ours, theirs, "order", CLIPS)
                    .equals(ours);
            Iterator<Integer> own =
                    (keepsOurs ? theirs : ours).stream().map(places::get).iterator();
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

    private static List<ClipId> sorted(List<ClipId> clips, Map<ClipId, Integer> places) {
        return clips.stream()
                .sorted(Comparator.comparing(id -> places.getOrDefault(id, 0)))
                .toList();
    }
}

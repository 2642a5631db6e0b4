package spritestage.format.read;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a source tells a game that is no part of its frames and clips. It is read anew each time, and goes on to the exports that can hold it.
 *
 * @param scale how many of its pixels an engine draws as one
 * @param regions the frames that a libGDX game finds by their names alone
 * @param unkept what no export holds, in the words in which an export lists it
 */
public record EngineData(double scale, Set<String> regions, Set<String> unkept) {
    public static final EngineData NONE = new EngineData(1, Set.of(), Set.of());

    public EngineData {
        regions = Set.copyOf(regions);
        unkept = Collections.unmodifiableSet(new LinkedHashSet<>(unkept));
    }

    /** That of several sources in one sheet, which has one scale. */
    public static EngineData of(List<EngineData> sources) {
        List<Double> scales = sources.stream().map(EngineData::scale).distinct().toList();
        return new EngineData(
                        scales.size() == 1 ? scales.get(0) : 1,
                        sources.stream()
                                .flatMap(source -> source.regions.stream())
                                .collect(Collectors.toSet()),
                        sources.stream()
                                .flatMap(source -> source.unkept.stream())
                                .collect(Collectors.toCollection(LinkedHashSet::new)))
                .withUnkept(scales.size() > 1 ? List.of("the sources' different scales") : List.of());
    }

    public EngineData withScale(double stated) {
        return new EngineData(stated, regions, unkept);
    }

    public EngineData withRegions(Set<String> names) {
        return new EngineData(scale, names, unkept);
    }

    public EngineData withUnkept(Collection<String> more) {
        Set<String> all = new LinkedHashSet<>(unkept);
        all.addAll(more);
        return new EngineData(scale, regions, all);
    }
}

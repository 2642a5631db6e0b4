package spritestage.sheet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.FileNames;

/** Keeps names apart. */
public final class Names {
    private Names() {}

    /** The name itself when it is free, and otherwise the first free one of {@code name-2}, {@code name-3} and so on. */
    public static String unique(String name, Set<String> taken) {
        return new UniqueNames(taken).claim(name);
    }

    /** The names, each later one with a suffix if an earlier is the same to {@code sameness}. */
    public static List<String> distinct(List<String> names, UnaryOperator<String> sameness) {
        Set<String> wanted = names.stream().map(sameness).collect(Collectors.toSet());
        Set<String> given = new HashSet<>();
        Map<String, Integer> lastSuffix = new HashMap<>();
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            String candidate = name;
            while ((!candidate.equals(name) && wanted.contains(sameness.apply(candidate)))
                    || !given.add(sameness.apply(candidate))) {
                candidate = name + "-" + lastSuffix.merge(sameness.apply(name), 2, (last, first) -> last + 1);
            }
            distinct.add(candidate);
        }
        return distinct;
    }

    /** File names that choose no folder, and differ even on a disk that ignores case and how accents are encoded. */
    public static List<String> ofFiles(Stream<String> names, String extension) {
        return distinct(
                        names.map(FileNames::safe).toList(),
                        name -> Normalizer.normalize(name, Normalizer.Form.NFD).toUpperCase(Locale.ROOT))
                .stream()
                .map(name -> name + extension)
                .toList();
    }

    public static Set<String> of(List<Clip> clips) {
        return clips.stream().map(Clip::name).collect(Collectors.toCollection(HashSet::new));
    }
}

package spritestage.sheet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps names apart. */
public final class Names {
    private Names() {}

    /** The name itself when it is free, and otherwise the first free one of {@code name-2}, {@code name-3} and so on. */
    public static String unique(String name, Set<String> taken) {
        String candidate = name;
        for (int suffix = 2; taken.contains(candidate); suffix++) {
            candidate = name + "-" + suffix;
        }
        return candidate;
    }

    public static Set<String> of(List<Clip> clips) {
        return clips.stream().map(Clip::name).collect(Collectors.toCollection(HashSet::new));
    }
}

package spritestage.sheet;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that differ from each other, and from those that were taken at the start. */
public final class UniqueNames {
    private final Set<String> taken;
    private final Map<String, Integer> lastSuffix = new HashMap<>();

    public UniqueNames(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    /** The name itself when it is free, and otherwise the first free one of {@code name-2}, {@code name-3} and so on. */
    public String claim(String name) {
        String candidate = name;
        while (!taken.add(candidate)) {
            candidate = name + "-" + lastSuffix.merge(name, 2, (last, first) -> last + 1);
        }
        return candidate;
    }
}

package spritestage.character;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spritestage.message.Text;

/** Reads a skeleton's {@code categories} and {@code outfits}. */
final class WardrobeReader {
    private static final int MOST = 64;

    private WardrobeReader() {}

    static Wardrobe read(SkeletonSections file, List<Part> parts) {
        Map<String, Yaml> described = file.entries("categories", MOST);
        Map<String, List<String>> groups = new LinkedHashMap<>();
        described.keySet().forEach(name -> groups.put(name, new ArrayList<>()));
        List<String> all = parts.stream()
                .flatMap(part -> part.options().stream())
                .distinct()
                .toList();
        all.forEach(option -> groups.computeIfAbsent(Wardrobe.categoryOf(option), name -> new ArrayList<>())
                .add(option));
        groups.values().removeIf(List::isEmpty);
        // Where a skeleton does not say, the first wide choice is taken for one that is always made, such as hair or
        // ears.
        String essential = groups.keySet().stream()
                .filter(name -> described.isEmpty()
                        && groups.getOrDefault(name, List.of()).size() > 2)
                .findFirst()
                .orElse("");
        List<Wardrobe.Category> categories = new ArrayList<>();
        groups.forEach((name, options) -> {
            Yaml yaml = described.get(name);
            categories.add(
                    yaml != null
                            ? category(yaml, options)
                            : new Wardrobe.Category(
                                    name,
                                    Naming.title(name),
                                    options,
                                    "",
                                    name.equals(essential) ? 1 : options.size() > 1 ? 0.6 : 0.25,
                                    options));
        });
        Map<String, List<String>> outfits = new LinkedHashMap<>();
        file.entries("outfits", MOST).forEach((name, outfit) -> outfits.put(name, among(outfit, all)));
        return new Wardrobe(categories, outfits);
    }

    private static Wardrobe.Category category(Yaml yaml, List<String> options) {
        yaml.allowing("title", "usual", "chance", "random");
        return new Wardrobe.Category(
                yaml.key(),
                yaml.get("title").isPresent() ? Text.oneLine(yaml.get("title").text()) : Naming.title(yaml.key()),
                options,
                yaml.get("usual").isPresent() ? yaml.get("usual").among(options, "optional part") : "",
                yaml.get("chance").number(0, 1, 0),
                yaml.get("random").isPresent() ? among(yaml.get("random"), options) : options);
    }

    private static List<String> among(Yaml list, List<String> options) {
        return list.items(Skeleton.MAX_PARTS).stream()
                .map(option -> option.among(options, "optional part"))
                .toList();
    }
}

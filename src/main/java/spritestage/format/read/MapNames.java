package spritestage.format.read;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Normals;
import spritestage.pixels.Pictures;
import spritestage.pixels.Plane;

/** Tells by their names which files are the maps of a picture, as {@code hero_n.png} and {@code hero_e.png} are of {@code hero.png}. */
public final class MapNames {
    private static final Map<Plane, List<String>> WORDS =
            Map.of(Plane.NORMAL, List.of("normal", "n"), Plane.EMISSIVE, List.of("emissive", "e"));
    private static final Pattern MAP = Pattern.compile("(?s)(.+)_(normal|Normal|n|N|emissive|Emissive|e|E)\\.png");

    private MapNames() {}

    /** Whether it is named like a map, whatever lies beside it. */
    public static boolean hasSuffix(Path file) {
        return MAP.matcher(FileNames.name(file)).matches();
    }

    /** The stem of the picture that a file of this name would be a map of. */
    public static Optional<String> ownerOf(String name) {
        Matcher map = MAP.matcher(name);
        return map.matches() ? Optional.of(map.group(1)) : Optional.empty();
    }

    /** Whether a map that a data file names would be found by its name alone. */
    public static boolean isNamedAfter(String map, String image) {
        return ownerOf(map).equals(Optional.of(image.replaceFirst("\\.\\w+$", "")));
    }

    /** The map that a layer of this name would be: {@code normal}, {@code hero_n} and the like. */
    public static Optional<Plane> ofLayer(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        return Stream.of(Plane.NORMAL, Plane.EMISSIVE)
                .filter(plane -> wordsFor(plane).stream()
                        .anyMatch(word -> lower.endsWith("_" + word) || (word.length() > 1 && lower.equals(word))))
                .findFirst();
    }

    /** Every file that could be a map of the picture. */
    public static Stream<Path> candidatesFor(Path picture) {
        return Stream.of(Plane.NORMAL, Plane.EMISSIVE)
                .flatMap(plane -> wordsFor(plane).stream())
                .flatMap(word -> spellings(picture, word));
    }

    /** A picture's map, among the files that {@code exists} knows of. */
    static Optional<Path> find(Path picture, Plane plane, Predicate<Path> exists) {
        return wordsFor(plane).stream()
                .flatMap(word -> spellings(picture, word)
                        .filter(exists)
                        .filter(file -> word.length() > 1 || !isOneOfASeries(picture, exists)))
                .findFirst();
    }

    /** Whether the file is a map of one of the pictures. One whose colours are no normals is art, such as {@code button_normal.png}. */
    public static boolean isMapAmong(Path file, Set<Path> pictures) {
        String owner = ownerOf(FileNames.name(file)).orElse(null);
        if (owner == null) {
            return false;
        }
        Path picture = file.resolveSibling(owner + ".png");
        return pictures.contains(picture)
                && (find(picture, Plane.EMISSIVE, pictures::contains).equals(Optional.of(file))
                        || find(picture, Plane.NORMAL, pictures::contains)
                                .filter(file::equals)
                                .filter(MapNames::holdsNormals)
                                .isPresent());
    }

    /** The pictures that are no maps of the others. */
    public static List<Path> withoutMaps(List<Path> pictures) {
        Set<Path> all = Set.copyOf(pictures);
        return pictures.stream().filter(file -> !isMapAmong(file, all)).toList();
    }

    /** The letters also stand for north and east, and come in the alphabet. A specular map's {@code _s} is no south. */
    private static boolean isOneOfASeries(Path picture, Predicate<Path> exists) {
        Function<String, Optional<Path>> with =
                letter -> spellings(picture, letter).filter(exists).findFirst();
        return with.apply("w").isPresent()
                || (with.apply("a").isPresent() && with.apply("b").isPresent())
                || (with.apply("s").isPresent()
                        && with.apply("n").filter(MapNames::holdsNormals).isEmpty());
    }

    /** One that cannot be read counts, so that it is reported as a map. */
    private static boolean holdsNormals(Path file) {
        try {
            return Normals.areIn(Pictures.read(file, Progress.NONE));
        } catch (UserException damaged) {
            return true;
        }
    }

    private static List<String> wordsFor(Plane plane) {
        return WORDS.getOrDefault(plane, List.of());
    }

    private static Stream<Path> spellings(Path picture, String word) {
        return Stream.of(word, StringUtils.capitalize(word))
                .map(spelt -> picture.resolveSibling(FileNames.stem(picture) + "_" + spelt + ".png"));
    }
}

package spritestage.message;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How enum constants are spelled in files and on the command line: {@code RPG_ACTOR} is {@code rpg-actor}. */
public final class Choices {
    private Choices() {}

    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A name in camel case as a command line spells it: {@code maxSize} is {@code max-size}. */
    public static String dashed(String camelCase) {
        return camelCase.replaceAll("(?<=.)(?=\\p{Upper})", "-").toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> name(constant).equalsIgnoreCase(name))
                .findFirst();
    }

    public static List<String> names(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Choices::name).toList();
    }

    public static String list(Class<? extends Enum<?>> type) {
        return String.join(", ", names(type));
    }
}

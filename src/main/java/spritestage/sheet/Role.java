package spritestage.sheet;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a clip is for: an action such as {@code walk}, and the way that it faces. */
public record Role(String action, @Nullable Direction direction) {
    /** The words for moving about and for standing still, the best first. */
    public static final List<String> WALKS = List.of("walk", "walking", "move", "run", "running", "hop", "fly");

    public static final List<String> IDLES = List.of("idle", "stand", "standing");

    private static final Pattern WORD_BREAK =
            Pattern.compile("[-_/.:\\s]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final int MOST_DIRECTION_WORDS = 3;
    private static final Map<String, Direction> SPELLINGS = spellings();

    /** Reads a clip's name, whose direction may come first or last: {@code WalkDown}, {@code front walk}. */
    public static Role read(String name) {
        List<String> words = WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        int count = words.size();
        for (int length = Math.min(MOST_DIRECTION_WORDS, count); length > 0; length--) {
            Direction last = SPELLINGS.get(String.join("", words.subList(count - length, count)));
            if (last != null) {
                return new Role(String.join("-", words.subList(0, count - length)), last);
            }
            Direction first = SPELLINGS.get(String.join("", words.subList(0, length)));
            if (first != null) {
                return new Role(String.join("-", words.subList(length, count)), first);
            }
        }
        return new Role(String.join("-", words), null);
    }

    /** The action that is one of the words, or failing that has it among others, as {@code hero-walk} does. */
    public static Optional<String> bestAction(Collection<String> actions, List<String> words) {
        return words.stream()
                .flatMap(word -> Stream.concat(
                        actions.stream().filter(word::equals),
                        actions.stream()
                                .filter(action -> !word.isEmpty() && ("-" + action + "-").contains("-" + word + "-"))))
                .findFirst();
    }

    /** The name that we write, such as {@code walk-down}. */
    public String clipName() {
        if (direction == null) {
            return action;
        }
        return action.isEmpty() ? direction.toString() : action + "-" + direction;
    }

    /** Each direction's words run together, in screen, body and compass terms, with a diagonal either way round. */
    private static Map<String, Direction> spellings() {
        List<String> screen = List.of("down", "left", "up", "right");
        List<List<String>> vocabularies = List.of(
                screen,
                List.of("front", "left", "back", "right"),
                List.of("south", "west", "north", "east"),
                List.of("s", "w", "n", "e"));
        Map<String, Direction> spellings = new HashMap<>();
        for (Direction direction : Direction.values()) {
            for (List<String> vocabulary : vocabularies) {
                List<String> words = Pattern.compile("-")
                        .splitAsStream(direction.toString())
                        .map(word -> vocabulary.get(screen.indexOf(word)))
                        .toList();
                spellings.put(String.join("", words), direction);
                // Turned round, the compass letters spell words such as "en" and "es".
                if (words.size() == 2 && words.get(0).length() > 1) {
                    spellings.put(words.get(1) + words.get(0), direction);
                }
            }
        }
        return Map.copyOf(spellings);
    }
}

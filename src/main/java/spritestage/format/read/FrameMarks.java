package spritestage.format.read;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.format.limit.Limit;

/** The marks that cels' user data gives frames, and that every step showing such a frame gets. */
final class FrameMarks {
    private static final String PREFIX = "event:";

    private final Path file;
    private final Map<Integer, Set<String>> byPosition = new HashMap<>();
    private final Limit.Tally lines;
    private final Limit.Tally length;

    FrameMarks(Path file) {
        this.file = file;
        lines = Limit.MARKS.tally(file + ": its cels have");
        length = Limit.NAME_LENGTH.tally(file + ": its cels have");
    }

    void add(int position, String userData) {
        length.add(userData.length());
        userData.lines().map(String::strip).forEach(line -> {
            lines.add(1);
            String mark =
                    line.startsWith(PREFIX) ? line.substring(PREFIX.length()).strip() : line;
            if (!mark.isEmpty()) {
                byPosition
                        .computeIfAbsent(position, unused -> new LinkedHashSet<>())
                        .add(mark);
            }
        });
    }

    /** Each position's marks, as one list for its steps to share. Refuses more than the limits over these steps. */
    Map<Integer, List<String>> forSteps(Stream<Integer> positions) {
        Map<Integer, List<String>> lists = new HashMap<>();
        byPosition.forEach((position, marks) -> lists.put(position, List.copyOf(marks)));
        Limit.Tally fired = Limit.MARKS.tally(file + ": its steps have");
        Limit.Tally firedLength = Limit.NAME_LENGTH.tally(file + ": its steps have");
        positions.forEach(position -> {
            List<String> marks = lists.getOrDefault(position, List.of());
            fired.add(marks.size());
            marks.forEach(mark -> firedLength.add(mark.length()));
        });
        return lists;
    }
}

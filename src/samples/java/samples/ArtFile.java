package samples;

import static samples.LibraryPalette.PALETTE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the text that describes one sheet of the library. src/samples/art/README.md gives its form. */
final class ArtFile {
    private final Path file;
    private final Map<String, String> facts = new HashMap<>();
    private final Map<String, Clip> clips = new LinkedHashMap<>();
    private Parts parts = new Parts(32, 32);

    ArtFile(Path file) throws IOException {
        this.file = file;
        read(file, "", "");
    }

    String id() {
        return file.getFileName().toString().replace(".txt", "");
    }

    String fact(String name) {
        String value = facts.get(name);
        if (value == null) {
            throw new IllegalArgumentException(file + " has no line for its " + name);
        }
        return value;
    }

    AsepriteSheet sheet() {
        int[] pivot = numbers(fact("pivot"));
        Box hurt = facts.containsKey("hurt") ? box(fact("hurt")) : Box.EMPTY;
        // Only under this app name does a slice that just holds the pivot not open as a box too.
        return new AsepriteSheet("SpriteStage", id(), List.copyOf(clips.values()), hurt, pivot[0], pivot[1]);
    }

    static int[] numbers(String text) {
        return Arrays.stream(text.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    }

    private void read(Path source, String oldLetters, String newLetters) throws IOException {
        String text = Files.readString(source).replaceAll("(?m)^#.*\n", "");
        // An indented line belongs to the line above it.
        for (String entry : text.strip().split("\n+(?=\\S)", -1)) {
            List<String> lines = entry.lines().map(String::strip).toList();
            List<String> words = List.of(lines.get(0).split(" +", -1));
            List<String> values = words.subList(1, words.size());
            List<String> body = lines.subList(1, lines.size());
            try {
                switch (words.get(0)) {
                    case "title", "category", "tags", "shows", "pivot", "hurt" ->
                        facts.put(words.get(0), String.join(" ", values));
                    case "cell" -> resize(numbers(values.get(0)));
                    case "use" -> use(values);
                    case "part" -> addParts(values, swapped(String.join("\n", body), oldLetters, newLetters));
                    case "pose" -> parts.add(values.get(0), parts.joined(values.subList(1, values.size())), 0, 0);
                    case "loop" -> addClip(values.get(0), false, body);
                    case "once" -> addClip(values.get(0), true, body);
                    case "mirror" -> addMirror(values.get(0), values.get(1));
                    default -> throw new IllegalArgumentException("No entry starts with " + words.get(0));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(source + ", at \"" + lines.get(0) + "\": " + e.getMessage(), e);
            }
        }
    }

    private void resize(int[] size) {
        parts = new Parts(size[0], size[1]);
    }

    private void use(List<String> values) throws IOException {
        boolean swaps = values.size() > 1;
        read(
                file.resolveSibling("shared/" + values.get(0) + ".txt"),
                swaps ? values.get(1) : "",
                swaps ? values.get(2) : "");
    }

    private void addParts(List<String> placeAndNames, String grids) {
        int[] place = numbers(placeAndNames.get(0));
        List<Picture> strip = PALETTE.strip(grids);
        if (strip.size() != placeAndNames.size() - 1) {
            throw new IllegalArgumentException("Need one name for each of the " + strip.size() + " grids");
        }
        for (int i = 0; i < strip.size(); i++) {
            parts.add(placeAndNames.get(i + 1), strip.get(i), place[0], place[1]);
        }
    }

    private void addClip(String name, boolean once, List<String> lines) {
        clips.put(name, new Clip(name, once, lines.stream().map(this::frame).toList()));
    }

    private void addMirror(String original, String name) {
        Clip clip = clips.get(original);
        if (clip == null) {
            throw new IllegalArgumentException("No clip is named " + original);
        }
        clips.put(
                name,
                new Clip(
                        name,
                        clip.once(),
                        clip.frames().stream().map(Frame::mirrored).toList()));
    }

    private Frame frame(String line) {
        String[] timingAndLayers = line.split(" += ", 2);
        List<String> timing = new ArrayList<>(List.of(timingAndLayers[0].split(" +", -1)));
        int millis = Integer.parseInt(timing.remove(0));
        boolean hits = !timing.isEmpty() && timing.get(timing.size() - 1).contains(",");
        Box hit = hits ? box(timing.remove(timing.size() - 1)) : Box.EMPTY;
        return new Frame(parts.layered(timingAndLayers[1]), millis, String.join(" ", timing), hit);
    }

    private static Box box(String text) {
        int[] numbers = numbers(text);
        return new Box(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static String swapped(String grids, String oldLetters, String newLetters) {
        char[] letters = grids.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int index = oldLetters.indexOf(letters[i]);
            if (index >= 0) {
                letters[i] = newLetters.charAt(index);
            }
        }
        return new String(letters);
    }
}

package spritestage.avatar;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.pixels.Pixels;

/**
 * The avatar that a record shows. Other apps' records may leave fields out or contradict their image, so every way to divide
 * the image is scored by how much of the record it agrees with.
 *
 * @param notes what had to be guessed, and what was ignored
 */
public record Inference(Avatar avatar, List<String> notes) {
    /** The smallest likely cell. A guess that needs smaller ones scores lower. */
    private static final int SMALLEST_LIKELY_CELL = 16;

    /** One way to divide one side of the image, and how far the record agrees with it. */
    private record Split(int count, int cell, double score) {}

    public static Inference of(JsonNode record, Pixels image) {
        List<Split> across = splits(image.width(), whole(record, "columns"), whole(record, "frameWidth"));
        List<Split> down = splits(image.height(), whole(record, "rows"), whole(record, "frameHeight"));
        int frames = whole(record, "frames");
        Geometry geometry = across.stream()
                .flatMap(x -> down.stream()
                        .map(y -> Map.entry(new Geometry(x.count, y.count, x.cell, y.cell), x.score + y.score)))
                .max(Comparator.comparingDouble(
                        way -> way.getValue() + (way.getKey().frames() == frames ? 2 : 0) + likelihood(way.getKey())))
                .orElseThrow()
                .getKey();
        List<String> notes = new ArrayList<>(geometryNotes(record, image, geometry));
        return new Inference(
                new Avatar(
                        image,
                        geometry,
                        speed(record, notes),
                        record.path("name").textValue()),
                List.copyOf(notes));
    }

    private static List<Split> splits(int length, int statedCount, int statedCell) {
        List<Split> splits = new ArrayList<>();
        for (int count = 1; count <= Math.min(length, Lexicon.MAX_COLUMNS); count++) {
            double counted = count == statedCount ? 4 : 0;
            int cell = length / count;
            double sized = cell == statedCell ? 3 : cell < SMALLEST_LIKELY_CELL ? -3 : 0;
            splits.add(new Split(count, cell, counted + sized - (length % count == 0 ? 0 : 2.5)));
            if (count == statedCount && statedCell > 0 && statedCell < cell) {
                // The image may be padded, but one that divides evenly was more likely enlarged.
                splits.add(new Split(count, statedCell, counted - 1));
            }
        }
        return splits;
    }

    private static double likelihood(Geometry geometry) {
        boolean square = geometry.frameWidth() == geometry.frameHeight();
        if (geometry.rows() == Geometry.STANDARD.rows()) {
            return 1.5
                    + (geometry.columns() == Geometry.STANDARD.columns() ? 1 : 0)
                    + (square && geometry.columns() > 2 ? 1.2 : 0);
        }
        return (square ? 0.4 : 0) + (geometry.rows() == 1 ? 0.6 : 0);
    }

    private static List<String> geometryNotes(JsonNode record, Pixels image, Geometry geometry) {
        String reading = Text.count(geometry.columns(), "column") + " and " + Text.count(geometry.rows(), "row")
                + " of " + Text.size(geometry.frameWidth(), geometry.frameHeight());
        String size = Text.size(image.width(), image.height());
        Map<String, Integer> truth = new LinkedHashMap<>(SpriteRecord.fields(geometry));
        truth.putAll(Map.of("width", image.width(), "height", image.height()));
        String wrong = truth.entrySet().stream()
                .filter(field -> record.hasNonNull(field.getKey()) && whole(record, field.getKey()) != field.getValue())
                .map(field -> field.getKey() + " "
                        + Text.quote(record.path(field.getKey()).toString()).replace("\"", ""))
                .collect(Collectors.joining(", "));
        List<String> notes = new ArrayList<>();
        if (!wrong.isEmpty()) {
            notes.add("The record says " + wrong + ", which its " + size + " image does not bear out. It was read as "
                    + reading + ".");
        } else if (!Stream.of("columns", "rows", "frameWidth", "frameHeight").allMatch(record::hasNonNull)) {
            notes.add("The record does not say in full how its " + size + " image divides, so " + reading
                    + " were inferred.");
        }
        if (geometry.width() != image.width() || geometry.height() != image.height()) {
            notes.add("The cells cover " + Text.size(geometry.width(), geometry.height())
                    + " of the image, and the rest is left out.");
        }
        return notes;
    }

    private static int speed(JsonNode record, List<String> notes) {
        int stated = whole(record, "animationSpeed");
        int speed =
                stated <= 0 ? Lexicon.DEFAULT_SPEED : Math.max(Lexicon.MIN_SPEED, Math.min(Lexicon.MAX_SPEED, stated));
        if (speed != stated) {
            notes.add("The record gives no animationSpeed from 50 to 2000, so each step lasts " + speed + " ms.");
        }
        return speed;
    }

    /** Zero for a field that is absent or is not a number. */
    private static int whole(JsonNode record, String field) {
        return (int) Math.max(0, Math.min(1 << 20, record.path(field).asLong()));
    }
}

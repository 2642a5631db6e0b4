package spritestage.style;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.KeyColour;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/** The captioned pictures that an adapter is trained on: one for each distinct frame of some gold sheets. */
public record TrainingSet(List<Example> examples, List<String> warnings) {
    public static final int MOST_EXAMPLES = 2000;
    public static final int MIN_SIDE = 32;
    public static final int MAX_SIDE = 2048;

    /** Fewer pictures than this seldom teach a style. */
    private static final int FEW = 10;

    /** A gold sheet, and what was read from it. */
    public record Source(Style.Gold gold, Sheet sheet) {}

    /**
     * One frame.
     *
     * @param name its files' name, with no extension
     * @param art cropped as all the frames of its sheet are, so that they share a scale
     */
    public record Example(String name, Pixels art, String caption, Style.Gold source, int frame) {}

    public static TrainingSet of(List<Source> sources, Style.Kind kind, String trigger) {
        Set<Pixels> seen = new HashSet<>();
        List<Example> examples = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        UniqueNames stems = new UniqueNames(List.of());
        for (Source source : sources) {
            Sheet sheet = source.sheet;
            String stem = stems.claim(
                    StringUtils.defaultIfEmpty(Style.nameFrom(FileNames.stem(source.gold.file())), "sheet"));
            Rect used =
                    sheet.frames().stream().map(frame -> frame.art().visible()).reduce(Rect.EMPTY, Rect::union);
            Map<FrameId, String> clips = new HashMap<>();
            sheet.clips().forEach(clip -> clip.steps().forEach(step -> clips.putIfAbsent(step.frame(), clip.name())));
            int before = examples.size();
            for (int i = 0; i < sheet.frames().size(); i++) {
                Progress.stopIfCancelled();
                Frame frame = sheet.frames().get(i);
                if (!frame.art().isBlank() && seen.add(frame.art().canvas())) {
                    String caption = caption(
                            trigger,
                            kind,
                            source.gold.caption(),
                            sheet.clips().size() > 1 ? clips.getOrDefault(frame.id(), "") : "");
                    examples.add(new Example(
                            stem + "-frame" + i, frame.art().canvas().crop(used), caption, source.gold, i));
                }
                if (examples.size() > MOST_EXAMPLES) {
                    throw UserException.in(
                            source.gold.file(),
                            "takes the training set past its limit of " + Text.count(MOST_EXAMPLES, "picture")
                                    + ". Choose fewer sheets.");
                }
            }
            if (examples.size() == before) {
                warnings.add(source.gold.file()
                        + " adds no picture, since each of its frames is blank or is there already.");
            }
        }
        if (examples.isEmpty()) {
            throw new UserException("There is no picture to train on. Mark some sheets as gold.");
        }
        if (examples.size() < FEW) {
            warnings.add("The training set has " + Text.count(examples.size(), "picture") + ". Trainers advise " + FEW
                    + " or more.");
        }
        return new TrainingSet(List.copyOf(examples), List.copyOf(warnings));
    }

    /** Each picture and its caption, and the record of where they came from, by their names. */
    public Map<String, byte[]> files(Style.Kind kind, int side, Progress progress) {
        examples.stream()
                .filter(example -> Math.max(example.art.width(), example.art.height()) > side)
                .findFirst()
                .ifPresent(large -> {
                    throw UserException.in(
                            large.source.file(),
                            "has frames of " + Text.size(large.art.width(), large.art.height())
                                    + ", which do not fit the training size of " + side
                                    + ". Choose a larger size, or turn it into pixel art first.");
                });
        Map<String, byte[]> files = new LinkedHashMap<>();
        ObjectNode record =
                Json.object().put("format", "spritestage-training-set").put("version", 1);
        for (Example example : examples) {
            progress.report("Writing the training set", files.size(), 2L * examples.size());
            files.put(example.name + ".png", Png.encode(picture(example.art, kind, side)));
            files.put(example.name + ".txt", (example.caption + "\n").getBytes(UTF_8));
            record.withArrayProperty("pictures")
                    .addObject()
                    .put("file", example.name + ".png")
                    .put("source", FileNames.name(example.source.file()))
                    .put("frame", example.frame)
                    .put("licence", example.source.licence().isBlank() ? null : example.source.licence());
        }
        files.put("sources.json", Json.pretty(record));
        return files;
    }

    /** Enlarged by a whole factor, and with no alpha, which trainers drop. Ground is repeated to fill the picture. */
    private static Pixels picture(Pixels art, Style.Kind kind, int side) {
        int factor = side / Math.max(art.width(), art.height());
        return kind == Style.Kind.TERRAIN && art.isOpaque()
                ? Pixels.paint(side, side, (x, y) -> art.at(x / factor % art.width(), y / factor % art.height()))
                : KeyColour.behind(art).framing(art, Math.max(1, factor * 7 / 8), side);
    }

    private static String caption(String trigger, Style.Kind kind, String subject, String clip) {
        return Stream.of(
                        trigger,
                        kind == Style.Kind.TERRAIN ? "pixel art ground tile" : "pixel art sprite",
                        subject,
                        clip.matches("(row|column)-\\d+") ? "" : clip.replaceAll("[-_]+", " "))
                .map(StringUtils::normalizeSpace)
                .filter(part -> !part.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
    }
}

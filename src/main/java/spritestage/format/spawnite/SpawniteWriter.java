package spritestage.format.spawnite;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.format.aseprite.json.TaggedFrames;
import spritestage.format.json.FrameEntries;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;

/** Writes Aseprite's tags and times with TexturePacker's pivots, and a TypeScript module that declares the sheet. */
public final class SpawniteWriter implements SheetWriter {
    /** What JSON leaves as it is, but would end a line of JavaScript or cannot be written in UTF-8. */
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Zl}\\p{Zp}\\p{Cs}]");

    @Override
    public String name() {
        return "spawnite";
    }

    @Override
    public String title() {
        return "Spawnite";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(
                Trait.PACKED,
                Trait.ROTATION,
                Trait.PLACES_BY_PIVOT,
                Trait.CLIPS,
                Trait.TIMES,
                Trait.LOOP_MODES,
                Trait.PIVOTS,
                Trait.MARKS);
    }

    @Override
    public void write(ExportJob job) {
        // Every tag runs forward, so that a mark's number is the same in the clip and in the tag.
        TaggedFrames timeline = new TaggedFrames(job.sheet(), false);
        ObjectNode root = timeline.toJson(job, job.pack(Pixels::turnedClockwise));
        for (int i = 0; i < timeline.frames().size(); i++) {
            ((ObjectNode) root.path("frames").get(i))
                    .set(
                            "pivot",
                            FrameEntries.pivot(job.sheet(), timeline.frames().get(i)));
        }
        job.add(job.pageName(0, ".json"), Json.pretty(root));
        job.add(job.pageName(0, ".ts"), module(job).getBytes(UTF_8));
    }

    private static String module(ExportJob job) {
        List<Clip> clips =
                job.sheet().clips().stream().map(Unrolled::withoutIntro).toList();
        String name = identifier(job.stem());
        boolean loopModes = clips.stream().anyMatch(clip -> loop(clip).isPresent());
        return """
                // Written by SpriteStage. The next export replaces this file.
                import { %sdefineSpriteSheet } from "@spawnite/engine/2d";
                import image from %s;
                import data from %s;

                export const %sSheet = defineSpriteSheet({
                  image,
                  data,
                  pixelsPerMetre: %s,
                  clips: {
                %s  },
                });

                /** The frames of each clip on which each mark fires. */
                export const %sMarks = {
                %s} as const;
                """.formatted(
                loopModes ? "ClipLoopMode, " : "",
                text("./" + job.pageName(0, ".png")),
                text("./" + job.pageName(0, ".json")),
                name,
                Text.number(job.pixelsPerMetre()),
                clips.stream()
                        .map(clip -> "    " + key(clip.name()) + ": " + entry(clip) + ",\n")
                        .collect(Collectors.joining()),
                name,
                clips.stream()
                        .filter(clip -> !marks(clip).isEmpty())
                        .map(clip -> "  " + key(clip.name()) + ": " + object(marks(clip), Object::toString) + ",\n")
                        .collect(Collectors.joining()));
    }

    /** The engine's {@code marks} give a name one frame, so a clip that repeats a mark leaves them all to its cels. */
    private static String entry(Clip clip) {
        Map<String, String> fields = new LinkedHashMap<>();
        loop(clip).ifPresent(mode -> fields.put("loop", "ClipLoopMode." + mode));
        Map<String, List<Integer>> marks = marks(clip);
        if (!marks.isEmpty() && marks.values().stream().allMatch(frames -> frames.size() == 1)) {
            fields.put("marks", object(marks, frames -> frames.get(0).toString()));
        }
        return object(fields, Function.identity());
    }

    /** Any other number of passes is left to the tag's repeat. */
    private static Optional<String> loop(Clip clip) {
        Integer passes = clip.passes();
        return passes == null
                ? Optional.of("PingPong").filter(mode -> clip.loop() == LoopMode.PINGPONG)
                : Optional.of("Once").filter(mode -> passes == 1);
    }

    private static Map<String, List<Integer>> marks(Clip clip) {
        Map<String, List<Integer>> marks = new LinkedHashMap<>();
        IntStream.range(0, clip.steps().size())
                .forEach(i -> clip.steps()
                        .get(i)
                        .marks()
                        .forEach(mark -> marks.computeIfAbsent(mark, unused -> new ArrayList<>())
                                .add(i)));
        return marks;
    }

    private static <T> String object(Map<String, T> fields, Function<T, String> value) {
        return fields.isEmpty()
                ? "{}"
                : fields.entrySet().stream()
                        .map(field -> key(field.getKey()) + ": " + value.apply(field.getValue()))
                        .collect(Collectors.joining(", ", "{ ", " }"));
    }

    /** Written plainly, {@code __proto__} would set the object's prototype. */
    private static String key(String name) {
        return name.equals("__proto__") ? "[" + text(name) + "]" : name.matches("[a-zA-Z_]\\w*") ? name : text(name);
    }

    private static String text(String value) {
        return NEEDS_ESCAPE
                .matcher(TextNode.valueOf(value).toString())
                .replaceAll(match -> "\\\\u" + Integer.toHexString(match.group().charAt(0)));
    }

    private static String identifier(String stem) {
        String camel = Pattern.compile("[^a-zA-Z0-9]+(.?)")
                .matcher(stem)
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        return camel.matches("[a-zA-Z].*")
                ? Character.toLowerCase(camel.charAt(0)) + camel.substring(1)
                : "sprite" + camel;
    }
}

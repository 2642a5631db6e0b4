package spritestage.format.modes;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.io.yaml.YamlReader;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Step;

/** Reads a YAML file of modes, each of which becomes a clip. */
public final class ModesReader implements SheetReader {
    public static final String NAME = "modes";
    static final int VERSION = 1;

    /** The parser's own limit is 3 million characters. */
    private static final int MAX_MEGABYTES = 3;

    private static final Pattern LISTS_MODES = Pattern.compile("(?m)^[\"']?modes[\"']?\\h*:");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(Probe file) {
        return Set.of("yaml", "yml").contains(FileNames.extension(file.path()))
                && LISTS_MODES.matcher(file.headText()).find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        Path path = file.path();
        BoundedFiles.requireWithin(path, MAX_MEGABYTES);
        JsonValue root = new JsonValue(
                YamlReader.read(
                                file.text().replace('\u00a0', ' '),
                                (line, cause) -> UserException.in(path, "line " + line + ": " + cause))
                        .root(),
                path,
                "");
        if (root.get("version").isPresent()) {
            root.version(VERSION);
        }
        Set<String> unknown = new LinkedHashSet<>();
        noteUnknown(root, List.of("version", "id", "cell", "pivot", "ms", "modes", "spare"), unknown);
        if (root.get("modes").items().isEmpty()) {
            throw root.get("modes").expected("a list of at least one mode, each with an id");
        }
        ModeFrames frames = new ModeFrames(root, sheet);
        int usualMs = time(root, sheet.options().durationMs());
        for (JsonValue mode : root.get("modes").items()) {
            noteUnknown(mode, List.of("id", "loop", "passes", "ms", "frames"), unknown);
            mode.get("frames").items().forEach(step -> noteUnknown(step, List.of("file", "ms", "marks"), unknown));
            addMode(mode, time(mode, usualMs), frames, sheet);
        }
        root.get("spare").items().forEach(frames::named);
        frames.finish();
        if (!unknown.isEmpty()) {
            sheet.warn("It has keys that SpriteStage does not know, and did not use: " + Text.quoteAll(unknown) + ".");
        }
    }

    private static void addMode(JsonValue mode, int usualMs, ModeFrames frames, SheetBuilder sheet) {
        String id = mode.get("id").text();
        List<JsonValue> steps = mode.get("frames").items();
        List<Integer> positions = steps.isEmpty()
                ? frames.namedAfter(mode)
                : steps.stream()
                        .map(step -> frames.named(step.node().isObject() ? step.get("file") : step))
                        .toList();
        List<Integer> times = steps.isEmpty()
                ? Collections.nCopies(positions.size(), usualMs)
                : steps.stream().map(step -> time(step, usualMs)).toList();
        Map<Integer, List<String>> marks = new HashMap<>();
        IntStream.range(0, steps.size())
                .forEach(i -> marks.put(
                        i,
                        steps.get(i).get("marks").items().stream()
                                .map(JsonValue::text)
                                .distinct()
                                .toList()));
        Integer passes = mode.get("passes").ifPresent(JsonValue::integer);
        if (passes != null && (passes < 1 || passes > Clip.MAX_PASSES)) {
            throw mode.get("passes").expected("from 1 to 65,535");
        }
        sheet.addMarkedClip(id, positions, times, loop(mode.get("loop")), passes, marks);
    }

    private static LoopMode loop(JsonValue loop) {
        return switch (loop.text("true").toLowerCase(Locale.ROOT)) {
            case "true" -> LoopMode.LOOP;
            case "false" -> LoopMode.ONCE;
            default -> loop.choice(LoopMode.class);
        };
    }

    private static int time(JsonValue holder, int usual) {
        int ms = holder.get("ms").integer(usual);
        if (ms < 1 || ms > Step.MAX_MS) {
            throw holder.get("ms").expected("from 1 to 3,600,000");
        }
        return ms;
    }

    private static void noteUnknown(JsonValue holder, List<String> known, Set<String> unknown) {
        holder.node()
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !known.contains(key))
                .forEach(unknown::add);
    }
}

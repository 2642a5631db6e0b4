package spritestage.format.aseprite.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.format.aseprite.Slice;
import spritestage.format.aseprite.Tag;
import spritestage.format.aseprite.Unkept;
import spritestage.format.json.FrameList;
import spritestage.format.json.StatedScale;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** Reads Aseprite's JSON, hash or array, and pxl's, which has the same durations and tags. */
public final class AsepriteJsonReader implements SheetReader {
    private static final Pattern VERSION = Pattern.compile("1\\.(\\d{1,3})(?:\\.(\\d{1,3}))?");

    @Override
    public String name() {
        return "aseprite-json";
    }

    @Override
    public boolean recognises(Probe file) {
        if (!FrameList.isIn(file)) {
            return false;
        }
        JsonNode root = file.json().node();
        return !root.path("meta").has("related_multi_packs")
                && (root.path("meta").has("frameTags")
                        || root.path("frames").valueStream().anyMatch(frame -> frame.has("duration")));
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        file.warnOfRepeatedKeys(sheet);
        JsonValue meta = file.json().get("meta");
        List<Tag> tags = meta.get("frameTags").items().stream()
                .map(AsepriteJsonReader::tag)
                .toList();
        List<Slice> slices = meta.get("slices").items().stream()
                .map(AsepriteJsonReader::slice)
                .toList();
        new FrameList(List.of(file.json())).addTo(sheet);

        Optional<Timeline> shifted = Timeline.fromNames(sheet, tags, shiftsTagsItself(meta));
        IntUnaryOperator timelineFrameOf = position ->
                shifted.map(timeline -> timeline.frames().get(position)).orElse(position);
        shifted.ifPresentOrElse(
                timeline -> timeline.addClips(tags, sheet), () -> tags.forEach(tag -> tag.addTo(sheet)));
        boolean ours = meta.get("app").text("").equals("SpriteStage");
        Slice.applyAll(
                slices.stream()
                        .map(slice -> ours && onlyCarriesPivot(slice, sheet)
                                ? new Slice(slice.name(), slice.keys(), false)
                                : slice)
                        .toList(),
                timelineFrameOf,
                sheet);
        addMarks(meta, timelineFrameOf, sheet);
        StatedScale.read(file.json(), sheet);
        sheet.changeEngineData(data -> data.withUnkept(unkept(meta)));
    }

    /** Whether it is the slice that our own export adds, over each frame's whole canvas, where no box can carry the pivot. */
    private static boolean onlyCarriesPivot(Slice slice, SheetBuilder sheet) {
        return slice.name().matches(Slice.PIVOT + "(-\\d+)?")
                && slice.keys().stream()
                        .allMatch(key -> key.pivot() != null
                                && key.frame() >= 0
                                && key.frame() < sheet.size()
                                && key.bounds()
                                        .equals(Box.of(
                                                sheet.frame(key.frame()).art().bounds())));
    }

    private static List<String> unkept(JsonValue meta) {
        List<String> unkept = new ArrayList<>();
        if (meta.get("slices").items().stream()
                .flatMap(slice -> slice.get("keys").items().stream())
                .anyMatch(key -> key.get("center").isPresent())) {
            unkept.add(Unkept.CENTRES);
        }
        if (Stream.of("frameTags", "layers", "slices")
                .flatMap(list -> meta.get(list).items().stream())
                .anyMatch(item ->
                        item.get("data").isPresent() || item.get("properties").isPresent())) {
            unkept.add(Unkept.USER_DATA);
        }
        return unkept;
    }

    private static void addMarks(JsonValue meta, IntUnaryOperator timelineFrameOf, SheetBuilder sheet) {
        Map<Integer, List<String>> userData = new HashMap<>();
        for (JsonValue layer : meta.get("layers").items()) {
            for (JsonValue cel : layer.get("cels").items()) {
                int frame = cel.get("frame").integer();
                String text = cel.get("data").text("");
                if (!text.isEmpty()) {
                    userData.computeIfAbsent(frame, unused -> new ArrayList<>()).add(text);
                }
            }
        }
        for (int position = 0; position < sheet.size(); position++) {
            for (String text : userData.getOrDefault(timelineFrameOf.applyAsInt(position), List.of())) {
                sheet.addMarks(position, text);
            }
        }
    }

    private static Tag tag(JsonValue item) {
        String name = item.get("name").text("");
        JsonValue tag = item.called("tag " + Text.quote(name));
        String direction = tag.get("direction").text("forward").toLowerCase(Locale.ROOT);
        if (!Set.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw tag.get("direction").expected("forward, reverse, pingpong or pingpong_reverse");
        }
        return new Tag(
                name,
                tag.get("from").integer(),
                tag.get("to").integer(),
                direction.endsWith("reverse"),
                direction.startsWith("pingpong"),
                tag.get("repeat").integer(0));
    }

    private static Slice slice(JsonValue item) {
        String name = item.get("name").text("");
        return new Slice(
                name,
                item.called("slice " + Text.quote(name)).get("keys").items().stream()
                        .map(AsepriteJsonReader::key)
                        .toList());
    }

    private static Slice.Key key(JsonValue key) {
        JsonValue bounds = key.get("bounds");
        return new Slice.Key(
                key.get("frame").integer(0),
                new Box(
                        bounds.get("x").number(),
                        bounds.get("y").number(),
                        bounds.get("w").number(),
                        bounds.get("h").number()),
                key.get("pivot")
                        .ifPresent(pivot -> new Point(
                                pivot.get("x").number(), pivot.get("y").number())));
    }

    /** Before 1.2.35, Aseprite moved the tags up when it dropped empty frames. */
    private static boolean shiftsTagsItself(JsonValue meta) {
        Matcher version = VERSION.matcher(meta.get("version").text(""));
        if (!meta.get("app").text("").contains("aseprite") || !version.lookingAt()) {
            return false;
        }
        int minor = Integer.parseInt(version.group(1));
        return minor < 2 || (minor == 2 && Integer.parseInt(requireNonNullElse(version.group(2), "0")) < 35);
    }
}

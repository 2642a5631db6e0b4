package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import spritestage.format.frames.FolderReader;
import spritestage.format.limit.Limit;
import spritestage.format.packed.FolderListings;
import spritestage.format.packed.Region;
import spritestage.format.read.SheetBuilder;
import spritestage.format.write.ShapeDataJson;
import spritestage.format.write.Sidecar;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.GameValue;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;

/** Parses a {@code NAME.clips.json}, and refuses one that is damaged, past a limit or from a later release. It passes over fields that it does not know. */
final class ClipsJson {
    private final JsonValue root;
    private final Ids ids = new Ids(1);
    private final Limit.Tally steps;
    private final Limit.Tally marks;
    private final Limit.Tally shapes;

    private ClipsJson(JsonValue root) {
        this.root = root;
        steps = Limit.STEPS.tally(root.file() + ": its clips have");
        marks = Limit.MARKS.tally(root.file() + ": its steps have");
        shapes = Limit.BOXES.tally(root.file() + ": its sprites have");
    }

    static ClipsFile read(Path file) {
        JsonValue root = Json.read(file);
        if (!root.get("format").text("").equals(Sidecar.FORMAT)) {
            throw root.get("format").expected(Text.quote(Sidecar.FORMAT));
        }
        root.version(Sidecar.VERSION);
        return new ClipsJson(root).parse();
    }

    private ClipsFile parse() {
        int count = root.get("sprites").node().size();
        if (count == 0 || count > SheetBuilder.MAX_FRAMES) {
            throw root.get("sprites")
                    .fault("has " + Text.count(count, "sprite") + ", but should have from 1 to 65,536");
        }
        List<Frame> sprites = new ArrayList<>();
        Map<FrameId, ClipsFile.Stored> stored = new HashMap<>();
        for (JsonValue json : root.get("sprites").items()) {
            Frame sprite = sprite(json);
            sprites.add(sprite);
            stored.put(sprite.id(), stored(json, sprite));
        }
        List<Clip> clips = clips(sprites);
        int tickRate = within(root.get("tickRate"), 1, Sheet.MAX_TICK_RATE, Sheet.USUAL_TICK_RATE);
        ClipsFile file = new ClipsFile(
                root.file(),
                ClipsFile.Layout.DATA_FILE,
                new Sheet(Frames.of(sprites), clips, SheetPivot.BOTTOM_CENTRE, 0, ids.next(), tickRate),
                within(root.get("columns"), 1, ImageLimits.MAX_SIDE, 0),
                stored);
        return file.withLayout(layout(file));
    }

    /** The first release did not name the format, so for its files the pictures beside them tell. */
    private ClipsFile.Layout layout(ClipsFile file) {
        if (file.stored().values().stream().allMatch(sprite -> sprite.page() != null)) {
            return ClipsFile.Layout.PAGES;
        }
        if (file.columns() > 0) {
            return ClipsFile.Layout.GRID;
        }
        String export = root.get("export").text("");
        FolderListings folders = new FolderListings();
        Predicate<String> isBeside = name -> folders.beside(file.path(), name).isPresent();
        if (export.isEmpty() ? file.gifNames().stream().anyMatch(isBeside) : export.equals("gif")) {
            return ClipsFile.Layout.GIFS;
        }
        boolean loose = export.isEmpty()
                ? !isBeside.test(file.imageName())
                        && file.spriteNames().stream().anyMatch(isBeside)
                : export.equals(FolderReader.NAME);
        return loose ? ClipsFile.Layout.FRAMES : ClipsFile.Layout.DATA_FILE;
    }

    private Frame sprite(JsonValue json) {
        Progress.stopIfCancelled();
        int[] size = wholes(json.get("size"), 2);
        if (size[0] < 1 || size[1] < 1 || !ImageLimits.allows(size[0], size[1])) {
            throw json.get("size").expected("a size that a frame can have");
        }
        shapes.add((long) json.get("boxes").node().size()
                + json.get("points").node().size());
        json.get("boxValues").fields(ClipsJson::value);
        return new Frame(
                ids.frame(),
                json.get("name").text(),
                Art.blank(size[0], size[1]),
                point(json.get("pivot")),
                json.get("boxes").fields(ClipsJson::box),
                json.get("points").fields(ClipsJson::point),
                ShapeDataJson.read(json));
    }

    private static ClipsFile.Stored stored(JsonValue json, Frame sprite) {
        String page = json.get("page").ifPresent(JsonValue::text);
        Region region = null;
        if (page != null) {
            Rect trim = rect(json.get("trim"));
            Region.Turn turn = json.get("rotated").flag(false) ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
            region = new Region(
                    sprite.name(),
                    Region.storedFor(rect(json.get("area")), turn),
                    turn,
                    new Region.Placement(
                            trim.x(),
                            trim.y(),
                            sprite.art().width(),
                            sprite.art().height()));
        }
        return new ClipsFile.Stored(
                json.get("checksum").ifPresent(JsonValue::text),
                json.get("visible").ifPresent(ClipsJson::rect),
                page,
                region);
    }

    private List<Clip> clips(List<Frame> sprites) {
        if (!root.get("clips").isPresent()) {
            throw root.get("clips").expected("a list");
        }
        List<JsonValue> items = root.get("clips").items();
        Map<String, ClipId> named = new HashMap<>();
        for (JsonValue item : items) {
            if (named.put(name(item.get("name")), ids.clip()) != null) {
                throw item.get("name").expected("a name that no other clip has");
            }
        }
        return items.stream().map(item -> clip(item, sprites, named)).toList();
    }

    private Clip clip(JsonValue json, List<Frame> sprites, Map<String, ClipId> named) {
        Progress.stopIfCancelled();
        steps.add(json.get("steps").node().size());
        List<JsonValue> items = json.get("steps").items();
        if (items.isEmpty()) {
            throw json.get("steps").expected("a list of at least one step");
        }
        List<Step> own = new ArrayList<>();
        for (JsonValue item : items) {
            Frame sprite = sprites.get(within(item.get("sprite"), 0, sprites.size() - 1));
            own.add(new Step(ids.step(), sprite.id(), time(item)).withEvents(marks(item, own.size(), items.size())));
        }
        JsonValue next = json.get("next");
        if (next.isPresent() && !named.containsKey(next.text())) {
            throw next.expected("the name of a clip");
        }
        String name = json.get("name").text();
        return new Clip(
                requireNonNull(named.get(name)),
                name,
                json.get("loop").choice(LoopMode.class),
                json.get("passes").ifPresent(passes -> within(passes, 1, Clip.MAX_PASSES)),
                1,
                own,
                null,
                within(json.get("loopFrom"), 0, own.size() - 1, 0),
                next.isPresent() ? named.get(next.text()) : null);
    }

    /** A clip's speed can take an exact time out of a step's range. A whole time that strays from it was set by hand. */
    private static double time(JsonValue step) {
        int ms = within(step.get("ms"), 1, Step.MAX_MS);
        double exact = Math.max(1, Math.min(Step.MAX_MS, step.get("exactMs").number(ms)));
        return Math.abs(exact - ms) <= 1 ? exact : ms;
    }

    /** {@code marks} has the names, and {@code events} the same marks in full. */
    private List<Mark> marks(JsonValue step, int position, int stepCount) {
        Map<String, Mark> named = new LinkedHashMap<>();
        step.get("marks").items().forEach(name -> named.put(name.text(), new Mark(name.text())));
        for (JsonValue event : step.get("events").items()) {
            String name = event.get("name").text();
            int last = within(event.get("through"), position, stepCount - 1, position - 1);
            named.put(name, new Mark(name, event.get("value").ifPresent(ClipsJson::value), last - position + 1));
        }
        marks.add(named.size());
        return List.copyOf(named.values());
    }

    private static GameValue value(JsonValue json) {
        if (json.node().toString().length() > GameValue.LONGEST) {
            throw json.fault("is longer than the limit of 4,096 characters");
        }
        return GameValue.of(json.node());
    }

    private static String name(JsonValue json) {
        if (json.text().isBlank()) {
            throw json.expected("a name");
        }
        return json.text();
    }

    private static Point point(JsonValue json) {
        double[] parts = json.numbers(2);
        return new Point(parts[0], parts[1]);
    }

    private static Box box(JsonValue json) {
        double[] parts = json.numbers(4);
        if (parts[2] < 0 || parts[3] < 0) {
            throw json.expected("a box whose size is not negative");
        }
        return new Box(parts[0], parts[1], parts[2], parts[3]);
    }

    private static Rect rect(JsonValue json) {
        int[] parts = wholes(json, 4);
        if (Arrays.stream(parts).anyMatch(part -> part < 0 || part > ImageLimits.MAX_SIDE)) {
            throw json.expected("an area of an image");
        }
        return new Rect(parts[0], parts[1], parts[2], parts[3]);
    }

    private static int[] wholes(JsonValue json, int count) {
        json.numbers(count);
        return json.items().stream().mapToInt(JsonValue::integer).toArray();
    }

    private static int within(JsonValue json, int least, int most, int absent) {
        return json.isPresent() ? within(json, least, most) : absent;
    }

    private static int within(JsonValue json, int least, int most) {
        if (json.integer() < least || json.integer() > most) {
            throw json.expected("from " + least + " to " + most);
        }
        return json.integer();
    }
}

package spritestage.project;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.format.limit.Limit;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.program.ProgramKind;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;
import spritestage.sheet.Drawing;
import spritestage.sheet.Fingerprint;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Step;

/** A source as a project stores it: where it is, how to read it, and what it gave last time. */
public final class SourceJson {

    private SourceJson() {}

    static ObjectNode write(Source source, Path folder) {
        ObjectNode json = Json.object().put("path", relative(source.path(), folder));
        json.set("options", options(source.options(), folder));
        json.put("clipsFile", source.options().clipsFile());
        if (source.isProgram()) {
            json.put("program", source.reading().format());
        }
        ArrayNode frames = json.putArray("frames");
        for (Frame frame : source.frames()) {
            Art art = frame.art();
            ObjectNode stored = SheetJson.frame(frame)
                    .put("width", art.width())
                    .put("height", art.height())
                    .put("sha256", art.sha256())
                    .put("sketch", art.fingerprint().sketch());
            art.drawing().ifPresent(drawing -> stored.set("drawing", drawing(drawing)));
            if (source.isProgram() && !art.isAbsent()) {
                Arrays.stream(Plane.values())
                        .filter(plane -> plane == Plane.COLOUR || art.maps().get(plane) != null)
                        .forEach(plane -> stored.withObjectProperty("png")
                                .put(
                                        Choices.name(plane),
                                        Base64.getEncoder().encodeToString(Png.encode(art.canvas(plane)))));
            }
            frames.add(stored);
        }
        json.putArray("clips")
                .addAll(source.clips().stream().map(SheetJson::clip).toList());
        return json;
    }

    static Source read(JsonValue json, Path folder) {
        Path path = json.get("path").path(folder);
        Limit.Tally pixels = Limit.PIXELS.tally(json.file() + ": the frames that it keeps have");
        Frames frames = Frames.of(json.get("frames").items().stream()
                .map(frame -> SheetJson.frame(frame, art(frame, pixels)))
                .toList());
        // A project that does not say was saved before clips files were read, and its edits are to the sheet alone.
        return new Source(
                path,
                options(json.get("options"), folder)
                        .withClipsFile(json.get("clipsFile").flag(false)),
                frames,
                SheetJson.clips(json.get("clips"), frames),
                Source.Reading.notYet(
                        path,
                        json.get("program").isPresent()
                                ? Choices.name(json.get("program").choice(ProgramKind.class))
                                : ""));
    }

    private static Art art(JsonValue frame, Limit.Tally pixels) {
        int width = frame.get("width").integer();
        int height = frame.get("height").integer();
        if (width < 1 || height < 1 || !ImageLimits.allows(width, height)) {
            throw frame.fault("has a size that no frame can have");
        }
        if (frame.get("png").isPresent()) {
            pixels.add((long) width * height);
            Function<Plane, @Nullable Pixels> plane =
                    one -> frame.get("png").get(Choices.name(one)).ifPresent(png -> picture(png, width, height));
            return Art.of(
                    picture(frame.get("png").get(Choices.name(Plane.COLOUR)), width, height),
                    new Maps(plane.apply(Plane.NORMAL), plane.apply(Plane.EMISSIVE)));
        }
        if (!isBase64(frame.get("sketch"), 64)) {
            throw frame.get("sketch").expected("64 bytes in base 64");
        }
        return Art.absent(
                width,
                height,
                new Fingerprint(frame.get("sha256").text(), frame.get("sketch").text()),
                frame.get("drawing").ifPresent(SourceJson::drawing));
    }

    private static boolean isBase64(JsonValue text, int bytes) {
        try {
            return Base64.getDecoder().decode(text.text()).length == bytes;
        } catch (IllegalArgumentException notBase64) {
            return false;
        }
    }

    private static Pixels picture(JsonValue png, int width, int height) {
        try {
            Pixels picture = Png.decode(
                    png.file() + ": " + png.place(), Base64.getDecoder().decode(png.text()));
            if (picture.width() == width && picture.height() == height) {
                return picture;
            }
        } catch (IllegalArgumentException notBase64) {
            throw png.expected("a PNG in base 64");
        }
        throw png.expected("a PNG of " + Text.size(width, height));
    }

    private static ObjectNode drawing(Drawing drawing) {
        Rect area = drawing.area();
        return Json.object()
                .<ObjectNode>set("area", Json.numbers(area.x(), area.y(), area.width(), area.height()))
                .put("pixels", drawing.pixels())
                .put("pattern", drawing.pattern())
                .put("outline", drawing.outline())
                .put("sketch", drawing.sketch());
    }

    private static Drawing drawing(JsonValue json) {
        double[] area = json.get("area").numbers(4);
        if (!isBase64(json.get("sketch"), 67)) {
            throw json.get("sketch").expected("67 bytes in base 64");
        }
        return new Drawing(
                new Rect((int) area[0], (int) area[1], (int) area[2], (int) area[3]),
                json.get("pixels").text(),
                json.get("pattern").text(),
                json.get("outline").text(),
                json.get("sketch").text());
    }

    public static ObjectNode options(ImportOptions options, Path folder) {
        ObjectNode json = Json.object()
                .put("key", options.key().toString())
                .put("groupByName", options.groupByName())
                .put("duration", options.durationMs())
                .put("repair", options.repair());
        if (!options.grid().equals(GridOptions.DEFAULT)) {
            json.set("grid", grid(options.grid()));
        }
        Optional.ofNullable(options.recipe()).ifPresent(recipe -> json.set("pixelate", RecipeJson.write(recipe)));
        options.layers()
                .forEach((name, shown) -> json.withObjectProperty("layers").put(name, shown));
        Optional.ofNullable(options.like()).ifPresent(project -> json.put("like", relative(project, folder)));
        if (options.maps() != MapUse.GREEN_UP) {
            json.put("maps", Choices.name(options.maps()));
        }
        options.only().forEach(name -> json.withArrayProperty("only").add(name));
        options.located()
                .forEach((name, file) -> json.withObjectProperty("located").put(name, relative(file, folder)));
        return json;
    }

    public static ImportOptions options(JsonValue json, Path folder) {
        return new ImportOptions(
                requireNonNullElse(json.get("grid").ifPresent(SourceJson::grid), GridOptions.DEFAULT),
                ColourKey.parse(json.get("key").text("auto")),
                json.get("groupByName").flag(false),
                json.get("duration").integer(Step.DEFAULT_MS),
                json.get("repair").flag(false),
                json.get("layers").fields(shown -> shown.flag(true)),
                json.get("only").items().stream()
                        .map(name -> {
                            name.path(folder);
                            return name.text();
                        })
                        .toList(),
                json.get("located").fields(file -> file.path(folder)),
                json.get("pixelate").ifPresent(RecipeJson::read),
                true,
                json.get("like").ifPresent(project -> project.path(folder)),
                json.get("maps").isPresent() ? json.get("maps").choice(MapUse.class) : MapUse.GREEN_UP);
    }

    private static ObjectNode grid(GridOptions grid) {
        ObjectNode json = Json.object();
        if (grid.cut() instanceof GridOptions.CellSize size) {
            json.set("cell", Json.numbers(size.width(), size.height()));
        } else if (grid.cut() instanceof GridOptions.CellCount count) {
            json.set("count", Json.numbers(count.columns(), count.rows()));
        } else if (grid.cut() instanceof GridOptions.Islands) {
            json.put("islands", true);
        }
        json.set("margin", gap(grid.margin()));
        json.set("spacing", gap(grid.spacing()));
        grid.rowOrder().forEach(direction -> json.withArrayProperty("rowOrder").add(direction.toString()));
        return json.put("clips", Choices.name(grid.clips()))
                .put("character", grid.character())
                .put("skipEmpty", grid.skipEmpty())
                .put("keepPartCells", grid.keepPartCells());
    }

    private static GridOptions grid(JsonValue json) {
        GridOptions.Cut cut = json.get("islands").flag(false) ? new GridOptions.Islands() : new GridOptions.Detected();
        if (json.get("cell").isPresent()) {
            double[] size = json.get("cell").numbers(2);
            cut = new GridOptions.CellSize((int) size[0], (int) size[1]);
        } else if (json.get("count").isPresent()) {
            double[] count = json.get("count").numbers(2);
            cut = new GridOptions.CellCount((int) count[0], (int) count[1]);
        }
        return new GridOptions(
                cut,
                json.get("margin").ifPresent(SourceJson::gap),
                json.get("spacing").ifPresent(SourceJson::gap),
                json.get("clips").isPresent()
                        ? json.get("clips").choice(GridOptions.ClipLayout.class)
                        : GridOptions.ClipLayout.ALL,
                json.get("rowOrder").items().stream()
                        .map(row -> row.choice(Direction.class))
                        .toList(),
                json.get("character").integer(1),
                json.get("skipEmpty").flag(false),
                json.get("keepPartCells").flag(false));
    }

    /** One number stands for both axes. */
    private static JsonNode gap(@Nullable Gap gap) {
        if (gap == null) {
            return NullNode.getInstance();
        }
        return gap.x() == gap.y() ? Json.number(gap.x()) : Json.numbers(gap.x(), gap.y());
    }

    private static Gap gap(JsonValue json) {
        if (!json.node().isArray()) {
            return Gap.of(json.integer());
        }
        double[] both = json.numbers(2);
        return new Gap((int) both[0], (int) both[1]);
    }

    /** With forward slashes on every system. Art on another drive has no relative path, and keeps its whole one. */
    public static String relative(Path file, Path folder) {
        Path whole = FileNames.real(file);
        String path = (Objects.equals(whole.getRoot(), folder.getRoot()) ? folder.relativize(whole) : whole).toString();
        return path.isEmpty() ? "." : path.replace(File.separatorChar, '/');
    }
}

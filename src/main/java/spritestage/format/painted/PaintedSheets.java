package spritestage.format.painted;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Problem;

/** Reads the sheets that a module painted, from the scratch folder of its run. */
public final class PaintedSheets {
    private static final String RESULT = "painted.json";

    private PaintedSheets() {}

    /** {@code used} is told of each of the project's files that the module reached, even if it then failed. */
    public static List<Imported> read(
            Path module, Path out, ImportOptions options, Consumer<Path> used, Progress progress) {
        if (!Files.exists(out.resolve(RESULT))) {
            throw UserException.in(module, "ended before its sheet was painted. Take out whatever makes it exit.");
        }
        JsonValue result = Json.read(out.resolve(RESULT));
        result.get("files").items().forEach(file -> used.accept(file.path(out)));
        JsonValue error = result.get("error");
        if (error.isPresent()) {
            String line =
                    error.get("line").isPresent() ? "line " + error.get("line").integer() + ": " : "";
            throw UserException.in(
                    requireNonNullElse(error.get("file").ifPresent(file -> file.path(out)), module),
                    line
                            + StringUtils.stripEnd(
                                    Text.oneLine(StringUtils.abbreviate(
                                            error.get("message").text(), 500)),
                                    ".")
                            + ". Mend it there.");
        }
        List<JsonValue> sheets = result.get("sheets").items();
        if (sheets.isEmpty()) {
            throw UserException.in(
                    module,
                    "paints nothing. Open the module that calls definePixelTexture as it loads, or open the sheet's own image.");
        }
        List<Imported> read = new ArrayList<>();
        for (JsonValue sheet : sheets) {
            // Clips that have no name of their own are named after this.
            SheetBuilder builder = new SheetBuilder(
                    sheets.size() == 1
                            ? module
                            : module.resolveSibling(
                                    FileNames.safe(sheet.get("name").text()) + "." + FileNames.extension(module)),
                    options,
                    progress);
            add(sheet, texture(module, sheet, out.resolve(read.size() + ".rgba")), builder);
            Optional.ofNullable(options.key().colour()).ifPresent(builder::keyOut);
            read.add(builder.build(""));
        }
        read.set(
                0,
                read.get(0)
                        .withProblems(Stream.concat(
                                        result.get("warnings").items().stream().map(JsonValue::text),
                                        Stream.of(
                                                        "It has frames of its own, so the options that cut an image into a grid were not used.")
                                                .filter(unused ->
                                                        !options.grid().equals(GridOptions.DEFAULT)))
                                .map(warning -> Problem.warning(FileNames.name(module) + ": " + warning))
                                .toList()));
        return read;
    }

    private static Pixels texture(Path module, JsonValue sheet, Path file) {
        double[] size = sheet.get("size").numbers(2);
        ImageLimits.check(module + ": its texture", (long) size[0], (long) size[1]);
        IntBuffer rgba = ByteBuffer.wrap(BoundedFiles.bytes(file, Pictures.MAX_MEGABYTES))
                .asIntBuffer();
        return Pixels.paint(
                (int) size[0],
                (int) size[1],
                (x, y) -> Integer.rotateRight(rgba.get(y * (int) size[0] + x), Byte.SIZE));
    }

    private static void add(JsonValue sheet, Pixels texture, SheetBuilder builder) {
        int width = sheet.get("width").integer();
        int height = sheet.get("height").integer();
        int columns = sheet.get("columns").integer();
        long count = (long) columns * sheet.get("rows").integer();
        builder.expectFrames(count);
        for (int i = 0; i < count; i++) {
            builder.addFrame(
                    sheet.get("name").text() + "_" + i,
                    Art.cut(texture, new Rect(i % columns * width, i / columns * height, width, height)));
        }
        builder.setColumns(columns);
        for (JsonValue clip : sheet.get("clips").items()) {
            List<Integer> frames =
                    clip.get("frames").items().stream().map(JsonValue::integer).toList();
            Map<Integer, List<String>> marks = clip.get("marks").items().stream()
                    .collect(Collectors.groupingBy(
                            mark -> mark.get("step").integer(),
                            Collectors.mapping(mark -> mark.get("mark").text(), Collectors.toList())));
            builder.addMarkedClip(
                    clip.get("name").text(),
                    frames,
                    Collections.nCopies(
                            frames.size(),
                            clip.get("ms").integer(builder.options().durationMs())),
                    clip.get("loop").choice(LoopMode.class),
                    marks);
        }
    }
}

package spritestage.program;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.Programs;
import spritestage.message.Message;
import spritestage.message.Remedy;

/**
 * All that would be run to make one source's art.
 *
 * @param folder where it runs
 * @param command in which {@link #OUT} stands for a new scratch folder
 * @param inputs the files that it is known to read, before it has run
 */
public record ArtProgram(
        Path file, ProgramKind kind, Path folder, List<String> command, List<Path> inputs, Duration timeLimit) {
    public static final String OUT = "{out}";

    private static final Duration SCRIPT_LIMIT = Duration.ofSeconds(20);
    private static final List<String> PXL_PLACES =
            List.of("node_modules/pxl-pixelart/bin/pxl.js", "node_modules/pxl/bin/pxl.js", "pxl/bin/pxl.js");
    private static final Pattern INCLUDE =
            Pattern.compile("\\binclude\\(\\s*[\"'`]([^\"'`\\\\*?<>|:\\p{Cntrl}]+)[\"'`]");
    private static final int MOST_INPUTS = 1000;

    /** Only looks at files. */
    public static ArtProgram of(Path given, ProgramKind kind, ProgramTools tools) {
        Path file = FileNames.target(given);
        Path folder = FileNames.folder(file);
        return switch (kind) {
            case PXL ->
                new ArtProgram(
                        file,
                        kind,
                        folder,
                        List.of(
                                tools.node(),
                                pxl(file, tools).toString(),
                                "build",
                                file.toString(),
                                "--out",
                                OUT,
                                "--no-preview"),
                        included(file),
                        SCRIPT_LIMIT);
            case PAINTED -> {
                Path project = around(folder)
                        .filter(each -> Files.exists(each.resolve("package.json")))
                        .findFirst()
                        .orElse(folder);
                yield new ArtProgram(
                        file, kind, project, Painter.command(file, project, tools), List.of(file), SCRIPT_LIMIT);
            }
            case COMMAND -> {
                CommandFile read = CommandFile.read(file);
                yield new ArtProgram(file, kind, folder, read.command(), read.inputs(), read.timeLimit());
            }
        };
    }

    /** The command and its folder, as a person is asked about them. */
    public String describe() {
        return "In " + folder + ": " + Programs.line(command);
    }

    private static Path pxl(Path file, ProgramTools tools) {
        Stream<Path> named =
                Stream.ofNullable(tools.pxl()).flatMap(place -> Stream.of(place, place.resolve("bin/pxl.js")));
        return Stream.concat(
                        around(FileNames.folder(file))
                                .flatMap(folder -> PXL_PLACES.stream().map(folder::resolve)),
                        named)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new NotRunException(
                        new Message(
                                file + ": needs pxl, which was not found"
                                        + (tools.pxl() == null ? "" : " at " + tools.pxl())
                                        + ". Install the package pxl-pixelart in the project, or say where your copy of pxl is.",
                                Remedy.LOCATE_PXL),
                        null));
    }

    /** The file, and those that it brings in by name. */
    private static List<Path> included(Path file) {
        List<Path> files = new ArrayList<>(List.of(file));
        for (int i = 0; i < files.size() && files.size() < MOST_INPUTS; i++) {
            Path each = files.get(i);
            INCLUDE.matcher(Files.isRegularFile(each) ? BoundedFiles.text(each) : "")
                    .results()
                    .map(include -> each.resolveSibling(include.group(1)).normalize())
                    .limit(MOST_INPUTS)
                    .filter(other -> !files.contains(other))
                    .forEach(files::add);
        }
        return List.copyOf(files);
    }

    private static Stream<Path> around(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent);
    }
}

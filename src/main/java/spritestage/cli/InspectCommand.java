package spritestage.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.inspect.Inspection;
import spritestage.app.inspect.InspectionJson;
import spritestage.format.options.Grid;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Plane;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/** Says what is in each sheet. */
@Command(
        name = "inspect",
        description = "Says what is in each sheet.",
        footer = {"%nExample:", "  spritestage inspect --json hero.json walk.png"})
final class InspectCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            arity = "1..*",
            description = "A project, a sheet, or a folder of frames or strips.")
    private List<String> files = List.of();

    @Option(names = "--json", order = 1, description = "Print one JSON object on a line for each file.")
    private boolean json;

    @Mixin
    private ImportFlags importFlags;

    @Spec
    private Model.CommandSpec spec;

    InspectCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {

        boolean failed = false;
        for (String file : files) {
            Inspection inspection = json ? InspectionJson.withinLimit(inspect(file)) : inspect(file);
            if (json) {
                InspectionJson.write(inspection, RemedyFlags::added, terminal.out());
            } else if (inspection.format() != null) {
                describe(inspection).forEach(terminal::result);
            }
            inspection.problems().stream()
                    .filter(problem -> !json || problem.isError())
                    .forEach(problem -> terminal.say(
                            Choices.name(problem.severity()) + ": " + RemedyFlags.added(problem.asMessage())));
            failed |= inspection.problems().stream().anyMatch(Problem::isError);
        }
        return failed ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private Inspection inspect(String file) {
        try {
            return Inspection.of(file, importFlags.read(List.of(Path.of(file)), terminal), terminal.folders());
        } catch (InvalidPathException e) {
            return Inspection.failed(file, UserException.badPath(e));
        } catch (UserException e) {
            if (Boolean.TRUE.equals(spec.findOption("--verbose").getValue())) {
                e.printStackTrace(terminal.err());
            }
            return Inspection.failed(file, e);
        }
    }

    private static List<String> describe(Inspection inspection) {
        Sheet sheet = inspection.sheet();
        List<String> sizes = sheet.frames().stream()
                .map(frame -> Text.size(frame.art().width(), frame.art().height()))
                .distinct()
                .limit(2)
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add(inspection.file() + ": " + inspection.format() + ", "
                + Text.count(sheet.frames().size(), "frame") + " of "
                + (sizes.size() == 1 ? sizes.get(0) : "mixed sizes") + ", "
                + Text.count(sheet.clips().size(), "clip"));
        Grid grid = inspection.grid();
        if (grid != null) {
            lines.add("  " + Text.count(grid.columns(), "column") + " by " + Text.count(grid.rows(), "row")
                    + ", margin " + grid.margin() + ", spacing " + grid.spacing() + ", key "
                    + requireNonNullElse(inspection.key(), "none"));
        }
        Stream.of(Plane.NORMAL, Plane.EMISSIVE).forEach(plane -> {
            long mapped = sheet.frames().stream()
                    .filter(frame -> frame.art().plane(plane).width() > 0)
                    .count();
            if (mapped > 0) {
                lines.add("  " + Choices.name(plane) + " map on " + Text.count(mapped, "frame"));
            }
        });
        int width = sheet.clips().stream()
                .mapToInt(clip -> clip.name().length())
                .map(length -> Math.min(length, 40))
                .max()
                .orElse(0);
        for (Clip clip : sheet.clips()) {
            Integer passes = clip.passes();
            List<String> marks = clip.marks();
            lines.add("  " + clip.name()
                    + " ".repeat(Math.max(0, width - clip.name().length())) + "  "
                    + Text.count(clip.steps().size(), "step")
                    + ", " + Choices.name(clip.loop())
                    + (passes == null || clip.loop() == LoopMode.ONCE ? "" : " ×" + passes)
                    + (clip.loopFrom() == 0 ? "" : " from step " + clip.loopFrom()) + ", "
                    + Math.round(new Playback(clip).durationMs()) + " ms"
                    + sheet.findClip(passes == null ? null : clip.next())
                            .map(next -> ", then " + Text.quote(next.name()))
                            .orElse("")
                    + (marks.isEmpty() ? "" : ", marks " + Text.quoteAll(marks)));
        }
        return lines;
    }
}

package spritestage.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.build.Build;
import spritestage.app.build.BuildReport;
import spritestage.app.build.WorkspaceWatch;
import spritestage.app.output.GuardedWriter;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;

/** Exports a workspace's sheets. */
@Command(
        name = "build",
        description = "Exports the sheets of a workspace that have changed, to each of its targets.",
        footer = {"%nExample:", "  spritestage build art --check --strict"})
final class BuildCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "The workspace's folder. Default: this one.")
    private Path folder = Path.of(".");

    @Option(names = "--check", order = 1, description = "Write nothing, and fail if anything is out of date.")
    private boolean check;

    @Option(
            names = "--strict",
            order = 2,
            description = "Write nothing, and fail, if a source has a problem, even a warning.")
    private boolean strict;

    @Option(names = "--watch", order = 3, description = "Keep running, and build again whenever a file changes.")
    private boolean watch;

    @Option(
            names = "--json",
            order = 4,
            description = "Print the names of the sheets that were built, unchanged and failed.")
    private boolean json;

    @Option(names = "--force", order = 5, description = "Replace another project's source art, or files of your own.")
    private boolean force;

    @Mixin
    private RunFlag runFlag;

    BuildCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Workspace workspace = WorkspaceFile.read(folder);
        if (watch) {
            keepBuilding(workspace.folder());
        }
        return watch || succeeded(build(workspace)) ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Runs until the program is stopped. A failure leaves the last good exports where they are. */
    private void keepBuilding(Path home) {
        WorkspaceWatch files = new WorkspaceWatch(home);
        try {
            while (true) {
                try {
                    files.watchAlso(build(WorkspaceFile.read(home)).inputs());
                } catch (UserException e) {
                    Progress.stopIfCancelled();
                    terminal.error(e);
                }
                terminal.requireResultsWritten();
                terminal.say("Watching " + home + " for changes. Ctrl+C stops.");
                files.awaitChange();
            }
        } catch (CancellationException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private BuildReport build(Workspace workspace) {
        if (workspace.targets().isEmpty()) {
            throw UserException.in(
                    workspace.file(), "has no targets, so there is nothing to build. Add one there, or in the editor.");
        }
        BuildReport report = Interrupts.cancelling(
                "Each folder holds whole exports, old or new.",
                () -> new Build(
                                workspace,
                                terminal.folders(),
                                GuardedWriter.of(terminal.folders()),
                                new Build.Options(check, strict, file -> force, runFlag.programs(terminal)),
                                terminal.waits())
                        .run());
        if (report.sheets().isEmpty()) {
            throw UserException.in(
                    workspace.file(), "takes in no sheets. Put some in its folder, or change its patterns.");
        }
        sayProblems(report);
        List<String> changed = check || report.wrote() ? names(report.having(BuildReport.State.CHANGED)) : List.of();
        List<String> failed = names(report.having(BuildReport.State.BROKEN));
        List<String> unchanged = names(report.having(BuildReport.State.UNCHANGED));
        List<String> waiting = names(report.having(BuildReport.State.WAITING));
        if (json) {
            ObjectNode lists = Json.object();
            lists.set("built", Json.texts(changed));
            lists.set("unchanged", Json.texts(unchanged));
            lists.set("waiting", Json.texts(waiting));
            terminal.out().println(lists.set("failed", Json.texts(failed)).toString());
        } else {
            changed.forEach(terminal::result);
        }
        if (!report.removed().isEmpty()) {
            terminal.say((check ? "An earlier build left " : "Removed what an earlier build left: ")
                    + FileNames.quoteAll(report.removed()) + ".");
        }
        terminal.say(
                !check && !report.wrote()
                        ? "error: Nothing was written, since there are problems. Put them right, or leave out --strict."
                        : Text.count(changed.size(), "sheet") + (check ? " out of date, " : " built, ")
                                + unchanged.size() + " unchanged"
                                + (waiting.isEmpty() ? "" : ", " + waiting.size() + " waiting for their atlas")
                                + (failed.isEmpty() ? "." : ", " + failed.size() + " failed."));
        return report;
    }

    /** What has been said of a sheet before is not said again until it changes, and what is true of many is said once. */
    private void sayProblems(BuildReport report) {
        Map<String, List<String>> notes = new LinkedHashMap<>();
        int quiet = 0;
        for (BuildReport.Outcome sheet : report.sheets()) {
            if (sheet.state() == BuildReport.State.BROKEN) {
                sheet.problems()
                        .forEach(problem -> terminal.error(new UserException(
                                problem.lines().map(Message::of).toList(), null)));
            } else if (strict || sheet.state() != BuildReport.State.UNCHANGED) {
                sheet.problems()
                        .forEach(problem -> terminal.warn(
                                problem.startsWith(sheet.member().path())
                                        ? problem
                                        : sheet.member().name() + ": " + problem));
                sheet.notes().stream()
                        .filter(note -> report.wrote())
                        .forEach(note -> notes.computeIfAbsent(note, unused -> new ArrayList<>())
                                .add(sheet.member().name()));
            } else {
                quiet += sheet.problems().isEmpty() ? 0 : 1;
            }
        }
        notes.forEach((note, names) -> terminal.say(Text.quoteAll(names) + ": " + note));
        report.warnings().forEach(terminal::warn);
        if (quiet > 0) {
            terminal.warn("There are warnings about " + Text.count(quiet, "unchanged sheet")
                    + ", which --check --strict lists.");
        }
        report.errors().forEach(error -> terminal.error(new UserException(error)));
    }

    private boolean succeeded(BuildReport report) {
        return !report.hasFailed() && !(check && report.isOutOfDate()) && !report.refused();
    }

    private static List<String> names(List<BuildReport.Outcome> sheets) {
        return sheets.stream().map(sheet -> sheet.member().name()).toList();
    }
}

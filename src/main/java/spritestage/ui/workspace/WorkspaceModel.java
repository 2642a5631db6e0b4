package spritestage.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import spritestage.app.build.Build;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Member;
import spritestage.app.build.WorkspaceWatch;
import spritestage.app.build.Workspaces;
import spritestage.app.output.GuardedWriter;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.ui.services.Background;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** An open workspace: what its last check found, which is checked again whenever its files change. */
final class WorkspaceModel {
    private final Services services;
    private final Path folder;
    private final Runnable changed;
    private @Nullable Workspace workspace;
    private List<BuildReport.Outcome> sheets = List.of();
    private List<String> problems = List.of();
    private boolean checked;
    private boolean hasLeftOvers;
    private boolean building;
    private boolean closed;
    private Background.@Nullable Job job;

    /** Counts the checks, so that the outcome of one that was overtaken is dropped. */
    private int turn;

    private record Checked(WorkspaceWatch watch, @Nullable BuildReport report, List<String> problems) {}

    WorkspaceModel(Services services, Path folder, Runnable changed) {
        this.services = services;
        this.folder = folder;
        this.changed = changed;
    }

    /** Nothing while its file cannot be read. */
    Optional<Workspace> workspace() {
        return Optional.ofNullable(workspace);
    }

    List<BuildReport.Outcome> sheets() {
        return sheets;
    }

    /** Those of no one sheet. */
    List<String> problems() {
        return problems;
    }

    /** False while the sheets are only listed. */
    boolean isChecked() {
        return checked;
    }

    boolean hasLeftOvers() {
        return hasLeftOvers;
    }

    boolean isBuilding() {
        return building;
    }

    /** What the check is doing, while it runs. */
    Optional<Background.Job> job() {
        return Optional.ofNullable(job);
    }

    void check() {
        int own = stop();
        if (closed) {
            return;
        }
        job = services.background()
                .start(
                        progress -> look(own, progress),
                        found -> {
                            if (own == turn) {
                                take(found);
                            }
                        },
                        services.failure("The workspace cannot be checked"));
        changed.run();
    }

    void change(UnaryOperator<Workspace> edit) {
        change(edit, this::check);
    }

    void change(UnaryOperator<Workspace> edit, Runnable then) {
        services.background()
                .write(
                        () -> {
                            Workspaces.change(folder, edit);
                            return true;
                        },
                        done -> then.run(),
                        services.failure("The workspace was not changed"));
    }

    void build(Set<Path> agreed, Consumer<BuildReport> done) {
        stop();
        building = true;
        changed.run();
        GuardedWrites writes = new GuardedWrites(services);
        GuardedWriter writer = writes.writer();
        services.background()
                .run(
                        "Building",
                        progress -> new Build(
                                        WorkspaceFile.read(folder),
                                        services.folders(),
                                        writer,
                                        new Build.Options(false, false, agreed::contains, services.programs()),
                                        progress)
                                .run(),
                        done,
                        writes.asking(agreed, all -> build(all, done), services.failure("The build stopped")),
                        () -> {
                            building = false;
                            check();
                        });
    }

    void close() {
        closed = true;
        stop();
    }

    private int stop() {
        job().ifPresent(Background.Job::cancel);
        job = null;
        return ++turn;
    }

    private Checked look(int own, Progress progress) {
        WorkspaceWatch watch = new WorkspaceWatch(folder);
        try {
            Workspace read = WorkspaceFile.read(folder);
            BuildReport report = new Build(
                            read, services.folders(), new GuardedWriter(List.of()), Build.Options.CHECK, progress)
                    .run(members -> Platform.runLater(() -> {
                        if (own == turn) {
                            list(read, members);
                        }
                    }));
            watch.watchAlso(report.inputs());
            return new Checked(
                    watch,
                    report,
                    Stream.concat(report.errors().stream(), report.warnings().stream())
                            .toList());
        } catch (UserException e) {
            return new Checked(watch, null, List.of(e.getMessage()));
        }
    }

    /** The first check takes a while, and the gallery need not wait for it. */
    private void list(Workspace read, List<Member> members) {
        workspace = read;
        sheets = checked
                ? sheets
                : members.stream()
                        .map(member -> new BuildReport.Outcome(
                                member, BuildReport.State.UNCHANGED, List.of(), List.of(), "", member.like()))
                        .toList();
        changed.run();
    }

    private void take(Checked found) {
        BuildReport report = found.report;
        workspace = report == null ? null : report.workspace();
        sheets = report == null ? List.of() : report.sheets();
        hasLeftOvers = report != null && !report.removed().isEmpty();
        problems = found.problems;
        checked = true;
        int own = turn;
        job = services.background()
                .start(
                        progress -> {
                            found.watch.awaitChange();
                            return true;
                        },
                        woken -> {
                            if (own == turn) {
                                check();
                            }
                        },
                        services.failure("The workspace cannot be watched"));
        changed.run();
    }
}

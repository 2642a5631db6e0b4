package spritestage.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Member;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;

/** A workspace's tab: a gallery that can be searched, and the button that builds it. */
public final class WorkspaceController {
    private final Services services;
    private final Path folder;
    private final Supplier<List<String>> unsaved;
    private final Actions actions = new Actions();
    private final WorkspaceModel model;
    private final BorderPane view;
    private final Gallery gallery;
    private final SidePanel side;
    private Filter filter = Filter.ALL;

    @FXML
    private TextField search;

    @FXML
    private SegmentedButton filters;

    @FXML
    private Label summary;

    @FXML
    private Button targets;

    @FXML
    private ListView<List<BuildReport.Outcome>> rows;

    @FXML
    private Label empty;

    private enum Filter {
        ALL("All"),
        PROBLEMS("Problems"),
        OUT_OF_DATE("Out of Date");

        final String title;

        Filter(String title) {
            this.title = title;
        }

        boolean passes(BuildReport.Outcome sheet) {
            return switch (this) {
                case ALL -> true;
                case PROBLEMS -> !sheet.problems().isEmpty();
                case OUT_OF_DATE ->
                    sheet.state() == BuildReport.State.CHANGED || sheet.state() == BuildReport.State.WAITING;
            };
        }
    }

    /** {@code unsaved} names those of its sheets that are open with edits. */
    public WorkspaceController(
            Services services, Path folder, Consumer<Member> opener, Supplier<List<String>> unsaved) {
        this.services = services;
        this.folder = folder;
        this.unsaved = unsaved;
        model = new WorkspaceModel(services, folder, this::refresh);
        view = (BorderPane) services.load("workspace", this);
        side = new SidePanel(services, model, opener);
        gallery = new Gallery(rows, services.background(), this::status, opener, this::refresh);
        view.setRight(side.view());
        search.textProperty().addListener((property, was, now) -> refresh());
        new Choice<>(filters, List.of(Filter.values()), one -> one.title, chosen -> {
                    filter = chosen;
                    refresh();
                })
                .show(filter);
        actions.on(Command.SELECT_ALL, gallery::selectAll);
        actions.on(Command.FIND_CLIP, search::requestFocus).titled(() -> "Find Sheet");
        actions.on(Command.RELOAD, model::check);
        actions.on(Command.BUILD, this::build)
                .when(() -> !model.isBuilding() && model.workspace().isPresent());
        model.check();
    }

    public Region view() {
        return view;
    }

    public Path folder() {
        return folder;
    }

    public String name() {
        return FileNames.name(folder);
    }

    public Actions actions() {
        return actions;
    }

    public void close() {
        model.close();
    }

    /** Asks first for a target if there is none, and about edits that a build would not see. */
    public void build() {
        model.workspace().filter(unused -> !model.isBuilding()).ifPresent(workspace -> {
            if (workspace.targets().isEmpty()) {
                new TargetsDialog(
                                services,
                                workspace,
                                chosen -> model.change(
                                        now -> now.withTargets(chosen),
                                        chosen.isEmpty() ? model::check : this::buildSaved))
                        .show("Save and Build");
            } else {
                buildSaved();
            }
        });
    }

    private void buildSaved() {
        Runnable build = () -> model.build(Set.of(), this::report);
        if (unsaved.get().isEmpty()) {
            build.run();
        } else {
            services.modals()
                    .ask(
                            "Build without your unsaved edits?",
                            "A build reads what is saved, and there are unsaved edits to "
                                    + Text.quoteAll(unsaved.get()) + ".",
                            Modals.Option.CANCEL,
                            Modals.Option.main("Build", build));
        }
    }

    @FXML
    void editTargets() {
        model.workspace()
                .ifPresent(workspace -> new TargetsDialog(
                                services, workspace, chosen -> model.change(now -> now.withTargets(chosen)))
                        .show("Save"));
    }

    private void report(BuildReport report) {
        List<String> broken = report.having(BuildReport.State.BROKEN).stream()
                .map(sheet -> sheet.member().name())
                .toList();
        int unchanged = report.having(BuildReport.State.UNCHANGED).size();
        String done =
                "Built " + Text.count(report.having(BuildReport.State.CHANGED).size(), "sheet")
                        + (unchanged > 0 ? ", and " + unchanged + " had not changed." : ".")
                        + (report.removed().isEmpty()
                                ? ""
                                : " Removed " + Text.count(report.removed().size(), "old file") + ".");
        services.status()
                .accept(
                        report.hasFailed()
                                ? done
                                : String.join(
                                        " ",
                                        Stream.concat(Stream.of(done), report.warnings().stream())
                                                .toList()));
        if (report.hasFailed()) {
            services.modals()
                    .tell(
                            "Not everything was built",
                            String.join(
                                    "\n\n",
                                    Stream.concat(
                                                    broken.isEmpty()
                                                            ? Stream.empty()
                                                            : Stream.of(
                                                                    Text.quoteAll(broken)
                                                                            + " cannot be built, and what was exported before has been left. Select a sheet under Problems to see why."),
                                                    report.errors().stream())
                                            .toList()));
        }
    }

    private void refresh() {
        List<String> words =
                List.of(search.getText().strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        gallery.show(model.sheets().stream()
                .filter(filter::passes)
                .filter(sheet -> words.stream()
                        .allMatch(
                                (sheet.member().name() + " " + sheet.member().path()).toLowerCase(Locale.ROOT)
                                        ::contains))
                .toList());
        side.show(gallery.selection());
        targets.setDisable(model.workspace().isEmpty());
        empty.setText(
                !model.sheets().isEmpty()
                        ? "No sheet matches."
                        : !model.isChecked()
                                ? "Looking for sheets…"
                                : model.workspace().isEmpty()
                                        ? "The workspace's file cannot be read. The panel on the right says why."
                                        : "There are no sheets here yet.\nPut some into " + folder
                                                + ", or add them from the library.");
        summary.textProperty().unbind();
        if (model.isChecked() || model.job().isEmpty()) {
            summary.setText(summary());
        } else {
            Background.Job job = model.job().orElseThrow();
            summary.textProperty()
                    .bind(job.activity().concat(job.fraction().multiply(100).asString(" %.0f%%")));
        }
        services.commands().refresh();
    }

    private String summary() {
        long problems = model.sheets().stream().filter(Filter.PROBLEMS::passes).count();
        long stale = model.sheets().stream().filter(Filter.OUT_OF_DATE::passes).count();
        boolean builds = model.workspace()
                .filter(workspace -> !workspace.targets().isEmpty())
                .isPresent();
        return Text.count(model.sheets().size(), "sheet")
                + (problems > 0 ? " · " + problems + " with problems" : "")
                + (!builds
                        ? ""
                        : stale > 0
                                ? " · " + stale + " out of date"
                                : model.hasLeftOvers()
                                        ? " · old exports to clear away"
                                        : model.problems().isEmpty()
                                                        && model.sheets().stream()
                                                                .noneMatch(sheet ->
                                                                        sheet.state() == BuildReport.State.BROKEN)
                                                ? " · up to date"
                                                : "");
    }

    private Gallery.Status status(BuildReport.Outcome sheet) {
        Path like = sheet.leader();
        boolean stale = Filter.OUT_OF_DATE.passes(sheet);
        if (sheet.state() == BuildReport.State.BROKEN) {
            return new Gallery.Status("Cannot be built", "danger");
        }
        if (!sheet.problems().isEmpty()) {
            return new Gallery.Status(Text.count(sheet.problems().size(), "warning"), "warning");
        }
        String kind = like != null
                ? "Follows " + FileNames.stem(like)
                : sheet.member().isProject() ? "Project" : " ";
        return stale
                ? new Gallery.Status(kind.isBlank() ? "Out of date" : kind + ", out of date", "accent")
                : new Gallery.Status(kind, "text-muted");
    }
}

package spritestage.ui.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.app.OthersArt;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.SheetWriter;
import spritestage.io.Choices;
import spritestage.io.FileNames;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Background;
import spritestage.ui.support.Choice;
import spritestage.ui.support.Field;
import spritestage.ui.support.Modals;
import spritestage.ui.support.Services;
import spritestage.ui.support.Views;

/** Shows an export, and what it will lose, before anything is written. Each choice is an edit of the document. */
public final class ExportDialog {
    private final Services services;
    private final EditorModel model;
    private final Region card;
    private final ExportOptions settings;
    private final ExportReport report;
    private final List<Runnable> displays = new ArrayList<>();
    private Runnable close = () -> {};
    private Background.@Nullable Job making;
    private @Nullable Planned planned;
    private boolean waitingToWrite;

    @FXML
    private HBox sides;

    @FXML
    private ListView<String> formats;

    @FXML
    private VBox options;

    @FXML
    private Label complaint;

    @FXML
    private TextField folder;

    @FXML
    private TextField stem;

    @FXML
    private SegmentedButton repeat;

    @FXML
    private Button export;

    /** An export, the files that it would replace, and the projects whose art those are. */
    private record Planned(Export export, List<Path> existing, List<Path> projects) {
        static Planned of(Export export) {
            List<Path> existing = export.existing();
            return new Planned(export, existing, OthersArt.projectsUsing(existing));
        }
    }

    ExportDialog(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        this.card = services.load("export", this);
        this.settings = new ExportOptions(complaint, this::set);
        this.report = new ExportReport(services);
    }

    void show() {
        formats.getItems()
                .setAll(Stream.concat(Exporter.WRITERS.stream().map(SheetWriter::name), Stream.of(Export.AVATAR))
                        .toList());
        formats.setCellFactory(TextFieldListCell.forListView(
                Views.names(name -> Exporter.named(name).map(SheetWriter::title).orElse("Avatar record"))));
        formats.getSelectionModel().select(target().format());
        formats.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, now) ->
                        Optional.ofNullable(now).ifPresent(name -> set(ExportTarget.FORMAT, name)));
        options.getChildren().addAll(0, settings.nodes());
        sides.getChildren().add(report.view());
        stem.setPromptText(model.opened().name());
        bind(folder, () -> target().folder(), text -> set(ExportTarget.FOLDER, absolute(text.strip())));
        bind(stem, () -> target().stem(), text -> set(ExportTarget.STEM, text.strip()));
        Choice<ExportTarget.Repeat> when = new Choice<>(
                repeat,
                List.of(ExportTarget.Repeat.values()),
                ExportDialog::title,
                one -> set(ExportTarget.REPEAT, Choices.name(one)));
        displays.add(() -> when.show(target().repeat()));
        export.disableProperty().bind(complaint.visibleProperty());
        close = services.modals().show(card, this::dismiss);
        formats.requestFocus();
        refresh();
    }

    @FXML
    void dismiss() {
        Optional.ofNullable(making).ifPresent(Background.Job::cancel);
        waitingToWrite = false;
        close.run();
    }

    @FXML
    void chooseFolder() {
        services.picker().folder("Export To").ifPresent(chosen -> set(ExportTarget.FOLDER, chosen.toString()));
    }

    @FXML
    void write() {
        if (target().folder().isEmpty()) {
            chooseFolder();
            waitingToWrite = !target().folder().isEmpty();
        } else if (planned == null) {
            waitingToWrite = true;
        } else {
            confirm(planned, true);
        }
    }

    /** Asks before it replaces another project's art, or files that the person has not seen listed. */
    private void confirm(Planned ready, boolean listed) {
        if (ready.projects.isEmpty() && (listed || ready.existing.isEmpty())) {
            carryOut(ready.export);
            return;
        }
        services.modals()
                .ask(
                        "Replace " + FileNames.quoteAll(ready.existing) + "?",
                        ready.projects.isEmpty()
                                ? "The folder already has them."
                                : "That is the source art of " + FileNames.quoteAll(ready.projects)
                                        + ". Another name or folder would keep it.",
                        Modals.Option.CANCEL,
                        Modals.Option.risky("Replace", () -> carryOut(ready.export)));
    }

    private void carryOut(Export ready) {
        services.background()
                .write(
                        () -> ExportFlow.write(ready),
                        summary -> {
                            close.run();
                            services.status().accept(summary);
                        },
                        report::showUnwritten);
    }

    private void bind(TextField input, Supplier<String> value, Consumer<String> writer) {
        Field field = new Field(input, complaint, writer);
        displays.add(() -> field.show(value.get()));
    }

    private ExportTarget target() {
        return ExportTarget.of(model.document());
    }

    /** A path that is typed is from the project's folder, or the art's. */
    private String absolute(String typed) {
        try {
            String whole = typed.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
            return typed.isEmpty()
                    ? ""
                    : model.opened()
                            .home(services.folders())
                            .resolve(whole)
                            .normalize()
                            .toString();
        } catch (InvalidPathException e) {
            throw new UserException(Text.quote(typed) + " is not a folder's path.", e);
        }
    }

    private void set(String key, String text) {
        model.apply(ExportTarget.set(key, text));
        refresh();
    }

    private void refresh() {
        settings.show(target().format(), model.document().export());
        displays.forEach(Runnable::run);
        Optional.ofNullable(making).ifPresent(Background.Job::cancel);
        planned = null;
        Opened opened = model.opened();
        making = services.background()
                .start(
                        progress -> Planned.of(Export.toTarget(opened, progress)),
                        made -> ifCurrent(opened, () -> present(made)),
                        e -> ifCurrent(opened, () -> report.showUnmade(e)));
        report.await(making);
    }

    /** An outcome for settings that have changed since is dropped. */
    private void ifCurrent(Opened asked, Runnable show) {
        if (asked.document().export().equals(model.document().export())) {
            show.run();
            waitingToWrite = false;
        }
    }

    private void present(Planned made) {
        planned = made;
        report.show(made.export, made.existing);
        if (waitingToWrite) {
            confirm(made, false);
        }
    }

    private static String title(ExportTarget.Repeat when) {
        return switch (when) {
            case NEVER -> "Never";
            case ON_SAVE -> "On each save";
            case ON_ART_CHANGE -> "And when the art changes";
        };
    }
}

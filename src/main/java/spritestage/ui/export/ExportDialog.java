package spritestage.ui.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.export.Export;
import spritestage.app.export.SheetExport;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.edit.SettingEdit;
import spritestage.format.Exporter;
import spritestage.format.write.SheetWriter;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Background;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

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
    private boolean listed;
    private @Nullable Document shown;

    @FXML
    private HBox sides;

    @FXML
    private ListView<String> formats;

    @FXML
    private VBox options;

    @FXML
    private Label optionsHeading;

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

    @FXML
    private MenuButton exports;

    @FXML
    private ComboBox<String> variant;

    /** An export of one version of the document, and what writing it would do. */
    private record Planned(Document of, Export export, GuardedWriter.Plan plan) {}

    ExportDialog(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        this.card = services.load("export", this);
        this.settings = new ExportOptions(complaint, this::set);
        this.report = new ExportReport(services);
    }

    void show() {
        formats.getItems().setAll(ExportTarget.FORMATS);
        formats.setCellFactory(TextFieldListCell.forListView(Views.names(ExportDialog::titleOf)));
        formats.getSelectionModel().select(target().format());
        displays.add(() -> formats.getSelectionModel().select(target().format()));
        displays.add(new ExportChoices(model, exports, variant)::refresh);
        formats.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, now) -> Optional.ofNullable(now)
                        .filter(name -> !name.equals(target().format()))
                        .ifPresent(name -> set(ExportTarget.FORMAT, name)));
        options.getChildren().addAll(settings.nodes());
        sides.getChildren().add(report.view());
        displays.add(() -> stem.setPromptText(
                SheetExport.usualStem(model.opened().name(), model.document().export())));
        bind(folder, ExportTarget.FOLDER);
        bind(stem, ExportTarget.STEM);
        Choice<ExportTarget.Repeat> when = new Choice<>(
                repeat,
                List.of(ExportTarget.Repeat.values()),
                ExportDialog::title,
                one -> set(ExportTarget.REPEAT, Choices.name(one)));
        displays.add(() -> when.show(model.document().export().get(ExportTarget.REPEAT)));
        export.disableProperty().bind(complaint.visibleProperty().or(report.isImpossible()));
        Runnable hide = services.modals().show(card, this::dismiss);
        Runnable stopFollowing = model.open().onChange(change -> refresh());
        close = () -> {
            Optional.ofNullable(making).ifPresent(Background.Job::cancel);
            waitingToWrite = false;
            stopFollowing.run();
            hide.run();
        };
        formats.requestFocus();
        refresh();
    }

    @FXML
    void dismiss() {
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
        }
        if (!target().folder().isEmpty()) {
            listed = planned != null;
            waitingToWrite = true;
            model.open().whenArtIsCurrent(this::writeIfReady);
        }
    }

    /** Asks before it replaces files that the person has not seen listed. */
    private void writeIfReady() {
        Planned ready = planned;
        if (!waitingToWrite || ready == null || model.open().isAwaitingArt()) {
            return;
        }
        waitingToWrite = false;
        if (listed
                || ready.plan.replaced().isEmpty()
                || !ready.plan.protectedFiles().isEmpty()) {
            carryOut(ready.export);
        } else {
            services.modals()
                    .ask(
                            "Replace " + FileNames.quoteAll(ready.plan.replaced()) + "?",
                            "The folder already has them.",
                            Modals.Option.CANCEL,
                            Modals.Option.risky("Replace", this::write));
        }
    }

    private void carryOut(Export ready) {
        new GuardedWrites(services)
                .write(
                        ready.output(),
                        done -> {
                            close.run();
                            services.status().accept(ExportFlow.summary(ready, done));
                        },
                        report::showUnwritten);
    }

    private <T> void bind(TextField input, Setting<T> setting) {
        Field field = new Field(input, complaint, text -> set(setting, text));
        displays.add(
                () -> field.show(setting.type().format(model.document().export().get(setting))));
    }

    private ExportTarget target() {
        return ExportTarget.of(model.document());
    }

    /** Blank text takes the setting away. */
    private void set(Setting<?> setting, String text) {
        model.apply(
                text.isBlank()
                        ? new SettingEdit.ResetExport(List.of(setting))
                        : new SettingEdit.SetExport(ExportTarget.withFolderFrom(
                                model.opened().home(services.folders()),
                                SettingValues.NONE.withTyped(setting, setting.title(), text))));
    }

    private void refresh() {
        settings.show(target().format(), model.document().export());
        displays.forEach(Runnable::run);
        boolean isAvatar = target().format().equals(ExportTarget.AVATAR);
        optionsHeading.setVisible(!isAvatar);
        stem.setDisable(isAvatar);
        Opened opened = model.open().withStatus();
        // A look at the disk that finds nothing new is over at once, and leaves the plan standing.
        if (!model.open().isAwaitingArt() && opened.document().equals(shown)) {
            writeIfReady();
            return;
        }
        Optional.ofNullable(making).ifPresent(Background.Job::cancel);
        planned = null;
        shown = model.open().isAwaitingArt() ? null : opened.document();
        if (shown == null) {
            report.awaitArt();
            return;
        }
        GuardedWriter writer = new GuardedWrites(services).writer();
        making = services.background()
                .start(
                        progress -> {
                            Export made = Export.toTarget(opened, progress);
                            return new Planned(opened.document(), made, writer.plan(made.output()));
                        },
                        this::present,
                        e -> {
                            if (opened.document().equals(shown)) {
                                waitingToWrite = false;
                                report.showUnmade(e);
                            }
                        });
        report.await(making);
    }

    /** An outcome for a document that has changed since is dropped. */
    private void present(Planned made) {
        if (made.of.equals(shown)) {
            planned = made;
            report.show(made.export, made.plan);
            writeIfReady();
        }
    }

    static String titleOf(String format) {
        return Exporter.named(format).map(SheetWriter::title).orElse("Avatar record");
    }

    private static String title(ExportTarget.Repeat when) {
        return switch (when) {
            case NEVER -> "Never";
            case ON_SAVE -> "On each save";
            case ON_ART_CHANGE -> "And when the art changes";
        };
    }
}

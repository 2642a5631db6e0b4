package spritestage.ui.workspace;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.SheetWriter;
import spritestage.message.UserException;
import spritestage.project.workspace.PathPatterns;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.setting.FilePath;
import spritestage.setting.SettingValues;
import spritestage.sheet.Names;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.export.ExportOptions;
import spritestage.ui.services.Services;

/** Edits the list of a workspace's targets. */
final class TargetsDialog {
    private final Services services;
    private final Workspace workspace;
    private final Consumer<List<Target>> saver;
    private final Region card;
    private final ExportOptions settings;
    private final Field folderField;
    private final Field sheetsField;
    private final Field atlasField;
    private Runnable close = () -> {};

    @FXML
    private ListView<Target> list;

    @FXML
    private Button remove;

    @FXML
    private HBox form;

    @FXML
    private ComboBox<SheetWriter> format;

    @FXML
    private TextField folder;

    @FXML
    private TextField sheets;

    @FXML
    private CheckBox variants;

    @FXML
    private CheckBox shared;

    @FXML
    private HBox atlasRow;

    @FXML
    private TextField atlas;

    @FXML
    private VBox options;

    @FXML
    private Label complaint;

    @FXML
    private Button save;

    TargetsDialog(Services services, Workspace workspace, Consumer<List<Target>> saver) {
        this.services = services;
        this.workspace = workspace;
        this.saver = saver;
        card = services.load("targets", this);
        settings = new ExportOptions(
                complaint,
                (setting, text) -> change(target -> target.withSettings(
                        text.isBlank()
                                ? target.settings().without(List.of(setting))
                                : target.settings().withTyped(setting, setting.title(), text))));
        folderField = new Field(folder, complaint, text -> {
            Path typed = new FilePath("a folder's path").require("The folder", text);
            Path whole = ExportTarget.withFolderFrom(
                            workspace.folder(), SettingValues.NONE.with(ExportTarget.FOLDER, Optional.of(typed)))
                    .get(ExportTarget.FOLDER)
                    .orElse(workspace.folder());
            useFolder(whole);
        });
        sheetsField = new Field(
                sheets,
                complaint,
                text -> change(
                        target -> target.withSheets(text.isBlank() ? PathPatterns.ALL : PathPatterns.typed(text))));
        atlasField = new Field(
                atlas,
                complaint,
                text -> change(target -> target.withAtlas(text.isBlank() ? Target.USUAL_ATLAS : text.strip())));
    }

    void show(String saveText) {
        save.setText(saveText);
        options.getChildren().addAll(settings.nodes());
        format.getItems().setAll(Exporter.WRITERS);
        format.setConverter(Views.names(SheetWriter::title));
        format.setOnAction(event -> change(target -> target.withWriter(format.getValue())));
        list.setCellFactory(TextFieldListCell.forListView(Views.names(Target::describe)));
        list.getItems().setAll(workspace.targets());
        list.getSelectionModel().selectedIndexProperty().addListener((property, was, now) -> refresh());
        save.disableProperty().bind(complaint.visibleProperty());
        close = services.modals().show(card, this::dismiss);
        if (list.getItems().isEmpty()) {
            add();
        }
        list.getSelectionModel().selectFirst();
    }

    @FXML
    void dismiss() {
        close.run();
    }

    @FXML
    void save() {
        close.run();
        saver.accept(list.getItems().stream().map(Target::withoutUnusedSettings).toList());
    }

    @FXML
    void add() {
        String free = Names.unique(
                "exported", list.getItems().stream().map(Target::folder).collect(Collectors.toSet()));
        list.getItems().add(new Target(Exporter.WRITERS.get(0), free, null, PathPatterns.ALL, SettingValues.NONE));
        list.getSelectionModel().selectLast();
    }

    @FXML
    void remove() {
        list.getItems().remove(list.getSelectionModel().getSelectedIndex());
        list.getSelectionModel().selectFirst();
        refresh();
    }

    @FXML
    void chooseFolder() {
        try {
            services.picker().folder("Build Into").ifPresent(this::useFolder);
        } catch (UserException e) {
            services.modals().tell("That folder cannot be used", e.getMessage());
        }
    }

    @FXML
    void switchVariants() {
        change(target -> target.withSettings(
                variants.isSelected()
                        ? target.settings().without(List.of(ExportTarget.VARIANT))
                        : target.settings().with(ExportTarget.VARIANT, Optional.empty())));
    }

    @FXML
    void switchAtlas() {
        change(target -> target.withAtlas(shared.isSelected() ? Target.USUAL_ATLAS : null));
    }

    private void useFolder(Path whole) {
        if (whole.equals(workspace.folder())) {
            throw new UserException(
                    "There the exports would lie among the art. Choose another folder, such as one inside it.");
        }
        boolean sameDisk = Objects.equals(whole.getRoot(), workspace.folder().getRoot());
        change(target -> target.withFolder((sameDisk ? workspace.folder().relativize(whole) : whole)
                .toString()
                .replace(File.separatorChar, '/')));
    }

    private void change(UnaryOperator<Target> edit) {
        int position = list.getSelectionModel().getSelectedIndex();
        Target changed = position < 0 ? null : edit.apply(list.getItems().get(position));
        if (changed != null && !changed.equals(list.getItems().get(position))) {
            list.getItems().set(position, changed);
            list.getSelectionModel().select(position);
            refresh();
        }
    }

    private void refresh() {
        int position = list.getSelectionModel().getSelectedIndex();
        form.setVisible(!list.getItems().isEmpty());
        remove.setDisable(position < 0);
        if (position >= 0 && position < list.getItems().size()) {
            Target target = list.getItems().get(position);
            format.setValue(target.writer());
            folderField.show(target.folder());
            sheetsField.show(
                    target.sheets().equals(PathPatterns.ALL)
                            ? ""
                            : target.sheets().toString());
            variants.setSelected(target.hasVariants());
            shared.setSelected(target.atlas() != null);
            shared.setDisable(target.writer().sharing() == SheetWriter.Sharing.NOTHING);
            Views.show(atlasRow, target.atlas() != null);
            atlasField.show(requireNonNullElse(target.atlas(), ""));
            settings.show(target.writer().name(), target.settings());
        }
    }
}

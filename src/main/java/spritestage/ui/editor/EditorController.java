package spritestage.ui.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.ShapeEdit;
import spritestage.message.UserException;
import spritestage.project.recovery.Recovery;
import spritestage.ui.clips.ClipListController;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.command.Commands;
import spritestage.ui.inspector.ClipSection;
import spritestage.ui.inspector.PivotSection;
import spritestage.ui.inspector.ShapeSection;
import spritestage.ui.inspector.StepSection;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.preview.PreviewController;
import spritestage.ui.problems.ProblemsController;
import spritestage.ui.services.Autosave;
import spritestage.ui.services.Services;
import spritestage.ui.sheet.SheetController;
import spritestage.ui.sources.SourceFlow;
import spritestage.ui.sources.SourcesMenu;
import spritestage.ui.stage.CastFlow;
import spritestage.ui.stage.NormalMapDialog;
import spritestage.ui.timeline.TimelineController;

/** Lays out the panels of one document. */
public final class EditorController {
    private final Editing editing;
    private final EditorModel model;
    private final StackPane view;
    private final SourceFlow sources;

    private final Autosave<Opened> autosave;
    private final TimelineController timeline;
    private final Node sheetPanel;

    /** How much of the middle the sheet had before the view filled the window. */
    private double sheetShare;

    @FXML
    private SplitPane columns;

    @FXML
    private SplitPane rows;

    @FXML
    private SplitPane middle;

    @FXML
    private VBox centre;

    @FXML
    private StackPane seat;

    @FXML
    private BorderPane viewing;

    @FXML
    private ScrollPane page;

    @FXML
    private VBox inspector;

    /** Unsaved work is kept in {@code recovery}. */
    public EditorController(Services services, Opened opened, Recovery recovery) {
        editing = Editing.of(services, opened);
        model = editing.model();
        view = new StackPane(editing.load("editor", this));
        sources = new SourceFlow(editing);

        autosave = new Autosave<>(
                services,
                recovery,
                () -> Optional.of(model.opened()).filter(unused -> model.open().isDirty()),
                work -> work.keepIn(recovery));
        model.onAnyChange(autosave::changed);
        timeline = new TimelineController(editing);
        ClipListController clips = new ClipListController(editing);
        SheetController sheet = new SheetController(editing, SourcesMenu.of(editing, sources));
        columns.getItems().add(0, clips.view());
        PreviewController preview = new PreviewController(editing);
        sheetPanel = sheet.view();
        middle.getItems().addAll(sheetPanel, preview.view());
        viewing.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !columns.isVisible()) {
                switchFilling();
            }
        });
        new ViewSwitch(
                        editing,
                        new ViewSwitch.Slot(viewing::setCenter, middle),
                        new ViewSwitch.Slot(this::showPage, inspector),
                        preview)
                .addTo(editing.actions());
        rows.getItems().add(timeline.view());
        centre.getChildren().add(new ProblemsController(editing, sources, new CastFlow(editing)).view());
        Node shapes = new ShapeSection(editing).view();
        inspector
                .getChildren()
                .addAll(
                        new ClipSection(editing).view(),
                        new StepSection(editing).view(),
                        new PivotSection(editing).view(),
                        shapes);
        Stream.of(columns.getItems().get(0), columns.getItems().get(2), timeline.view())
                .forEach(panel -> SplitPane.setResizableWithParent(panel, false));
        Dividers.remember(columns, "columns", services.preferences(), 0.17, 0.785);
        Dividers.remember(rows, "rows", services.preferences(), 0.64);
        Dividers.remember(middle, "middle", services.preferences(), 0.44);
        addActions(editing.actions(), clips, sheet);
        scrollToNewShapes(shapes);
        StepCommands.addTo(editing);
        new CastFlow(editing).addTo(editing.actions());
        editing.actions().on(Command.NORMAL_MAP, () -> new NormalMapDialog(editing, sources::readMaps).show());
        ClipboardCommands.addTo(editing, sources);
        model.onAnyChange(services.commands()::refresh);
    }

    public Region view() {
        return view;
    }

    public Editing editing() {
        return editing;
    }

    public SourceFlow sources() {
        return sources;
    }

    public void focus() {
        timeline.focus();
    }

    /** Stops the document's background work, and drops its recovery data. */
    public void close() {
        editing.player().setInView(false);
        model.open().close();
        editing.cast().close();
        autosave.stop();
        editing.services().gl().forgetArt();
    }

    private void addActions(Actions actions, ClipListController clips, SheetController sheet) {
        actions.on(Command.UNDO, model.open()::undo)
                .when(() -> model.open().undoName().isPresent())
                .titled(() -> "Undo " + model.open().undoName().orElse(""));
        actions.on(Command.REDO, model.open()::redo)
                .when(() -> model.open().redoName().isPresent())
                .titled(() -> "Redo " + model.open().redoName().orElse(""));
        actions.on(Command.SELECT_ALL, () -> {
            if (sheet.hasFocus() || model.selection().lead() == null) {
                model.select(
                        selection -> selection.withFrames(model.sheet().frames().ids()));
            } else {
                model.select(selection -> selection.withSteps(
                        model.selected().clip().orElseThrow().stepIds(), requireNonNull(selection.lead())));
            }
        });
        actions.on(Command.FILL_WINDOW, this::switchFilling).checked(() -> !columns.isVisible());
        actions.on(Command.DELETE, () -> delete(clips.hasFocus()));
    }

    private void showPage(Node content) {
        page.setContent(content);
        page.setVvalue(page.getVmin());
    }

    /** The panels stay where they are, unseen, so their dividers do too. */
    private void switchFilling() {

        columns.setVisible(!columns.isVisible());
        (columns.isVisible() ? seat : view).getChildren().add(viewing);
        if (columns.isVisible()) {
            middle.getItems().add(0, sheetPanel);
            middle.setDividerPosition(0, sheetShare);
        } else {
            sheetShare = middle.getDividerPositions()[0];
            middle.getItems().remove(sheetPanel);
        }
        requireNonNullElse(viewing.lookup("#stage-canvas"), requireNonNullElse(viewing.lookup("#canvas"), view))
                .requestFocus();
    }

    /** In a small window, the fields of a box or a point that was just drawn lie below the fold. */
    private void scrollToNewShapes(Node section) {
        model.open().onChange(change -> {
            if (change instanceof OpenDocument.Edited edited
                    && edited.edit() instanceof ShapeEdit
                    && section.getScene() != null
                    && model.selected().shape().isPresent()) {
                Platform.runLater(() -> {
                    page.layout();
                    page.setVvalue(page.getVmax());
                });
            }
        });
    }

    /** Deletes the most particular thing that is selected. */
    private void delete(boolean inClipList) {
        Commands commands = editing.services().commands();
        String mark = model.selection().mark();
        if (inClipList) {
            commands.run(Command.DELETE_CLIP);
        } else if (mark != null) {
            model.applyToClip(clip -> new MarkEdit.RemoveMark(
                    clip, requireNonNull(model.selection().lead()), mark));
        } else if (model.selected().shape().isPresent()) {
            commands.run(Command.DELETE_SHAPE);
        } else if (model.selection().frames().isEmpty()) {
            commands.run(Command.REMOVE_STEPS);
        } else {
            throw new UserException(
                    "Frames belong to the art, which SpriteStage never changes. Select steps in the timeline to remove them from a clip.");
        }
    }
}

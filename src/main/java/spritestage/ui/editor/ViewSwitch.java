package spritestage.ui.editor;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import spritestage.app.export.Render;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.View;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.files.PictureFlow;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.preview.PreviewController;
import spritestage.ui.stage.StageController;
import spritestage.ui.stage.StageInspector;

/** Swaps the sheet and the Flat preview for the stage, and the inspector's two pages. Each is made when it is first shown. */
final class ViewSwitch {
    private static final Map<View, Command> COMMANDS = Map.of(
            View.FLAT,
            Command.VIEW_FLAT,
            View.LIT,
            Command.VIEW_LIT,
            View.SORTING,
            Command.VIEW_SORTING,
            View.CROWD,
            Command.VIEW_CROWD);

    private final Editing editing;
    private final EditorModel model;
    private final Slot middle;
    private final Slot inspector;
    private final PreviewController preview;
    private final BooleanProperty stagePage = new SimpleBooleanProperty();
    private @Nullable StageController stage;
    private @Nullable StageInspector settings;

    /** A place in the layout, and what it holds while the sheet is being edited. */
    record Slot(Consumer<Node> place, Node usual) {}

    ViewSwitch(Editing editing, Slot middle, Slot inspector, PreviewController preview) {
        this.editing = editing;
        this.model = editing.model();
        this.middle = middle;
        this.inspector = inspector;
        this.preview = preview;
    }

    void addTo(Actions actions) {
        ObjectProperty<View> view = model.modes().view;
        COMMANDS.forEach((own, command) -> actions.on(command, () -> show(own)).checked(() -> view.get() == own));
        actions.on(Command.SHEET_PAGE, () -> stagePage.set(false)).checked(() -> !stagePage.get());
        actions.on(Command.STAGE_PAGE, () -> stagePage.set(true)).checked(stagePage::get);
        actions.on(Command.ZOOM_IN, () -> zoom(1));
        actions.on(Command.ZOOM_OUT, () -> zoom(-1));
        actions.on(Command.ZOOM_TO_FIT, () -> zoom(0));
        actions.on(Command.KEEP_VIEW, () -> model.apply(model.camera().keeping()))
                .when(model.camera()::isMoved);
        actions.on(
                        Command.SAVE_PICTURE,
                        () -> new PictureFlow(editing.services(), model)
                                .save(shot(), editing.cast().files().inputs()))
                .when(() -> model.selected().leadPose().isPresent());
        view.addListener((property, was, now) -> {
            middle.place.accept(now == View.FLAT ? middle.usual : stage().view());
            stagePage.set(now != View.FLAT);
        });
        model.on(
                () -> editing.cast().selected().ifPresent(member -> stagePage.set(true)),
                EditorChange.Aspect.SELECTED_MEMBER);
        stagePage.addListener(
                (property, was, now) -> inspector.place.accept(now ? settings().view() : inspector.usual));
    }

    private void show(View view) {
        model.modes().view.set(view);
        if (view != View.FLAT) {
            Platform.runLater(stage()::focus);
        }
    }

    private void zoom(int direction) {
        IntConsumer zoom = model.stage().view() == View.FLAT ? preview::zoom : stage()::zoom;
        zoom.accept(direction);
    }

    private Shot shot() {
        Optional<Shot> staged = model.stage().view() == View.FLAT ? Optional.empty() : stage().shot();
        return staged.orElseGet(() -> Render.of(
                        model.opened(),
                        new Render.Request(
                                View.FLAT,
                                model.selected().clip().map(Clip::name).orElse(null),
                                editing.player().timeMs(),
                                null,
                                SettingValues.NONE),
                        editing.cast().surroundings())
                .first());
    }

    private StageController stage() {
        stage = stage != null ? stage : new StageController(editing);
        return stage;
    }

    private StageInspector settings() {
        settings = settings != null ? settings : new StageInspector(editing);
        return settings;
    }
}

package spritestage.ui.workshop;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.character.Design;
import spritestage.character.RandomLook;
import spritestage.io.files.FileNames;
import spritestage.project.recovery.Recovery;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;

/** The workshop's tab: the figure on the left, and one page of controls on the right. */
public final class Workshop {
    private final Services services;
    private final WorkshopFlow.Host host;
    private final Runnable used;
    private final DesignModel model;
    private final CharacterSaving saving;
    private final LookPage look;
    private final Actions actions = new Actions();
    private final Region view;
    private final Random random = new Random();

    /** The check of every frame waits until the changes pause, so that it does not slow them. */
    private final PauseTransition fitCheck = new PauseTransition(Duration.millis(600));

    private Page page;
    private Controls controls;
    private Object layout = "";

    @FXML
    private SegmentedButton pages;

    @FXML
    private ScrollPane scroll;

    @FXML
    private Surface figure;

    @FXML
    private Surface facings;

    @FXML
    private Surface keys;

    @FXML
    private Region timeline;

    @FXML
    private Button play;

    @FXML
    private Label hint;

    @FXML
    private Label warning;

    @FXML
    private Label complaint;

    @FXML
    private TextField name;

    @FXML
    private Button folder;

    @FXML
    private Button shuffle;

    Workshop(
            Services services,
            WorkshopFlow.Host host,
            Design design,
            String called,
            @Nullable Recovery left,
            Runnable used) {
        this.used = used;
        this.services = services;
        this.host = host;
        model = new DesignModel(design);
        view = services.load("workshop", this);
        name.setText(called);
        saving = new CharacterSaving(services, host, model, name::getText, left);
        look = new LookPage(model, services, new WorkshopFlow(services, host)::edit);
        page = look;
        controls = new Controls(model, services.modals(), complaint);
        Latest<BoxModel, Boolean> fitting = new Latest<>(services, Baker::fits, fits -> Views.show(warning, !fits));
        fitCheck.setOnFinished(event -> fitting.want(model.history().current().boxModel()));
        Views.show(warning, false);
        // The page comes first, since it says what the others show.
        model.onChange(this::refresh);
        FigureView large = new FigureView(figure, model, services, complaint::setText);
        new FacingStrip(facings, model, large, services);
        new KeyTimeline(keys, model, large, services);
        new Choice<>(
                        pages,
                        List.of(
                                look,
                                new EmotesPage(model, services),
                                new PartsPage(model),
                                new PosesPage(model),
                                new AnimationsPage(model),
                                new CameraPage()),
                        Page::title,
                        this::turnTo)
                .show(page);
        name.textProperty().addListener((property, was, now) -> model.announce());
        actions.on(Command.UNDO, model::undo)
                .when(() -> model.history().undoName().isPresent())
                .titled(() -> "Undo " + model.history().undoName().orElse(""));
        actions.on(Command.REDO, model::redo)
                .when(() -> model.history().redoName().isPresent())
                .titled(() -> "Redo " + model.history().redoName().orElse(""));
        actions.on(Command.SAVE, () -> saving.save(skin -> {}));
        play.setOnAction(event -> {
            if (model.isPlaying()) {
                model.stopOn(large.frame());
            } else {
                model.play();
            }
        });
        model.announce();
    }

    public Region view() {
        return view;
    }

    public Actions actions() {
        return actions;
    }

    public String name() {
        return name.getText();
    }

    public Path skin() {
        return saving.skin();
    }

    public boolean isDirty() {
        return saving.isDirty();
    }

    /** The listener runs now, and after each change. */
    public void onChange(Runnable listener) {
        model.onChange(listener);
        listener.run();
    }

    public void beforeClosing(Runnable then) {
        saving.beforeClosing(then);
    }

    public void close() {
        saving.close();
    }

    @FXML
    void shuffle() {
        Design start = model.history().current();
        RandomLook dice = new RandomLook(look.locks(), random);
        shuffle.setDisable(true);
        services.background()
                .start(
                        progress -> dice.draw(start),
                        drawn -> controls.edit("Random", now -> now.equals(start) ? drawn : now),
                        e -> complaint.setText(e.getMessage()),
                        () -> shuffle.setDisable(false));
    }

    @FXML
    void chooseFolder() {
        services.picker().folder("Choose the Folder of Your Characters").ifPresent(chosen -> {
            saving.moveTo(chosen);
            model.announce();
        });
    }

    @FXML
    void use() {
        saving.save(skin -> host.use(this, skin, used));
    }

    private void turnTo(Page chosen) {
        page = chosen;
        complaint.setText("");
        scroll.setVvalue(0);
        model.select("");
        model.play();
    }

    private void refresh() {
        Design design = model.design();
        Object needed = List.of(page, design.skeleton().id(), page.layout(design));
        if (!needed.equals(layout)) {
            layout = needed;
            controls = new Controls(model, services.modals(), complaint);
            model.show(page.build(controls, design));
            replaceControls(controls.view());
        }
        controls.show();
        hint.setText(model.subject().hint());
        Views.show(timeline, model.subject().keys() != null);
        play.setGraphic(new FontIcon(model.isPlaying() ? Feather.PAUSE : Feather.PLAY));
        folder.setText(
                saving.folder().equals(services.folders().characters())
                        ? "My characters"
                        : FileNames.name(saving.folder()));
        folder.setTooltip(Views.tooltip("It is saved in " + saving.folder()
                + ". The characters of one folder share their bodies, animations and camera."));
        fitCheck.playFromStart();
        services.commands().refresh();
    }

    /** The keyboard stays with the control that takes the place of the one that had it. */
    private void replaceControls(Region fresh) {
        Optional<String> focused =
                Optional.ofNullable(scroll.getScene()).map(Scene::getFocusOwner).map(Node::getId);
        scroll.setContent(fresh);
        focused.map(id -> fresh.lookup("#" + id)).ifPresent(Node::requestFocus);
    }
}

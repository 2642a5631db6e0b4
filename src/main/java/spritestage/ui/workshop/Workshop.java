package spritestage.ui.workshop;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.UnsavedArt;
import spritestage.character.CharacterFiles;
import spritestage.character.Design;
import spritestage.character.RandomLook;
import spritestage.io.files.FileNames;
import spritestage.project.recovery.Recovery;
import spritestage.project.recovery.WorkshopRecovery;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Autosave;
import spritestage.ui.services.Services;

/** The workshop's dialog. It changes no file: the finished character is written as a new one, and handed on. */
public final class Workshop {
    private final Services services;
    private final WorkshopRecovery start;
    private final boolean recovered;
    private final Taker done;
    private final Autosave<WorkshopRecovery> autosave;
    private final DesignModel model;
    private final Random random = new Random();
    private final List<Page> pages;
    private Page page;
    private Form form;
    private boolean used;
    private Object layout = "";
    private Runnable close = () -> {};

    @FXML
    private SegmentedButton tabs;

    @FXML
    private ScrollPane controls;

    @FXML
    private Surface turntable;

    @FXML
    private Label warning;

    @FXML
    private Label complaint;

    @FXML
    private TextField name;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    /** Gets the skin that was written, and runs {@code taken} once a document holds it. Until then it can be recovered. */
    @FunctionalInterface
    public interface Taker {
        void take(Path skin, Runnable taken);
    }

    private Workshop(Services services, WorkshopRecovery start, Design design, @Nullable Recovery left, Taker done) {
        this.services = services;
        this.start = start;
        this.recovered = left != null;
        this.done = done;
        model = new DesignModel(design);
        Recovery recovery = left != null
                ? left
                : WorkshopRecovery.newRecovery(services.folders().recovery());
        autosave = new Autosave<>(services, recovery, this::unused, character -> character.keepIn(recovery));
        pages = List.of(
                new LookPage(model),
                new PartsPage(model),
                new PosesPage(model),
                new AnimationsPage(model),
                new CameraPage(model));
        page = pages.get(0);
        form = new Form(model, services.modals(), new Label());
    }

    public static void create(Services services, Taker done) {
        open(
                services,
                () -> new WorkshopRecovery(
                        CharacterFiles.sample(CharacterFiles.SAMPLES.get(0), Path.of("hero" + CharacterFiles.SKIN)),
                        "hero",
                        false),
                null,
                done);
    }

    public static void edit(Services services, Path skin, Taker done) {
        open(services, () -> new WorkshopRecovery(CharacterFiles.read(skin), FileNames.stem(skin), true), null, done);
    }

    public static void recover(Services services, WorkshopRecovery.Found found, Taker done) {
        open(services, found::character, found.recovery(), done);
    }

    private static void open(
            Services services, Supplier<WorkshopRecovery> reader, @Nullable Recovery left, Taker done) {
        services.background()
                .run(
                        "Opening the workshop",
                        progress -> {
                            WorkshopRecovery character = reader.get();
                            return Map.entry(character, Design.of(character.characterFiles()));
                        },
                        read -> new Workshop(services, read.getKey(), read.getValue(), left, done).show(),
                        services.failure("The character cannot be opened"));
    }

    /** The work that would be lost if the workshop closed now. */
    private Optional<WorkshopRecovery> unused() {
        CharacterFiles characterFiles = model.history().current().characterFiles();
        return Optional.of(new WorkshopRecovery(characterFiles, name.getText(), start.replacesSkin()))
                .filter(work -> recovered || !characterFiles.equals(start.characterFiles()));
    }

    private void show() {
        Region card = services.load("workshop", this);
        name.setText(start.name());
        name.textProperty().addListener((property, was, now) -> autosave.changed());
        model.onChange(autosave::changed);
        new Choice<>(tabs, pages, Page::title, chosen -> {
                    page = chosen;
                    complaint.setText("");
                    controls.setVvalue(0);
                    model.announce();
                })
                .show(page);
        model.onChange(this::refresh);
        refresh();
        new Turntable(turntable, warning, model, services);
        model.announce();
        close = services.modals().show(card, this::dismiss);
        // A field that is done with gives the focus to the window, so the keys are heard there.
        Scene scene = card.getScene();
        EventHandler<KeyEvent> keys =
                event -> Map.of(Command.UNDO, undo, Command.REDO, redo).forEach((command, button) -> {
                    if (!(event.getTarget() instanceof TextInputControl) && command.matches(event)) {
                        button.fire();
                    }
                });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys);
        card.sceneProperty().addListener((property, was, now) -> scene.removeEventFilter(KeyEvent.KEY_PRESSED, keys));
    }

    private void refresh() {
        used = false;
        Design design = model.design();
        Object needed = List.of(page, design.boxModel().skeleton().id(), page.layout(design));
        if (!needed.equals(layout)) {
            layout = needed;
            form = new Form(model, services.modals(), complaint);
            page.build(form, design);
            replaceControls(form.view());
        }
        form.show();
        offer(undo, "Undo", model.history().undoName());
        offer(redo, "Redo", model.history().redoName());
    }

    /** The keyboard stays with the control that takes the place of the one that had it. */
    private void replaceControls(Region fresh) {
        Optional<String> focused = Optional.ofNullable(controls.getScene())
                .map(Scene::getFocusOwner)
                .map(Node::getId);
        controls.setContent(fresh);
        focused.map(id -> fresh.lookup("#" + id)).ifPresent(Node::requestFocus);
    }

    private static void offer(Button button, String verb, Optional<String> edit) {
        button.setDisable(edit.isEmpty());
        button.setTooltip(Views.tooltip(verb + edit.map(text -> " " + text).orElse("")));
    }

    @FXML
    void undo() {
        complaint.setText("");
        model.undo();
    }

    @FXML
    void redo() {
        complaint.setText("");
        model.redo();
    }

    @FXML
    void shuffle() {
        form.edit(
                "Random",
                design -> Design.of(RandomLook.draw(
                        design.characterFiles(), design.boxModel().skeleton(), random)));
    }

    @FXML
    void dismiss() {
        Runnable discard = () -> {
            autosave.stop();
            close.run();
        };
        if (unused().isEmpty()) {
            discard.run();
        } else {
            services.modals()
                    .ask(
                            "Discard your changes to this character?",
                            "They have not been used yet.",
                            Modals.Option.other("Keep Working", () -> {}),
                            Modals.Option.risky("Discard", discard));
        }
    }

    @FXML
    void use() {
        if (used) {
            return;
        }
        used = true;
        CharacterFiles characterFiles = model.design().characterFiles();
        String stem = name.getText().isBlank() ? "hero" : name.getText().strip();
        controls.getScene().getRoot().requestFocus();
        autosave.keep();
        services.background()
                .write(
                        () -> UnsavedArt.character(services.folders(), stem, characterFiles),
                        skin -> {
                            // A new character's document is in front before the workshop goes, so that no click reaches
                            // another.
                            if (start.replacesSkin()) {
                                close.run();
                            }
                            done.take(skin, () -> {
                                autosave.stop();
                                close.run();
                            });
                        },
                        e -> {
                            used = false;
                            services.failure("The character cannot be written").accept(e);
                        });
    }
}

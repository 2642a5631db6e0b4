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
import spritestage.app.Loan;
import spritestage.io.FileNames;
import spritestage.paperdoll.Design;
import spritestage.paperdoll.Kit;
import spritestage.paperdoll.Lottery;
import spritestage.project.Recovery;
import spritestage.project.UnusedCharacter;
import spritestage.ui.support.Autosave;
import spritestage.ui.support.Choice;
import spritestage.ui.support.Command;
import spritestage.ui.support.Modals;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** The workshop's dialog. It changes no file: the finished character is written as a new one, and handed on. */
public final class Workshop {
    private final Services services;
    private final UnusedCharacter start;
    private final boolean recovered;
    private final Taker done;
    private final Autosave<UnusedCharacter> autosave;
    private final Bench bench;
    private final Random random = new Random();
    private final List<Page> pages;
    private Page page;
    private Form form;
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

    private Workshop(Services services, UnusedCharacter start, Design design, @Nullable Recovery left, Taker done) {
        this.services = services;
        this.start = start;
        this.recovered = left != null;
        this.done = done;
        bench = new Bench(design);
        Recovery recovery = left != null
                ? left
                : UnusedCharacter.newRecovery(services.folders().recovery());
        autosave = new Autosave<>(services, recovery, this::unused, character -> character.keepIn(recovery));
        pages = List.of(
                new LookPage(bench),
                new PartsPage(bench),
                new PosesPage(bench),
                new AnimationsPage(bench),
                new CameraPage(bench));
        page = pages.get(0);
        form = new Form(bench, services.modals(), new Label());
    }

    public static void create(Services services, Taker done) {
        open(
                services,
                () -> new UnusedCharacter(Kit.sample(Kit.SAMPLES.get(0), Path.of("hero" + Kit.SKIN)), "hero", false),
                null,
                done);
    }

    public static void edit(Services services, Path skin, Taker done) {
        open(services, () -> new UnusedCharacter(Kit.read(skin), FileNames.stem(skin), true), null, done);
    }

    public static void recover(Services services, UnusedCharacter.Found found, Taker done) {
        open(services, found::character, found.recovery(), done);
    }

    private static void open(Services services, Supplier<UnusedCharacter> reader, @Nullable Recovery left, Taker done) {
        services.background()
                .run(
                        "Opening the workshop",
                        progress -> {
                            UnusedCharacter character = reader.get();
                            return Map.entry(character, Design.of(character.kit()));
                        },
                        read -> new Workshop(services, read.getKey(), read.getValue(), left, done).show(),
                        services.failure("The character cannot be opened"));
    }

    /** The work that would be lost if the workshop closed now. */
    private Optional<UnusedCharacter> unused() {
        Kit kit = bench.history().current().kit();
        return Optional.of(new UnusedCharacter(kit, name.getText(), start.replacesSkin()))
                .filter(work -> recovered || !kit.equals(start.kit()));
    }

    private void show() {
        Region card = services.load("workshop", this);
        name.setText(start.name());
        name.textProperty().addListener((property, was, now) -> autosave.changed());
        bench.onChange(autosave::changed);
        new Choice<>(tabs, pages, Page::title, chosen -> {
                    page = chosen;
                    complaint.setText("");
                    controls.setVvalue(0);
                    bench.announce();
                })
                .show(page);
        bench.onChange(this::refresh);
        refresh();
        new Turntable(turntable, warning, bench, services);
        bench.announce();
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
        Design design = bench.design();
        Object needed = List.of(page, design.doll().skeleton().id(), page.layout(design));
        if (!needed.equals(layout)) {
            layout = needed;
            form = new Form(bench, services.modals(), complaint);
            page.build(form, design);
            replaceControls(form.view());
        }
        form.show();
        offer(undo, "Undo", bench.history().undoName());
        offer(redo, "Redo", bench.history().redoName());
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
        bench.undo();
    }

    @FXML
    void redo() {
        complaint.setText("");
        bench.redo();
    }

    @FXML
    void shuffle() {
        form.edit(
                "Random",
                design -> Design.of(Lottery.draw(design.kit(), design.doll().skeleton(), random)));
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
        Kit kit = bench.design().kit();
        String stem = name.getText().isBlank() ? "hero" : name.getText().strip();
        controls.getScene().getRoot().requestFocus();
        autosave.keep();
        services.background()
                .write(
                        () -> Loan.character(services.folders(), stem, kit),
                        skin -> {
                            close.run();
                            done.take(skin, autosave::stop);
                        },
                        services.failure("The character cannot be written"));
    }
}

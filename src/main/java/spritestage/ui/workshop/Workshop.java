package spritestage.ui.workshop;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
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
import spritestage.app.Loan;
import spritestage.io.FileNames;
import spritestage.paperdoll.Design;
import spritestage.paperdoll.Kit;
import spritestage.paperdoll.Lottery;
import spritestage.ui.support.Choice;
import spritestage.ui.support.Command;
import spritestage.ui.support.Modals;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** The workshop's dialog. It changes no file: the finished character is written as a new one, and handed on. */
public final class Workshop {
    private final Services services;
    private final Design start;
    private final Consumer<Path> done;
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

    private Workshop(Services services, Design start, Consumer<Path> done) {
        this.services = services;
        this.start = start;
        this.done = done;
        bench = new Bench(start);
        pages = List.of(
                new LookPage(bench),
                new PartsPage(bench),
                new PosesPage(bench),
                new AnimationsPage(bench),
                new CameraPage(bench));
        page = pages.get(0);
        form = new Form(bench, services.modals(), new Label());
    }

    /** {@code done} gets the skin that was written. */
    public static void create(Services services, Consumer<Path> done) {
        open(services, () -> Kit.sample(Kit.SAMPLES.get(0), Path.of("hero" + Kit.SKIN)), done);
    }

    public static void edit(Services services, Path skin, Consumer<Path> done) {
        open(services, () -> Kit.read(skin), done);
    }

    private static void open(Services services, Supplier<Kit> kit, Consumer<Path> done) {
        services.background()
                .run(
                        "Opening the workshop",
                        progress -> Design.of(kit.get()),
                        design -> new Workshop(services, design, done).show(),
                        services.failure("The character cannot be opened"));
    }

    private void show() {
        Region card = services.load("workshop", this);
        name.setText(FileNames.stem(start.kit().skin()));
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
        if (bench.design().equals(start)) {
            close.run();
        } else {
            services.modals()
                    .ask(
                            "Discard your changes to this character?",
                            "They have not been used yet.",
                            Modals.Option.other("Keep Working", () -> {}),
                            Modals.Option.risky("Discard", () -> close.run()));
        }
    }

    @FXML
    void use() {
        Kit kit = bench.design().kit();
        String stem = name.getText().isBlank() ? "hero" : name.getText().strip();
        controls.getScene().getRoot().requestFocus();
        services.background()
                .write(
                        () -> Loan.character(services.folders(), stem, kit),
                        skin -> {
                            close.run();
                            done.accept(skin);
                        },
                        services.failure("The character cannot be written"));
    }
}

package spritestage.ui.generator;

import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;
import spritestage.app.generate.KeptSprite;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.setting.Setting;
import spritestage.style.Style;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.services.Services;
import spritestage.ui.services.ToolTab;

/** The sprite generator's tab: what to ask for on the left, and the pictures that came back on the right. */
public final class Generator implements ToolTab {
    private static final Setting<Optional<String>> FOLDER =
            Setting.ofText("generatorFolder", "The folder of generated sprites");

    /** In the place of a kept sprite's name. */
    private static final String NEW = "";

    private final Services services;
    private final Region view;
    private final RequestForm form;
    private final Candidates candidates;
    private Subject subject = Subject.PROP;
    private int cell = Brief.CELLS.get(0);

    @FXML
    private Pane left;

    @FXML
    private ComboBox<String> target;

    @FXML
    private Region newRow;

    @FXML
    private Region modeRow;

    @FXML
    private SegmentedButton subjects;

    @FXML
    private SegmentedButton cells;

    @FXML
    private TextField mode;

    @FXML
    private ToggleButton dropped;

    @FXML
    private MenuButton folderMenu;

    @FXML
    private Pane cards;

    @FXML
    private Label empty;

    public Generator(Services services, OpenFlow opening) {
        this.services = services;
        view = services.load("generator", this);
        candidates = new Candidates(services, cards, opening, this::reload, this::addModeTo);
        form = new RequestForm(services, Style.Kind.PROP, this::brief, this::folder, this::reload);
        left.getChildren().add(form.view());
        target.setConverter(Views.names(name -> name.equals(NEW) ? "A new sprite" : "A further mode of " + name));
        target.getItems().add(NEW);
        target.valueProperty().addListener((property, was, now) -> retarget());
        target.setValue(NEW);
        new Choice<>(subjects, Subject.sprites(), one -> StringUtils.capitalize(Choices.name(one)), chosen -> {
                    subject = chosen;
                    form.changed();
                })
                .show(subject);
        new Choice<>(cells, Brief.CELLS, String::valueOf, chosen -> {
                    cell = chosen;
                    form.changed();
                })
                .show(cell);
        mode.textProperty().addListener((property, was, now) -> form.changed());
        empty.visibleProperty().bind(Bindings.isEmpty(cards.getChildren()));
    }

    /** Where generated pictures and the sprites that are kept from them go. */
    public static Path folder(Services services) {
        return services.preferences()
                .get(FOLDER)
                .map(Path::of)
                .orElse(services.folders().library());
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void refresh() {
        form.refresh();
        reload();
    }

    @Override
    public Optional<String> runningWork() {
        return Optional.of("A picture is being generated. It may be charged even if it is stopped.")
                .filter(unused -> form.isSending());
    }

    @Override
    public void close() {
        form.cancel();
    }

    @FXML
    void reload() {
        Path folder = folder();
        folderMenu.setText(folder.equals(services.folders().library()) ? "My Library" : FileNames.name(folder));
        folderMenu.setTooltip(Views.tooltip("Sprites are kept in " + folder + "."));
        candidates.show(folder, dropped.isSelected());
        services.background()
                .start(
                        progress -> KeptSprite.in(folder).stream()
                                .map(KeptSprite::name)
                                .toList(),
                        names -> {
                            target.getItems()
                                    .removeIf(name -> !name.equals(NEW)
                                            && !name.equals(target.getValue())
                                            && !names.contains(name));
                            names.stream()
                                    .filter(name -> !target.getItems().contains(name))
                                    .forEach(target.getItems()::add);
                        },
                        e -> services.status().accept(e.getMessage()));
    }

    @FXML
    void useLibrary() {
        moveTo(Optional.empty());
    }

    @FXML
    void chooseFolder() {
        services.picker()
                .folder("Choose the Folder for Generated Sprites")
                .ifPresent(chosen -> moveTo(Optional.of(chosen.toString())));
    }

    private void moveTo(Optional<String> folder) {
        services.preferences().set(FOLDER, folder);
        target.setValue(NEW);
        refresh();
    }

    private void addModeTo(String sprite) {
        target.setValue(sprite);
        mode.clear();
        Platform.runLater(mode::requestFocus);
    }

    private void retarget() {
        boolean isNew = NEW.equals(target.getValue());
        Views.show(newRow, isNew);
        Views.show(modeRow, !isNew);
        form.ask(
                isNew
                        ? "What to make, such as: an iron-bound wooden chest"
                        : "What is different, such as: the lid is open");
        form.changed();
    }

    private Brief brief(String words) {
        return NEW.equals(target.getValue())
                ? Brief.of(subject, words, cell)
                : new Brief(
                        subject,
                        words,
                        cell,
                        target.getValue(),
                        mode.getText().strip().replace(' ', '-'));
    }

    private Path folder() {
        return folder(services);
    }
}

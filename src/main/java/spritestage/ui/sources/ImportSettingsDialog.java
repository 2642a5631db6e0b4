package spritestage.ui.sources;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.document.Source;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.sheet.Step;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** How a source that is no grid is read: its layers, the time of untimed frames, grouping and the key. */
final class ImportSettingsDialog {
    private final Services services;
    private final Source source;
    private final Consumer<ImportOptions> chosen;
    private final Map<String, CheckBox> switches = new HashMap<>();
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private VBox layerSection;

    @FXML
    private VBox layers;

    @FXML
    private TextField duration;

    @FXML
    private TextField key;

    @FXML
    private CheckBox groupByName;

    @FXML
    private CheckBox repair;

    @FXML
    private Label complaint;

    ImportSettingsDialog(Services services, Source source, Consumer<ImportOptions> chosen) {
        this.services = services;
        this.source = source;
        this.chosen = chosen;
    }

    void show() {
        Region card = services.load("import-settings", this);
        ImportOptions options = source.options();
        title.setText("Import " + FileNames.name(source.path()));
        source.reading().layers().forEach((path, shown) -> {
            CheckBox box = new CheckBox(path);
            box.setMnemonicParsing(false);
            box.setSelected(shown);
            switches.put(path, box);
            layers.getChildren().add(0, box); // The top layer first, as Aseprite lists them.
        });
        Views.show(layerSection, !switches.isEmpty());

        Views.say(complaint, "");
        duration.setText(Integer.toString(options.durationMs()));
        key.setText(options.key().toString());
        groupByName.setSelected(options.groupByName());
        repair.setSelected(options.repair());
        close = services.modals().show(card, this::cancel);
    }

    @FXML
    void cancel() {
        close.run();
    }

    @FXML
    void apply() {
        // Only the switches that were ever changed are stored, so the rest go on following the file.
        Map<String, Boolean> choices = new HashMap<>(source.options().layers());
        switches.forEach((path, box) -> {
            if (!Boolean.valueOf(box.isSelected())
                    .equals(source.reading().layers().get(path))) {
                choices.put(path, box.isSelected());
            }
        });
        try {
            ImportOptions options = source.options()
                    .withDuration(Field.wholeNumber(duration.getText(), "The time", 1, Step.MAX_MS))
                    .withKey(GridForm.key(key.getText()))
                    .withGroupByName(groupByName.isSelected())
                    .withRepair(repair.isSelected())
                    .withLayers(choices);
            close.run();
            chosen.accept(options);
        } catch (UserException e) {
            Views.say(complaint, e.getMessage());
        }
    }
}

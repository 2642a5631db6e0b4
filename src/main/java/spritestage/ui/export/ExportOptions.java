package spritestage.ui.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.setting.Allowed;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;

/** The controls of the settings that shape an export. Only those that the format uses are shown. */
final class ExportOptions {
    private final Map<ExportSetting, Node> rows = new EnumMap<>(ExportSetting.class);
    private final List<Consumer<Map<String, String>>> displays = new ArrayList<>();
    private final Label complaint;
    private final BiConsumer<String, String> writer;

    /** The writer gets a setting's key, and its new text. */
    ExportOptions(Label complaint, BiConsumer<String, String> writer) {
        this.complaint = complaint;
        this.writer = writer;
        Arrays.stream(ExportSetting.values())
                .forEach(setting ->
                        rows.put(setting, setting.allowed() instanceof Allowed.Switch ? box(setting) : field(setting)));
    }

    Collection<Node> nodes() {
        return rows.values();
    }

    void show(String format, Map<String, String> stored) {
        rows.forEach((setting, row) -> Views.show(
                row, Exporter.named(format).filter(setting::appliesTo).isPresent()));
        displays.forEach(display -> display.accept(stored));
    }

    private Node box(ExportSetting setting) {
        CheckBox box = new CheckBox(setting.title());
        box.setId(setting.key());
        box.setOnAction(event -> writer.accept(setting.key(), box.isSelected() ? "on" : "off"));
        displays.add(stored -> box.setSelected(setting.in(stored).equals("on")));
        return box;
    }

    private Node field(ExportSetting setting) {
        TextField input = new TextField();
        input.setId(setting.key());
        input.setAccessibleText(setting.title());
        HBox.setHgrow(input, Priority.ALWAYS);
        Field field = new Field(
                input,
                complaint,
                text -> writer.accept(
                        setting.key(), text.isBlank() ? "" : setting.allowed().require(setting.title(), text)));
        displays.add(stored -> field.show(setting.in(stored)));
        HBox row = new HBox(Views.label(setting.title(), "key"), input);
        row.getStyleClass().add("row");
        return row;
    }
}

package spritestage.ui.export;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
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
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.setting.Switch;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;

/** The controls of the settings that shape an export. Only those that the format uses are shown. */
public final class ExportOptions {
    private final Map<ExportSetting<?>, Node> rows = new LinkedHashMap<>();
    private final List<Consumer<SettingValues>> displays = new ArrayList<>();
    private final Label complaint;
    private final BiConsumer<Setting<?>, String> writer;

    /** The writer gets a setting, and its value as it was typed. */
    public ExportOptions(Label complaint, BiConsumer<Setting<?>, String> writer) {
        this.complaint = complaint;
        this.writer = writer;
        ExportSetting.ALL.forEach(setting ->
                rows.put(setting, setting.type() instanceof Switch onOrOff ? box(setting, onOrOff) : field(setting)));
    }

    public Collection<Node> nodes() {
        return rows.values();
    }

    public void show(String format, SettingValues stored) {
        rows.forEach((setting, row) -> Views.show(
                row, Exporter.named(format).filter(setting::appliesTo).isPresent()));
        displays.forEach(display -> display.accept(stored));
    }

    private Node box(ExportSetting<?> setting, Switch onOrOff) {
        CheckBox box = new CheckBox(setting.title());
        box.setId(setting.key());
        box.setOnAction(event -> writer.accept(setting, onOrOff.format(box.isSelected())));
        displays.add(stored -> box.setSelected(stored.get(setting).equals(true)));
        return box;
    }

    private <T> Node field(ExportSetting<T> setting) {
        TextField input = new TextField();
        input.setId(setting.key());
        input.setAccessibleText(setting.title());
        HBox.setHgrow(input, Priority.ALWAYS);
        Field field = new Field(input, complaint, text -> writer.accept(setting, text));
        displays.add(stored -> field.show(
                stored.texts().getOrDefault(setting.key(), setting.type().format(setting.usual()))));
        HBox row = new HBox(Views.label(setting.title(), "key"), input);
        row.getStyleClass().add("row");
        return row;
    }
}

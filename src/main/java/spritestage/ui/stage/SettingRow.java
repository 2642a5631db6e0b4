package spritestage.ui.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import spritestage.document.edits.StageEdits;
import spritestage.pixels.Argb;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.walk.ClipChooser;
import spritestage.setting.Allowed;
import spritestage.ui.control.Field;
import spritestage.ui.control.Sliding;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Theme;

/** One setting in the inspector: its name, the control that suits its values, and a button that resets it. */
final class SettingRow {
    /** A range wider than this is typed, not slid. */
    private static final double WIDEST_SLIDER = 720;

    private final StageSetting setting;
    private final EditorModel model;
    private final Label complaint = Views.label("", "complaint");
    private final HBox row = new HBox();
    private final Button reset;
    private final List<Consumer<StageSettings>> displays = new ArrayList<>();
    private boolean showing;

    SettingRow(StageSetting setting, EditorModel model) {
        this.setting = setting;
        this.model = model;
        Label title = new Label(setting.title());
        title.getStyleClass().add("key");
        String undo = "Reset " + setting.title();
        reset = Views.tool(Feather.ROTATE_CCW, undo, () -> model.apply(StageEdits.reset(undo, List.of(setting))));
        reset.getStyleClass().add("reset");
        Views.say(complaint, "");
        row.getStyleClass().addAll("row", "setting");
        row.getChildren().add(title);
        addControls();
        row.getChildren().add(reset);
        Tooltip help = Views.tooltip(setting.help() + "\n\nOn the command line: --set " + setting.key() + "=…");
        help.setWrapText(true);
        help.setMaxWidth(320);
        Tooltip.install(row, help);
    }

    List<Node> nodes() {
        return List.of(row, complaint);
    }

    void show(StageSettings settings) {
        showing = true;
        displays.forEach(display -> display.accept(settings));
        showing = false;
        reset.setVisible(settings.isChosen(setting));
    }

    private void addControls() {
        Allowed allowed = setting.allowed();
        if (allowed instanceof Allowed.Switch) {
            CheckBox box = add(new CheckBox());
            box.setOnAction(event -> set(box.isSelected() ? "on" : "off"));
            displays.add(settings -> box.setSelected(settings.isOn(setting)));
        } else if (allowed instanceof Allowed.OneOf choice) {
            addList(settings -> choice.words());
        } else if (allowed instanceof Allowed.Name) {
            addList(settings -> Stream.concat(
                            Stream.of(setting.usualIn(settings.view())),
                            (setting == StageSetting.FLASH_MARK
                                            ? model.sheet().marks()
                                            : new ClipChooser(model.sheet(), settings).names())
                                    .stream())
                    .toList());
        } else if (allowed instanceof Allowed.Colour) {
            addField();
            addPicker();
        } else if (allowed instanceof Allowed.Range range && range.most() - range.least() <= WIDEST_SLIDER) {
            addSlider(range);
            TextField field = addField();
            field.setMinWidth(46);
            HBox.setHgrow(field, Priority.NEVER);
        } else {
            addField();
        }
    }

    private void addList(Function<StageSettings, List<String>> words) {
        ComboBox<String> list = add(new ComboBox<>());
        list.setOnShowing(event -> {
            showing = true;
            list.getItems().setAll(words.apply(model.stage()));
            list.setValue(model.stage().text(setting));
            showing = false;
        });
        list.getItems().setAll(words.apply(model.stage()));
        list.valueProperty()
                .addListener((property, was, now) -> Optional.ofNullable(now).ifPresent(this::set));
        displays.add(settings -> list.setValue(settings.text(setting)));
    }

    private TextField addField() {
        TextField input = add(new TextField());
        Field field = new Field(input, complaint, text -> {
            if (text.isBlank()) {
                reset.fire();
            } else {
                set(
                        setting.allowed() instanceof Allowed.Range
                                ? text.replaceFirst(",(?!\\d{3}$)", ".").replace(",", "")
                                : text);
            }
        });
        displays.add(settings -> field.show(settings.text(setting)));
        return input;
    }

    private void addPicker() {
        ColorPicker picker = new ColorPicker();
        picker.setAccessibleText("Pick " + setting.title());
        picker.setMinWidth(Region.USE_PREF_SIZE);
        picker.valueProperty().addListener((property, was, colour) -> set(Argb.hex(Theme.rgb(colour))));
        displays.add(settings -> picker.setValue(settings.colour(setting).stream()
                .mapToObj(Theme::colour)
                .findFirst()
                .orElse(Color.TRANSPARENT)));
        row.getChildren().add(picker);
    }

    private void addSlider(Allowed.Range range) {
        Slider slider = add(new Slider(range.least(), range.most(), range.least()));
        double step = range.whole() || range.most() > 24 ? 1 : range.most() > 1 ? 0.05 : 0.01;
        slider.setId(null);
        slider.getStyleClass().add("small");
        slider.setBlockIncrement(step);
        Sliding sliding = Sliders.bind(slider, setting, model, place -> Math.round(place / step) * step);
        displays.add(settings -> sliding.show(
                switch (setting) {
                    case SUN_AZIMUTH -> settings.daylight().sun().azimuth();
                    case SUN_ELEVATION -> settings.daylight().sun().elevation();
                    default -> settings.number(setting, range.least());
                }));
    }

    private <T extends Control> T add(T control) {
        control.setId(setting.key());
        control.setAccessibleText(setting.title());
        control.setAccessibleHelp(setting.help());
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(40);
        HBox.setHgrow(control, Priority.ALWAYS);
        row.getChildren().add(control);
        return control;
    }

    private void set(String text) {
        if (!showing) {
            model.apply(StageEdits.set(setting, text));
        }
    }
}

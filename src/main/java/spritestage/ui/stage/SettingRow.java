package spritestage.ui.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
import spritestage.io.files.FileNames;
import spritestage.pixels.Argb;
import spritestage.scene.Bearing;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.setting.Colour;
import spritestage.setting.OrWord;
import spritestage.setting.Range;
import spritestage.setting.Switch;
import spritestage.ui.command.Command;
import spritestage.ui.control.Field;
import spritestage.ui.control.Sliding;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Theme;

/** One setting in the inspector: its name, the control that suits its values, and a button that resets it. */
final class SettingRow {
    /** A range wider than this is typed, not slid. */
    private static final double WIDEST_SLIDER = 720;

    private final StageSetting<?> setting;
    private final SettingOwner owner;
    private final Label complaint = Views.label("", "complaint");
    private final HBox row = new HBox();
    private final Button reset;
    private final List<Consumer<StageSettings>> displays = new ArrayList<>();
    private boolean showing;

    SettingRow(StageSetting<?> setting, SettingOwner owner) {
        this.setting = setting;
        this.owner = owner;
        Label title = new Label(setting.title());
        title.getStyleClass().add("key");
        String undo = "Reset " + setting.title();
        reset = Views.tool(Feather.ROTATE_CCW, undo, () -> owner.reset(setting));
        reset.getStyleClass().add("reset");
        Views.say(complaint, "");
        row.getStyleClass().addAll("row", "setting");
        row.getChildren().add(title);
        addControls();
        if (setting.equals(StageSetting.NORMALS) && owner.member().get().isEmpty()) {
            Button look = Views.tool(
                    Feather.GLOBE,
                    "Look at the normal map under a lamp",
                    () -> owner.editing().services().commands().run(Command.NORMAL_MAP));
            look.setId("look-at-normals");
            look.getStyleClass().add("reset");
            row.getChildren().add(look);
        }
        row.getChildren().add(reset);
        Tooltip help = Views.tooltip(setting.help() + "\n\nOn the command line: --set "
                + (owner.member().get().isPresent() ? "MEMBER." : "") + setting.key() + "=…");
        help.setWrapText(true);
        help.setMaxWidth(320);
        Tooltip.install(row, help);
    }

    List<Node> nodes() {
        return List.of(row, complaint);
    }

    void show() {
        StageSettings settings = owner.settings();
        showing = true;
        displays.forEach(display -> display.accept(settings));
        showing = false;
        reset.setVisible(owner.isChosen(setting));
        Views.show(row, owner.isInUse(setting));
    }

    private void addControls() {
        Range range = setting.type()
                .range()
                .filter(numbers -> numbers.most() - numbers.least() <= WIDEST_SLIDER)
                .orElse(null);
        if (setting.type() instanceof Switch onOrOff) {
            CheckBox box = add(new CheckBox());
            box.setOnAction(event -> set(onOrOff.format(box.isSelected())));
            displays.add(settings -> box.setSelected(settings.get(setting).equals(true)));
        } else if (!setting.type().words().isEmpty()) {
            addList(setting.type()::words);
        } else if (setting.equals(StageSetting.GROUND)) {
            addGroundButton();
        } else if (StageSetting.NAMING.contains(setting)
                || setting.equals(MemberSetting.CLIP)
                || setting.equals(MemberSetting.PIN_TO)) {
            addList(() -> Stream.concat(Stream.of(usual(setting)), owner.names(setting).stream())
                    .toList());
        } else if (setting.type().equals(OrWord.none(new Colour()))) {
            addField();
            addPicker();
        } else if (range != null) {
            addSlider(range);
            TextField field = addField();
            field.setMinWidth(46);
            HBox.setHgrow(field, Priority.NEVER);
        } else {
            addField();
        }
    }

    private void addList(Supplier<List<String>> words) {
        ComboBox<String> list = add(new ComboBox<>());
        Consumer<StageSettings> fill = settings -> {
            list.getItems().setAll(words.get());
            list.setValue(settings.text(setting));
        };
        list.setOnShowing(event -> {
            showing = true;
            fill.accept(owner.settings());
            showing = false;
        });
        list.valueProperty()
                .addListener((property, was, now) -> Optional.ofNullable(now).ifPresent(this::set));
        displays.add(settings -> {
            if (!settings.text(setting).equals(list.getValue())) {
                fill.accept(settings);
            }
        });
    }

    private TextField addField() {
        TextField input = add(new TextField());
        Field field = new Field(input, complaint, text -> {
            if (text.isBlank()) {
                reset.fire();
            } else {
                set(
                        setting.type().range().isPresent()
                                ? text.replaceFirst(",(?!\\d{3}$)", ".").replace(",", "")
                                : text);
            }
        });
        displays.add(settings -> field.show(settings.text(setting)));
        return input;
    }

    private void addGroundButton() {
        Button button =
                add(Views.button("", () -> owner.editing().services().commands().run(Command.CHOOSE_GROUND), "chip"));
        button.setMinWidth(0);
        displays.add(settings -> button.setText(
                settings.get(StageSetting.GROUND).map(FileNames::name).orElse("Choose…")));
    }

    private void addPicker() {
        ColorPicker picker = new ColorPicker();
        picker.setAccessibleText("Pick " + setting.title());
        picker.setMinWidth(Region.USE_PREF_SIZE);
        picker.valueProperty().addListener((property, was, colour) -> set(Argb.hex(Theme.rgb(colour))));
        displays.add(settings -> picker.setValue(
                new Colour().parse(settings.text(setting)).map(Theme::colour).orElse(Color.TRANSPARENT)));
        row.getChildren().add(picker);
    }

    private void addSlider(Range range) {
        Slider slider = add(new Slider(range.least(), range.most(), range.least()));
        double step = range.whole() || range.most() > 24 ? 1 : range.most() > 1 ? 0.05 : 0.01;
        slider.setId(null);
        slider.getStyleClass().add("small");
        slider.setBlockIncrement(step);
        Sliding sliding = Sliders.bind(slider, setting, owner, place -> Math.round(place / step) * step);
        displays.add(settings ->
                sliding.show(range.parse(settings.text(setting)).orElseGet(() -> automatic(settings, range))));
    }

    /** Where the slider of a setting that is left to the program stands. */
    private double automatic(StageSettings settings, Range range) {
        Bearing sun = settings.daylight().sun();
        return setting.equals(StageSetting.SUN_AZIMUTH)
                ? sun.azimuth()
                : setting.equals(StageSetting.SUN_ELEVATION) ? sun.elevation() : range.least();
    }

    private static <T> String usual(StageSetting<T> setting) {
        return setting.type().format(setting.usual());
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
            owner.set(setting, text);
        }
    }
}

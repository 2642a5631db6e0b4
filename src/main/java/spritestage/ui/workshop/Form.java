package spritestage.ui.workshop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.character.Design;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.setting.Range;
import spritestage.setting.Switch;
import spritestage.ui.control.Field;
import spritestage.ui.control.Sliding;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.paint.Theme;

/** Rows of controls, each bound to a spot in the character's files. A refused edit is explained, and taken back. */
final class Form {
    static final List<String> AXES = List.of("x", "y", "z");

    private final DesignModel model;
    private final Modals modals;
    private final Label complaint;
    private final VBox rows = new VBox(6);
    private final List<Consumer<Design>> displays = new ArrayList<>();
    private boolean showing;

    Form(DesignModel model, Modals modals, Label complaint) {
        this.modals = modals;
        this.model = model;
        this.complaint = complaint;
    }

    /** A name from a file, as a label. */
    static String title(String name) {
        String words = name.replaceAll("[-_]", " ");
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    Region view() {
        return rows;
    }

    void show() {
        showing = true;
        displays.forEach(display -> display.accept(model.design()));
        showing = false;
    }

    void add(Node node) {
        rows.getChildren().add(node);
    }

    void heading(String text) {
        Label heading = Views.label(text.toUpperCase(Locale.ROOT), "heading");
        VBox.setMargin(heading, new Insets(rows.getChildren().isEmpty() ? 0 : 8, 0, 0, 0));
        add(heading);
    }

    void row(String title, Node... controls) {
        Label key = new Label(title);
        key.getStyleClass().add("key");
        HBox row = new HBox(key);
        row.getStyleClass().add("row");
        row.getChildren().addAll(controls);
        add(row);
    }

    /** Controls that wrap onto as many lines as they need. */
    static FlowPane flow(List<? extends Node> controls) {
        FlowPane pane = new FlowPane(4, 4, controls.toArray(Node[]::new));
        HBox.setHgrow(pane, Priority.ALWAYS);
        pane.setPrefWrapLength(340);
        return pane;
    }

    void edit(String name, UnaryOperator<Design> change) {
        if (!showing) {
            attempt(() -> model.apply(name, change));
        }
    }

    Button button(String text, UnaryOperator<Design> change) {
        return Views.button(text, () -> edit(text, change), "chip");
    }

    /** A button that asks for the name of something new. A refusal is shown in its dialog. */
    Button adder(String noun, String hint, BiFunction<Design, String, Design> change) {
        String title = "New " + noun;
        Consumer<String> add = typed -> model.apply(title, now -> change.apply(now, typed.strip()));
        Button button = Views.button("New…", () -> modals.prompt(title, hint, "", List.of(), add), "chip");
        button.setId(title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setAccessibleText(title);
        return button;
    }

    ToggleButton toggle(String id, String text, Predicate<Design> on, BiFunction<Design, Boolean, Design> change) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().add("chip");
        button.setOnAction(event -> edit("Switch " + text, design -> change.apply(design, button.isSelected())));
        displays.add(design -> button.setSelected(on.test(design)));
        return button;
    }

    ToggleButton flag(String text, Design.Spot spot) {
        return toggle(
                spot.name(),
                text,
                design -> new Switch().parse(design.get(spot).asText()).orElse(false),
                (design, on) -> design.with(spot, on ? TextNode.valueOf("true") : null));
    }

    ComboBox<String> list(
            String title,
            Collection<String> values,
            Function<Design, String> value,
            BiFunction<Design, String, Design> change) {
        ComboBox<String> list = named(title, new ComboBox<>(FXCollections.observableArrayList(values)));
        list.valueProperty()
                .addListener((property, was, now) -> edit("Set " + title, design -> change.apply(design, now)));
        displays.add(design -> list.setValue(value.apply(design)));
        return list;
    }

    ComboBox<String> list(String title, Collection<String> values, Design.Spot spot, String absent) {
        return list(title, values, design -> design.get(spot).asText(absent), (design, now) -> design.with(spot, now));
    }

    /** An empty field removes the value. */
    TextField text(String title, Design.Spot spot) {
        return field(
                title,
                design -> design.get(spot).asText(""),
                (design, text) -> design.with(spot, text.isBlank() ? null : TextNode.valueOf(text.strip())));
    }

    TextField field(String title, Function<Design, String> value, BiFunction<Design, String, Design> change) {
        TextField input = named(title, new TextField());
        Field field = new Field(input, new Label(), text -> edit("Set " + title, design -> change.apply(design, text)));
        displays.add(design -> field.show(value.apply(design)));
        return input;
    }

    void triple(String title, Design.Spot spot) {
        row(
                title,
                IntStream.range(0, 3)
                        .mapToObj(axis -> field(
                                title + " " + AXES.get(axis),
                                design -> design.get(spot).path(axis).asText("0"),
                                (design, text) -> withAxis(design, spot, axis, Text.number(Field.number(text)))))
                        .toArray(Node[]::new));
    }

    /** A slider for each axis. */
    void sliders(String title, Design.Spot spot, double most, double step) {
        IntStream.range(0, 3)
                .forEach(axis -> slider(
                        title + " " + AXES.get(axis),
                        Range.of(-most, most),
                        step,
                        design -> design.get(spot).path(axis).asDouble(0),
                        (design, value) -> withAxis(design, spot, axis, value)));
    }

    void slider(String title, Range range, double step, Design.Spot spot, ToDoubleFunction<Design> value) {
        slider(title, range, step, value, (design, number) -> design.with(spot, number));
    }

    Node colour(String slot, Design.Spot spot, List<Integer> suggested) {
        ColorPicker picker = new ColorPicker();
        picker.setId("colour-" + slot);
        picker.setAccessibleText(title(slot));
        picker.getCustomColors().setAll(suggested.stream().map(Theme::colour).toList());
        picker.valueProperty()
                .addListener((property, was, now) ->
                        edit("Colour " + title(slot), design -> design.with(spot, Argb.hex(Theme.rgb(now)))));
        displays.add(design ->
                picker.setValue(Theme.colour(design.boxModel().colours().getOrDefault(slot, 0))));
        Label label = new Label(title(slot), picker);
        label.setPrefWidth(102);
        return label;
    }

    private void slider(
            String title,
            Range range,
            double step,
            ToDoubleFunction<Design> value,
            BiFunction<Design, String, Design> change) {
        Slider slider = named(title + " slider", new Slider(range.least(), range.most(), range.least()));
        slider.getStyleClass().add("small");
        slider.setBlockIncrement(step);
        Sliding sliding = new Sliding(
                slider,
                place -> attempt(() -> model.drag(design ->
                        change.apply(design, Text.number(range.nearest(Math.round(place / step) * step))))),
                () -> model.endDrag("Set " + title));
        displays.add(design -> sliding.show(value.applyAsDouble(design)));
        TextField number = field(
                title,
                design -> Text.number(value.applyAsDouble(design)),
                (design, text) -> change.apply(design, Text.number(Field.number(text))));
        number.setMinWidth(50);
        HBox.setHgrow(number, Priority.NEVER);
        row(title, slider, number);
    }

    private static Design withAxis(Design design, Design.Spot spot, int axis, String value) {
        JsonNode was = design.get(spot);
        List<String> values = IntStream.range(0, 3)
                .mapToObj(i -> i == axis ? value : was.path(i).asText("0"))
                .toList();
        return design.with(spot, Json.texts(values));
    }

    private void attempt(Runnable edit) {
        try {
            complaint.setText("");
            edit.run();
        } catch (UserException e) {
            complaint.setText(e.getMessage());
            Platform.runLater(this::show);
        }
    }

    private static <T extends Control> T named(String title, T control) {
        control.setId("doll-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        control.setAccessibleText(title);
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(40);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }
}

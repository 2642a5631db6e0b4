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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import spritestage.character.Design;
import spritestage.character.Naming;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.Range;
import spritestage.setting.Switch;
import spritestage.ui.control.Field;
import spritestage.ui.control.Sliding;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;

/** Rows of controls, each bound to a spot in the character's files. A refused edit is explained, and taken back. */
final class Controls {
    static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    static final List<String> AXES = List.of("across", "up", "forward");

    private final DesignModel model;
    private final Modals modals;
    private final Label complaint;
    private final VBox rows = new VBox(6);
    private final List<Consumer<Design>> displays = new ArrayList<>();
    private boolean showing;

    Controls(DesignModel model, Modals modals, Label complaint) {
        this.modals = modals;
        this.model = model;
        this.complaint = complaint;
    }

    Region view() {
        return rows;
    }

    void show() {
        showing = true;
        displays.forEach(display -> display.accept(model.design()));
        showing = false;
    }

    void onShow(Consumer<Design> display) {
        displays.add(display);
    }

    void add(Node node) {
        rows.getChildren().add(node);
    }

    void heading(String text, Node... beside) {
        HBox heading = new HBox(Views.label(text.toUpperCase(Locale.ROOT), "heading"));
        heading.getChildren().addAll(beside);
        heading.getStyleClass().add("row");
        VBox.setMargin(heading, new Insets(rows.getChildren().isEmpty() ? 0 : 8, 0, 0, 0));
        add(heading);
    }

    void hint(String text) {
        add(Views.label(text, "hint"));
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

    /** A button that asks for a name, in any words. A refusal is shown in its dialog. */
    Button asker(
            String text,
            String title,
            String hint,
            String initial,
            BiFunction<Design, String, Design> change,
            Consumer<String> then) {
        Consumer<String> accept = typed -> {
            String name = Naming.of(typed);
            if (!name.equals(initial)) {
                model.apply(title, now -> change.apply(now, name));
                then.accept(name);
            }
        };
        Button button =
                Views.button(text, () -> modals.prompt(title, hint, Naming.title(initial), List.of(), accept), "chip");
        button.setId(title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setAccessibleText(title);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A button that asks first, unless the question is empty. */
    Button risky(String text, String title, String question, String detail, UnaryOperator<Design> change) {
        Runnable edit = () -> edit(title, change);
        Button button = Views.button(
                text,
                question.isEmpty()
                        ? edit
                        : () -> modals.ask(question, detail, Modals.Option.CANCEL, Modals.Option.risky(title, edit)),
                "chip");
        button.setId(title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A list whose choice changes the page, and not the character. */
    static ComboBox<String> picker(
            String title,
            Collection<String> values,
            @Nullable String value,
            UnaryOperator<String> text,
            Consumer<String> chosen) {
        ComboBox<String> list = named("pick " + title, new ComboBox<>(FXCollections.observableArrayList(values)));
        list.setConverter(Views.names(text));
        list.setValue(value);
        list.setPromptText("none chosen");
        list.setVisibleRowCount(16);
        list.valueProperty().addListener((property, was, now) -> Platform.runLater(() -> chosen.accept(now)));
        return list;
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
        list.setConverter(Views.names(Naming::title));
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

    /** A list of words, typed with spaces between them. */
    TextField words(String title, Design.Spot spot) {
        return field(
                title,
                design -> design.get(spot).valueStream().map(JsonNode::asText).collect(Collectors.joining(" ")),
                (design, text) ->
                        design.with(spot, text.isBlank() ? null : Json.texts(List.of(StringUtils.split(text, " ,")))));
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

    void slider(String title, Range range, double step, Design.Spot spot, ToDoubleFunction<Design> value) {
        slider(title, range, step, value, (design, number) -> design.with(spot, number));
    }

    void slider(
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
        control.setId("workshop-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        control.setAccessibleText(title);
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(40);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }
}

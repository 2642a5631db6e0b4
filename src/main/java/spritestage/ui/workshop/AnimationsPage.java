package spritestage.ui.workshop;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.sheet.LoopMode;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;

/** The animations, and the keyframes of one of them. */
final class AnimationsPage implements Page {
    private final DesignModel model;
    private final ItemPicker animation;

    AnimationsPage(DesignModel model) {
        this.model = model;
        animation = new ItemPicker(
                model,
                "Animation",
                model.design()
                        .motions()
                        .modes(model.design().boxModel().skeleton())
                        .getOrDefault("walk", ""),
                design -> design.motions().animations().keySet(),
                Design::animation);
    }

    @Override
    public String title() {
        return "Keyframes";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                animation.layout(design),
                List.copyOf(design.motions().poses().keySet()),
                animation
                        .name(design)
                        .map(name ->
                                design.get(design.animation(name).in("keys")).size()));
    }

    @Override
    public void build(Form form, Design design) {
        animation.addTo(
                form,
                design,
                "It starts as a copy of this one. Switch on Bake to have it in the sheet.",
                (now, chosen) -> now.get(now.animation(chosen)));
        animation.name(design).ifPresent(name -> {
            Design.Spot spot = design.animation(name);
            Design.Spot keys = spot.in("keys");
            model.preview(
                    now -> now.motions()
                            .animations()
                            .getOrDefault(name, now.boxModel().usual()),
                    boxModel -> boxModel);
            form.row(
                    "Length",
                    form.field(
                            "Length",
                            now -> now.get(spot.in("ms")).asText(""),
                            (now, text) -> now.lasting(
                                    name, Field.wholeNumber(text, "The length", Animation.MIN_MS, Animation.MAX_MS))),
                    Views.label("ms, in", "unit"),
                    form.text("Frames", spot.in("frames")),
                    Views.label("frames", "unit"),
                    form.list("Loop", Choices.names(LoopMode.class), spot.in("loop"), "loop"));
            design.modeOf(name)
                    .ifPresent(mode -> form.row(
                            "Sheet",
                            form.toggle(
                                    "bake-animation",
                                    "Bake",
                                    now -> now.boxModel().modes().containsKey(mode),
                                    (now, baked) -> now.withMode(mode, baked))));
            form.heading("Keyframes: time, pose, easing and marks");
            for (int i = 0; i < design.get(keys).size(); i++) {
                form.add(key(form, design, keys, i));
            }
            form.add(form.button("Add Keyframe", now -> {
                ArrayNode list = (ArrayNode) now.get(keys);
                JsonNode last = list.get(list.size() - 1);
                list.addObject()
                        .put(
                                "at",
                                (last.path("at").asInt()
                                                + requireNonNull(now.motions()
                                                                .animations()
                                                                .get(name))
                                                        .ms())
                                        / 2)
                        .set("pose", last.get("pose"));
                return now.with(keys, list);
            }));
        });
    }

    private static Node key(Form form, Design design, Design.Spot keys, int index) {
        Design.Spot key = keys.in(String.valueOf(index));
        String number = " " + (index + 1);
        TextField marks = form.field(
                "Marks" + number,
                now -> now.get(key.in("marks"))
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(Collectors.joining(" ")),
                (now, text) -> now.with(
                        key.in("marks"),
                        Json.texts(Pattern.compile("[\\s,]+")
                                .splitAsStream(text)
                                .filter(mark -> !mark.isEmpty())
                                .toList())));
        marks.setPromptText("marks");
        ComboBox<String> pose =
                form.list("Pose" + number, design.motions().poses().keySet(), key.in("pose"), "");
        ComboBox<String> ease =
                form.list("Easing" + number, Choices.names(Animation.Ease.class), key.in("ease"), "linear");
        pose.setPrefWidth(90);
        ease.setPrefWidth(76);
        Button remove = form.button("Remove Keyframe", now -> {
            ArrayNode list = (ArrayNode) now.get(keys);
            list.remove(index);
            return now.with(keys, list);
        });
        remove.setAccessibleText(remove.getText() + number);
        remove.setText("×");
        HBox row = new HBox(
                form.text("Time" + number, key.in("at")),
                pose,
                form.flag("Mirror", key.in("mirror")),
                ease,
                marks,
                remove);
        row.getStyleClass().addAll("row", "tight");
        return row;
    }
}

package spritestage.ui.workshop;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.Part;
import spritestage.character.Skeleton;
import spritestage.character.Stance;
import spritestage.io.json.Json;
import spritestage.ui.control.Views;

/** The skeleton's boxes, one at a time. */
final class PartsPage implements Page {
    private static final String NOTHING = "(nothing)";

    private final DesignModel model;
    private final ItemPicker part;
    private boolean pickedOut;

    PartsPage(DesignModel model) {
        this.model = model;

        part = new ItemPicker(
                model,
                "Part",
                "head",
                design -> design.get(design.parts())
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .toList(),
                (design, name) -> design.parts().in(name));
    }

    @Override
    public String title() {
        return "Parts";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                part.layout(design),
                design.boxModel().skeleton().partNames(),
                List.copyOf(design.boxModel().colours().keySet()),
                design.boxModel().skeleton().growths(),
                way(design, part.name(design).orElseThrow()));
    }

    @Override
    public void build(Form form, Design design) {
        String name = part.name(design).orElseThrow();
        Skeleton skeleton = design.boxModel().skeleton();
        Design.Spot spot = design.parts().in(name);
        model.preview(
                now -> Animation.still(Stance.REST),
                boxModel -> pickedOut ? boxModel.pickingOut(name) : boxModel.showing(name));
        part.addTo(
                form,
                design,
                "It starts as a small box on top of " + name + ".",
                (now, parent) -> Json.object()
                        .put(Part.Attachment.STACK_ON.key(), parent)
                        .put("colour", now.get(spot.in("colour")).asText())
                        .set("size", Json.texts(List.of("4", "4", "4"))));

        form.row("", highlighter());
        form.heading("Joint");
        ComboBox<String> ways = form.list(
                "Attachment",
                Arrays.stream(Part.Attachment.values())
                        .map(Part.Attachment::key)
                        .toList(),
                now -> way(now, name).key(),
                (now, key) ->
                        now.attaching(name, Part.Attachment.valueOf(key.toUpperCase(Locale.ROOT)), parent(now, name)));
        ways.setConverter(Views.names(Form::title));
        form.row(
                "Attach",
                ways,
                form.list(
                        "Parent",
                        Stream.concat(Stream.of(NOTHING), skeleton.partNames().stream())
                                .toList(),
                        now -> parent(now, name).isEmpty() ? NOTHING : parent(now, name),
                        (now, parent) -> parent.equals(NOTHING)
                                ? now.attaching(name, Part.Attachment.CENTRE, "")
                                : now.attaching(name, way(now, name), parent)));
        if (way(design, name) == Part.Attachment.CENTRE) {
            form.triple("Centre", spot.in("centre"));
        } else {
            form.triple("On parent", spot.in("at"));
            form.row("Sink", form.text("Sink", spot.in("sink")));
        }
        form.triple("On itself", spot.in("from"));
        form.triple("Rotate", spot.in("rotate"));

        form.heading("Box");
        form.triple("Size", spot.in("size"));
        form.row("Round", form.text("Round", spot.in("round")));
        form.row(
                "Colour",
                form.list("Colour", skeleton.palette().keySet(), spot.in("colour"), ""),
                form.adder(
                        "Colour",
                        "This part gets it, and it can be changed under Look.",
                        (now, slot) -> now.withNewSlot(name, slot)));
        form.row(
                "Grows with",
                growth(form, skeleton, name, 0),
                growth(form, skeleton, name, 1),
                growth(form, skeleton, name, 2),
                form.adder(
                        "Shape Slider",
                        "This part grows with it, and it can be slid under Look.",
                        (now, slider) -> now.withNewParameter(name, slider)));
        TextField option = form.text("Option", spot.in("option"));
        option.setPromptText("worn with its parent");
        form.row("Option", option, form.flag("Pair", spot.in("pair")), form.flag("Dot", spot.in("dot")));
        form.add(Views.label(
                "Three numbers are x (its left), y (up) and z (forward). A joint's place runs from -1 to 1 across a box."
                        + " A part with an option is switched on and off under Look.",
                "hint"));
    }

    private Node highlighter() {
        CheckBox box = new CheckBox("Show it in pink, with nothing worn over it");
        box.setId("pick-out");
        box.setSelected(pickedOut);
        box.setOnAction(event -> {
            pickedOut = box.isSelected();
            model.announce();
        });
        return box;
    }

    private static Node growth(Form form, Skeleton skeleton, String name, int axis) {
        return form.list(
                "Grows " + Form.AXES.get(axis),
                skeleton.growths(),
                now -> now.growthOf(name).get(axis),
                (now, parameter) -> now.growing(name, axis, parameter));
    }

    private static Part.Attachment way(Design design, String name) {
        JsonNode written = design.get(design.parts().in(name));
        return Arrays.stream(Part.Attachment.values())
                .filter(way -> written.has(way.key()))
                .findFirst()
                .orElseThrow();
    }

    private static String parent(Design design, String name) {
        Part.Attachment way = way(design, name);
        return design.get(design.parts().in(name, way == Part.Attachment.CENTRE ? "parent" : way.key()))
                .asText("");
    }
}

package spritestage.ui.workshop;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.Form;
import spritestage.character.Grips;
import spritestage.character.Joint;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.character.PartEdits;
import spritestage.character.Stance;
import spritestage.character.Triple;
import spritestage.character.Wardrobe;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.setting.Range;
import spritestage.sheet.Point;
import spritestage.ui.control.Views;

/** The skeleton's parts, one at a time. */
final class PartsPage implements Page, Subject.Handling {
    private static final String NOTHING = "(nothing)";
    private static final String ALWAYS = "(always worn)";
    private static final String ALONE = "(by itself)";

    private static final Map<Form.Kind, String> FORMS = Map.of(
            Form.Kind.BOX,
            "Box",
            Form.Kind.BALL,
            "Ball",
            Form.Kind.CONE,
            "Cone",
            Form.Kind.DOT,
            "Flat mark",
            Form.Kind.PAINT,
            "Paint");

    private final DesignModel model;

    PartsPage(DesignModel model) {
        this.model = model;
    }

    @Override
    public String title() {
        return "Parts";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                model.part()
                        .map(part -> List.of(
                                part.id(),
                                part.form().kind(),
                                part.form().hasSize(),
                                part.joint().attachment(),
                                part.slot(),
                                part.grow(),
                                part.options())),
                design.writtenParts(),
                design.boxModel().options());
    }

    @Override
    public Subject build(Controls controls, Design design) {
        Optional<Part> selected = model.part();
        String under = selected.or(() -> design.skeleton().part("head"))
                .orElseGet(() -> design.skeleton().parts().get(0))
                .id();
        Stream<Part> listed = Stream.concat(design.boxModel().shownParts().stream(), selected.stream());
        controls.row(
                "Part",
                Controls.picker(
                        "Part",
                        listed.map(part -> design.writtenName(part.id()))
                                .distinct()
                                .sorted()
                                .toList(),
                        selected.map(part -> design.writtenName(part.id())).orElse(null),
                        Naming::title,
                        model::select),
                controls.asker(
                        "New…",
                        "New Part",
                        "It starts as a small box on " + Naming.title(design.writtenName(under))
                                + ". Drag it into place.",
                        "",
                        (now, name) -> PartEdits.add(
                                now, Naming.unused(name, now.skeleton().partNames()), now.writtenName(under)),
                        name -> model.select(
                                Naming.unused(name, design.skeleton().partNames()))));
        selected.ifPresentOrElse(
                part -> addControls(controls, design, part),
                () -> controls.hint(
                        "Click a part of the figure, or choose one from the list. Parts belong to the body, so a change here reaches every character of this folder who has that body."));
        return new Subject(
                now -> Animation.still(Stance.REST),
                (boxModel, ms) ->
                        model.part().map(part -> boxModel.showing(part.id())).orElse(boxModel),
                part -> model.select(part.id()),
                this,
                null,
                "Click a part. Then drag it to move it, the square to size it, and the circle to turn it");
    }

    @Override
    public boolean swings(Part part) {
        return false;
    }

    @Override
    public Design move(Design design, Grips grips, Point drag) {
        return PartEdits.move(design, grips.part().id(), grips.moveFor(drag));
    }

    @Override
    public Design resize(Design design, Grips grips, Point drag) {
        return PartEdits.grow(design, grips.part().id(), grips.growthFor(drag));
    }

    @Override
    public Design turn(Design design, Grips grips, double degrees) {
        return PartEdits.rotate(
                design, grips.part().id(), grips.turned(grips.part().joint().rotate(), degrees));
    }

    private void addControls(Controls controls, Design design, Part part) {
        String name = design.writtenName(part.id());
        Design.Spot spot = design.part(name);
        int dependants = PartEdits.withDependants(design, name).size() - 1;
        controls.row(
                "",
                controls.asker(
                        "Rename…",
                        "Rename Part",
                        "",
                        name,
                        (now, to) -> PartEdits.rename(now, name, to),
                        model::select),
                controls.risky(
                        "Delete",
                        "Delete Part",
                        "Delete " + Naming.title(name)
                                + (dependants == 0 ? "" : " and the " + Text.count(dependants, "part") + " on it")
                                + "?",
                        "It goes from the body and its wardrobe, for every character of this folder.",
                        now -> PartEdits.delete(now, name)),
                controls.flag("On both sides", spot.in("pair")));
        controls.row(
                "Form",
                Controls.flow(Arrays.stream(Form.Kind.values())
                        .map(kind -> controls.toggle(
                                "form-" + Choices.name(kind),
                                FORMS.getOrDefault(kind, ""),
                                now -> kind == part.form().kind(),
                                (now, on) -> kind == part.form().kind() ? now : PartEdits.reform(now, name, kind)))
                        .toList()));
        addFormControls(controls, spot, part);
        controls.row(
                "Colour",
                controls.list("Colour", design.skeleton().palette().keySet(), spot.in("colour"), ""),
                controls.asker(
                        "New…",
                        "New Colour",
                        "This part gets it, and it can be changed by itself.",
                        "",
                        (now, slot) -> PartEdits.addSlot(now, name, slot),
                        slot -> {}),
                controls.asker(
                        "Rename…",
                        "Rename Colour",
                        "",
                        part.slot(),
                        (now, to) -> PartEdits.renameSlot(now, part.slot(), to),
                        slot -> {}));
        controls.row("", Swatches.of(controls, design, part.slot()));
        addWardrobe(controls, design, name);
        addJoint(controls, design, name, design.skeleton().part(name).orElseThrow());
    }

    private static void addFormControls(Controls controls, Design.Spot spot, Part part) {
        switch (part.form().kind()) {
            case BOX ->
                controls.slider(
                        "Rounded",
                        Range.of(0, 8),
                        0.5,
                        spot.in("round"),
                        now -> now.get(spot.in("round")).asDouble(0));
            case CONE ->
                controls.slider(
                        "Top",
                        Range.of(0, 1),
                        0.05,
                        spot.in("top"),
                        now -> now.get(spot.in("top")).asDouble(0));
            case DOT -> {
                TextField rows = controls.words("Pixels", spot.in("pixels"));
                rows.setPromptText("rows, such as x.x .x.");
                controls.row("Pixels", rows);
            }
            case PAINT ->
                IntStream.range(0, 6).forEach(i -> {
                    Design.Spot ends = spot.in("paint", Triple.AXES.get(i / 2));
                    controls.slider(
                            Naming.title(Controls.AXES.get(i / 2)) + (i % 2 == 0 ? " from" : " to"),
                            Range.of(-1, 1),
                            0.05,
                            now -> now.get(ends).path(i % 2).asDouble(i % 2 * 2 - 1),
                            (now, value) -> now.with(
                                    ends,
                                    Json.texts(
                                            i % 2 == 0
                                                    ? List.of(
                                                            value,
                                                            now.get(ends)
                                                                    .path(1)
                                                                    .asText("1"))
                                                    : List.of(
                                                            now.get(ends)
                                                                    .path(0)
                                                                    .asText("-1"),
                                                            value))));
                });
            case BALL -> {}
        }
    }

    private static void addWardrobe(Controls controls, Design design, String name) {
        Wardrobe wardrobe = design.skeleton().wardrobe();
        String option = design.get(design.part(name).in("option")).asText("");
        Optional<Wardrobe.Category> category = wardrobe.category(Wardrobe.categoryOf(option));
        String thing = category.map(own -> own.titleOf(option)).orElse(name);
        String shared = category.filter(own -> !own.options().equals(List.of(own.name())))
                .map(Wardrobe.Category::name)
                .orElse("");
        controls.heading("In the wardrobe");
        ComboBox<String> among = controls.list(
                "Among",
                Stream.concat(
                                Stream.of(ALWAYS, ALONE),
                                wardrobe.categories().stream()
                                        .filter(own -> !own.name().equals(option) || !shared.isEmpty())
                                        .map(Wardrobe.Category::name))
                        .toList(),
                now -> option.isEmpty() ? ALWAYS : shared.isEmpty() ? ALONE : shared,
                (now, chosen) -> PartEdits.wearAs(
                        now,
                        name,
                        chosen.equals(ALWAYS) ? "" : PartEdits.optionFor(chosen.equals(ALONE) ? "" : chosen, thing)));
        among.setConverter(Views.names(chosen -> wardrobe.category(chosen)
                .map(Wardrobe.Category::title)
                .orElse(chosen.equals(ALWAYS) ? "(worn with its parent)" : chosen)));
        controls.row("Among", among);
        if (!option.isEmpty()) {
            controls.row(
                    "Called",
                    controls.field(
                            "Called",
                            now -> thing,
                            (now, typed) -> PartEdits.wearAs(now, name, PartEdits.optionFor(shared, typed))));
            TextField emotes = controls.words("Emotes", design.part(name).in("emotes"));
            emotes.setPromptText("those that put it on, such as happy talk");
            controls.row("Emotes", emotes);
        }
    }

    private static void addJoint(Controls controls, Design design, String name, Part part) {
        Design.Spot spot = design.part(name);
        Joint.Attachment way = part.joint().attachment();
        Function<Design, String> parent =
                now -> now.get(spot.in(way.parentKey())).asText("");
        List<String> parents = Stream.of(
                        Stream.of(NOTHING, parent.apply(design)),
                        design.boxModel().shownParts().stream()
                                .filter(other -> other.form().isSolid())
                                .flatMap(other -> Stream.of(design.writtenName(other.id()), other.id())))
                .flatMap(names -> names)
                .filter(other -> !other.isEmpty())
                .distinct()
                .sorted()
                .toList();
        controls.heading("Joined to");
        controls.row(
                "Where",
                controls.list(
                        "Attachment",
                        Arrays.stream(Joint.Attachment.values())
                                .map(Joint.Attachment::key)
                                .toList(),
                        now -> way.key(),
                        (now, key) -> PartEdits.attach(
                                now, name, Joint.Attachment.valueOf(key.toUpperCase(Locale.ROOT)), parent.apply(now))),
                controls.list(
                        "Parent",
                        parents,
                        now -> parent.apply(now).isEmpty() ? NOTHING : parent.apply(now),
                        (now, chosen) -> chosen.equals(NOTHING)
                                ? PartEdits.attach(now, name, Joint.Attachment.CENTRE, "")
                                : PartEdits.attach(now, name, way, chosen)));
        controls.row("", controls.flag("Keeps its angle in poses", spot.in("steady")));
        controls.heading("Numbers: across, up and forward");
        if (part.form().hasSize()) {
            controls.triple("Size", spot.in("size"));
        }
        controls.triple("Moved", spot.in("shift"));
        controls.triple("Turned", spot.in("rotate"));
        if (way == Joint.Attachment.CENTRE) {
            controls.triple("Centre", spot.in("centre"));
        } else {
            controls.triple("Spot on parent", spot.in("at"));
            controls.row("Overlap", controls.text("Overlap", spot.in("sink")));
        }
        controls.triple("Hinge", spot.in("from"));
        controls.hint("The spot on its parent and its own hinge each run from -1 to 1 across a part.");
        controls.row(
                "Grows with",
                IntStream.range(0, 3)
                        .mapToObj(axis -> controls.list(
                                "Grows " + Controls.AXES.get(axis),
                                design.skeleton().growths(),
                                now -> part.grow().get(axis),
                                (now, parameter) -> PartEdits.growWith(now, name, axis, parameter)))
                        .toArray(Node[]::new));
        Stream<Button> renamers = part.grow().stream()
                .distinct()
                .filter(design.skeleton().shape()::containsKey)
                .map(parameter -> controls.asker(
                        "Rename " + Naming.title(parameter) + "…",
                        "Rename Shape Slider",
                        "",
                        parameter,
                        (now, to) -> PartEdits.renameParameter(now, parameter, to),
                        to -> {}));
        controls.row(
                "",
                Controls.flow(Stream.concat(
                                Stream.of(controls.asker(
                                        "New Slider…",
                                        "New Shape Slider",
                                        "This part grows with it, and it can be slid under Look.",
                                        "",
                                        (now, slider) -> PartEdits.addParameter(now, name, slider),
                                        slider -> {})),
                                renamers)
                        .toList()));
    }
}

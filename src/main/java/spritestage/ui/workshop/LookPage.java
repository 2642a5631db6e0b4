package spritestage.ui.workshop;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.character.CharacterFiles;
import spritestage.character.Design;
import spritestage.character.Form;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.character.Portraits;
import spritestage.character.RandomLook;
import spritestage.character.Skeleton;
import spritestage.character.Starts;
import spritestage.character.Wardrobe;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;

/** What a skin holds: what it started from, the things that it wears, its colours and its shape. */
final class LookPage implements Page {
    private static final String START = " start";
    private static final String COLOURS = " colours";
    private static final String SHAPE = " shape";
    private static final Map<String, String> TITLES = Map.of(START, "Start from", COLOURS, "Colours", SHAPE, "Shape");

    private final DesignModel model;
    private final Services services;
    private final Consumer<Path> editor;
    private final Set<String> lockedCategories = new HashSet<>();
    private final Set<String> lockedColours = new HashSet<>();
    private final Latest<Design, List<Starts.Start>> search;
    private List<Starts.Start> starts = List.of();

    /** A category of the wardrobe, or one of the three above, which no category can be called. */
    private String section;

    /** {@code editor} opens another character in a workshop of its own. */
    LookPage(DesignModel model, Services services, Consumer<Path> editor) {
        this.editor = editor;
        this.model = model;
        this.services = services;
        this.section = model.design().characterFiles().isStored() ? COLOURS : START;
        search = new Latest<>(services, Starts::of, found -> {
            starts = found;
            model.announce();
        });
    }

    RandomLook.Locks locks() {
        return new RandomLook.Locks(
                Set.copyOf(lockedCategories), Set.copyOf(lockedColours), lockedCategories.contains(SHAPE));
    }

    @Override
    public String title() {
        return "Look";
    }

    @Override
    public Object layout(Design design) {
        Skeleton skeleton = design.skeleton();
        return List.of(
                section,
                skeleton.palette(),
                skeleton.shape(),
                skeleton.wardrobe(),
                slots(design),
                Starts.hasOldBody(design),
                starts.stream().map(Starts.Start::name).toList());
    }

    @Override
    public Subject build(Controls controls, Design design) {
        Wardrobe wardrobe = design.skeleton().wardrobe();
        Stream<String> sections = Stream.concat(
                Stream.of(START, COLOURS, SHAPE), wardrobe.categories().stream().map(Wardrobe.Category::name));
        controls.add(Controls.flow(
                sections.map(name -> chip(controls, wardrobe, name)).toList()));
        Optional<Wardrobe.Category> category = wardrobe.category(section);
        if (category.isPresent()) {
            addThings(controls, design, category.get());
        } else if (section.equals(COLOURS)) {
            controls.heading("Colours");
            addSwatches(controls, design);
        } else if (section.equals(SHAPE)) {
            controls.heading("Shape", lock("lock-shape", "the shape", lockedCategories, SHAPE));
            design.skeleton()
                    .shape()
                    .forEach((parameter, range) -> controls.slider(
                            Naming.title(parameter),
                            range,
                            0.05,
                            design.skin("shape", parameter),
                            now -> now.boxModel().shape().getOrDefault(parameter, 1.0)));
        } else {
            addStarts(controls, design);
        }
        return Subject.playing(
                now -> now.boxModel().usual(),
                part -> open(
                        part.options().isEmpty()
                                ? COLOURS
                                : Wardrobe.categoryOf(part.options().get(0))),
                "Click what it wears to change that");
    }

    private void open(String wanted) {
        section = wanted;
        model.announce();
    }

    private Node chip(Controls controls, Wardrobe wardrobe, String name) {
        Optional<Wardrobe.Category> category = wardrobe.category(name);
        ToggleButton chip =
                new ToggleButton(category.map(Wardrobe.Category::title).orElseGet(() -> TITLES.getOrDefault(name, "")));
        chip.setId((category.isPresent() ? "category-" : "look-") + name.strip());
        chip.setMnemonicParsing(false);
        chip.getStyleClass().addAll("chip", "category");
        chip.setOnAction(event -> open(name));
        controls.onShow(design -> {
            chip.setSelected(name.equals(section));
            chip.setUnderline(lockedCategories.contains(name));
            chip.pseudoClassStateChanged(
                    Controls.CHOSEN,
                    category.filter(own -> own.usual().isEmpty()
                                    && !Collections.disjoint(
                                            own.options(), design.boxModel().options()))
                            .isPresent());
        });
        return chip;
    }

    private void addStarts(Controls controls, Design design) {
        search.want(model.history().current());
        if (Starts.hasOldBody(design)) {
            controls.hint("This folder has its own copy of an earlier "
                    + design.skeleton().id() + ", with a small wardrobe and no emotes.");
            controls.add(controls.risky(
                    "Use the New Body…",
                    "Use the New Body",
                    "Use the new " + design.skeleton().id() + "?",
                    "It replaces " + design.characterFiles().skeletonFile()
                            + " for every character of this folder, and their art changes. The old file is kept beside it.",
                    Starts::withNewBody));
        }
        for (boolean own : List.of(true, false)) {
            List<Tiles.Tile> tiles = starts.stream()
                    .filter(start -> start.own() == own)
                    .map(start -> new Tiles.Tile(
                            (own ? "own-" : "start-") + start.name(),
                            Naming.title(start.name()),
                            now -> Portraits.whole(start.design().boxModel()),
                            now -> false,
                            () -> startFrom(controls, start)))
                    .toList();
            if (!tiles.isEmpty()) {
                controls.heading(own ? "Your characters" : "Samples");
                Tiles.add(controls, services, tiles);
            }
        }
        controls.add(controls.asker(
                "A Blank Body…",
                "New Body",
                "It starts as one part with a face. Build it under Parts.",
                "",
                Starts::blank,
                name -> {}));
    }

    /** A click on another of the person's characters may well be meant to open that one, and not to make this one its twin. */
    private void startFrom(Controls controls, Starts.Start start) {
        String title = Naming.title(start.name());
        Runnable copy = () -> controls.edit("Start from " + title, now -> Starts.from(now, start.name(), start.own()));
        CharacterFiles files = model.design().characterFiles();
        if (start.own() && files.isStored()) {
            services.modals()
                    .ask(
                            "Open " + title + ", or copy that look?",
                            "A copy takes the place of this character's own look.",
                            Modals.Option.CANCEL,
                            Modals.Option.other("Copy the Look", copy),
                            Modals.Option.main(
                                    "Open " + title,
                                    () -> editor.accept(
                                            files.skin().resolveSibling(start.name() + CharacterFiles.SKIN))));
        } else {
            copy.run();
        }
    }

    private void addThings(Controls controls, Design design, Wardrobe.Category category) {
        controls.heading(category.title(), lock("lock-category", category.title(), lockedCategories, category.name()));
        Stream<Tiles.Tile> none = Stream.of(new Tiles.Tile(
                        "wear-none",
                        "None",
                        now -> Portraits.closeOn(now.without(category).boxModel(), List.of()),
                        now -> Collections.disjoint(now.boxModel().options(), category.options()),
                        () -> controls.edit("Take Off " + category.title(), now -> now.without(category))))
                .filter(tile -> category.usual().isEmpty());
        Stream<Tiles.Tile> things = category.options().stream()
                .map(option -> new Tiles.Tile(
                        "wear-" + option,
                        category.titleOf(option),
                        now -> Portraits.closeOn(now.boxModel().wearing(List.of(option)), List.of(option)),
                        now -> now.boxModel().options().contains(option),
                        () -> controls.edit("Wear " + category.titleOf(option), now -> now.wearing(option, true))));
        Tiles.add(controls, services, Stream.concat(none, things).toList());
        addSwatches(controls, design);
    }

    /** Those of what it wears of a category, or those of all that shows. */
    private List<String> slots(Design design) {
        Set<Part> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        shown.addAll(design.boxModel().shownParts());
        Skeleton skeleton = design.skeleton();
        if (section.equals(COLOURS)) {
            return Stream.concat(
                            skeleton.slotsOf(part -> part.options().isEmpty()).stream(),
                            skeleton.slotsOf(shown::contains).stream())
                    .distinct()
                    .toList();
        }
        List<Part> things = shown.stream()
                .filter(part ->
                        part.options().stream().map(Wardrobe::categoryOf).anyMatch(section::equals))
                .toList();
        // A shirt is mostly the colour of the torso that it is painted on.
        Set<String> painted = things.stream()
                .filter(part -> part.form() instanceof Form.Paint)
                .map(Part::parent)
                .collect(Collectors.toSet());
        return skeleton.slotsOf(part -> things.contains(part) || (painted.contains(part.id()) && !part.soft()));
    }

    private void addSwatches(Controls controls, Design design) {
        for (String slot : slots(design)) {
            controls.row(
                    Naming.title(slot),
                    Swatches.of(controls, design, slot),
                    lock("lock-colour-" + slot, Naming.title(slot), lockedColours, slot));
        }
    }

    private Node lock(String id, String what, Set<String> locked, String name) {
        ToggleButton lock = new ToggleButton("", new FontIcon(locked.contains(name) ? Feather.LOCK : Feather.UNLOCK));
        lock.setId(id);
        lock.getStyleClass().addAll("chip", "flat");
        lock.setSelected(locked.contains(name));
        lock.setAccessibleText("Keep " + what + " when Random is pressed");
        lock.setTooltip(Views.tooltip(lock.getAccessibleText()));
        lock.setOnAction(event -> {
            if (!locked.remove(name)) {
                locked.add(name);
            }
            lock.setGraphic(new FontIcon(lock.isSelected() ? Feather.LOCK : Feather.UNLOCK));
            model.announce();
        });
        return lock;
    }
}

package spritestage.ui.workshop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.MotionEdits;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.message.Choices;
import spritestage.sheet.LoopMode;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;

/** The animations, and the keyframe that the timeline is on. */
final class AnimationsPage implements Page {
    private final DesignModel model;
    private String chosen = "";

    AnimationsPage(DesignModel model) {
        this.model = model;
    }

    @Override
    public String title() {
        return "Animations";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                id(design),
                List.copyOf(design.motions().animations().keySet()),
                List.copyOf(design.motions().poses().keySet()),
                model.isPlaying(),
                model.part().map(Part::id),
                id(design).flatMap(id -> key(design, id)));
    }

    @Override
    public Subject build(Controls controls, Design design) {
        String id = id(design).orElse(null);
        controls.row(
                "Animation",
                Controls.picker(
                        "Animation",
                        design.motions().animations().keySet(),
                        id,
                        own -> Naming.title(design.modeOf(own).orElse(own)),
                        own -> {
                            chosen = own;
                            model.play();
                        }),
                controls.asker(
                        "New…",
                        "New Animation",
                        "It starts at rest, and goes into the sheet.",
                        "",
                        MotionEdits::addAnimation,
                        this::begin));
        if (id == null) {
            return Subject.STANDING;
        }
        Design.Spot spot = design.animation(id);
        String mode = design.modeOf(id).orElse(id);
        controls.row(
                "",
                controls.asker(
                        "Rename…",
                        "Rename Animation",
                        "",
                        mode,
                        (now, to) -> MotionEdits.renameAnimation(now, id, to),
                        this::begin),
                controls.risky(
                        "Delete",
                        "Delete Animation",
                        "Delete " + Naming.title(mode) + "?",
                        "Every character of this folder who has this body loses it.",
                        now -> MotionEdits.deleteAnimation(now, id)),
                controls.toggle(
                        "bake-animation",
                        "In the sheet",
                        now -> now.boxModel().modes().containsKey(mode),
                        (now, baked) -> now.withMode(mode, baked)));
        controls.row(
                "Length",
                controls.field(
                        "Length",
                        now -> now.get(spot.in("ms")).asText(""),
                        (now, text) -> MotionEdits.setLength(
                                now, id, Field.wholeNumber(text, "The length", Animation.MIN_MS, Animation.MAX_MS))),
                Views.label("ms, in", "unit"),
                controls.text("Frames", spot.in("frames")),
                Views.label("frames", "unit"),
                controls.list("Loop", Choices.names(LoopMode.class), spot.in("loop"), "loop"));
        PoseHandling handling = new PoseHandling(
                model,
                now -> MotionEdits.keyed(now, id, model.frame()),
                now -> MotionEdits.Posing.on(now, id, model.frame()));
        if (model.isPlaying()) {
            controls.hint("Click a frame of the timeline, and drag a limb. That makes a keyframe there.");
        } else {
            addKeyControls(controls, design, id);
            handling.addControls(controls, design, key(design, id).isPresent());
        }
        return new Subject(
                now -> now.motions()
                        .animations()
                        .getOrDefault(id, now.boxModel().usual()),
                (boxModel, ms) -> boxModel,
                handling::select,
                handling,
                id,
                PoseHandling.HINT);
    }

    private void addKeyControls(Controls controls, Design design, String id) {
        controls.heading("This frame");
        key(design, id)
                .ifPresentOrElse(
                        position -> {
                            Design.Spot key = MotionEdits.key(design, id, position);
                            controls.row(
                                    "Pose",
                                    controls.list(
                                            "Pose", design.motions().poses().keySet(), key.in("pose"), ""),
                                    controls.flag("Mirror", key.in("mirror")));
                            controls.row(
                                    "Easing",
                                    controls.list(
                                            "Easing", Choices.names(Animation.Ease.class), key.in("ease"), "linear"));
                            controls.row("Marks", controls.words("Marks", key.in("marks")));
                            controls.row(
                                    "",
                                    controls.button(
                                            "Remove Keyframe", now -> MotionEdits.deleteKey(now, id, position)));
                        },
                        () -> {
                            controls.hint(
                                    "It is blended from the keyframes around it. Drag a limb to give it one of its own.");
                            controls.add(
                                    controls.button("Add Keyframe", now -> MotionEdits.keyed(now, id, model.frame())));
                        });
    }

    private Optional<Integer> key(Design design, String id) {
        Animation animation = requireNonNull(design.motions().animations().get(id));
        return animation.keyOn(Math.min(model.frame(), animation.frames() - 1)).stream()
                .boxed()
                .findFirst();
    }

    private Optional<String> id(Design design) {
        Set<String> known = design.motions().animations().keySet();
        return known.contains(chosen)
                ? Optional.of(chosen)
                : Optional.ofNullable(design.motions().modes(design.skeleton()).get("walk"))
                        .or(() -> known.stream().findFirst());
    }

    private void begin(String id) {
        chosen = id;
        model.stopOn(0);
        model.announce();
    }
}

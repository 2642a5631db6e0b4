package spritestage.ui.workshop;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spritestage.character.Design;
import spritestage.character.Grips;
import spritestage.character.MotionEdits;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.character.Skeleton;
import spritestage.character.Stance;
import spritestage.character.Triple;
import spritestage.setting.Range;
import spritestage.sheet.Point;

/**
 * Poses the figure, by its handles and by sliders.
 *
 * @param prepared gives a design that has the pose, which for a frame with no keyframe adds one
 */
record PoseHandling(DesignModel model, UnaryOperator<Design> prepared, Function<Design, MotionEdits.Posing> posing)
        implements Subject.Handling {
    static final String HINT =
            "Drag a limb to swing it, and the body to move it. Turn the figure below to swing it another way";

    private static final List<String> TURNS = List.of("Swing", "Twist", "Lift");

    /** A click on a hand or a hat most likely means the arm or the head. The list has every part. */
    void select(Part clicked) {
        Skeleton skeleton = model.design().skeleton();
        Part part = clicked;
        while (!part.parent().isEmpty()
                && (!part.options().isEmpty()
                        || !part.form().isSolid()
                        || isTip(part, skeleton.part(part.parent()).orElseThrow()))) {
            if (model.part().equals(Optional.of(part))) {
                break;
            }
            part = skeleton.part(part.parent()).orElseThrow();
        }
        model.select(part.id());
    }

    void addControls(Controls controls, Design design, boolean hasPose) {
        Optional<Part> selected = model.part();
        controls.heading("One part");
        controls.row(
                "Part",
                Controls.picker(
                        "Limb",
                        design.boxModel().shownParts().stream()
                                .filter(part -> part.form().isSolid())
                                .map(Part::id)
                                .toList(),
                        selected.map(Part::id).orElse(null),
                        Naming::title,
                        model::select));
        selected.filter(part -> hasPose).map(Part::id).ifPresent(id -> {
            IntStream.range(0, 3)
                    .forEach(axis -> controls.slider(
                            TURNS.get(axis),
                            Range.of(-180, 180),
                            1,
                            now -> stance(now).turnOf(id).on(axis),
                            (now, value) -> posing.apply(now)
                                    .turn(
                                            now,
                                            id,
                                            Triple.of(other -> other == axis
                                                    ? Double.parseDouble(value)
                                                    : stance(now).turnOf(id).on(other)))));
            controls.add(controls.button(
                    "Put It at Rest",
                    now -> posing.apply(now).stretch(posing.apply(now).turn(now, id, Triple.ZERO), id, Triple.ZERO)));
        });
    }

    @Override
    public boolean swings(Part part) {
        return !part.parent().isEmpty();
    }

    @Override
    public Design move(Design design, Grips grips, Point drag) {
        Design ready = prepared.apply(design);
        return posing.apply(ready).move(ready, stance(design).move().plus(grips.moveFor(drag)));
    }

    @Override
    public Design resize(Design design, Grips grips, Point drag) {
        Design ready = prepared.apply(design);
        return posing.apply(ready)
                .stretch(
                        ready,
                        grips.part().id(),
                        stance(design).stretchOf(grips.part().id()).plus(grips.growthFor(drag)));
    }

    @Override
    public Design turn(Design design, Grips grips, double degrees) {
        Design ready = prepared.apply(design);
        return posing.apply(ready)
                .turn(
                        ready,
                        grips.part().id(),
                        grips.turned(stance(design).turnOf(grips.part().id()), degrees));
    }

    private Stance stance(Design design) {
        return model.subject().animation().apply(design).stanceAt(model.frame());
    }

    private static boolean isTip(Part part, Part parent) {
        return !parent.parent().isEmpty()
                && part.size().vector().length() < parent.size().vector().length();
    }
}

package spritestage.ui.workshop;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.MotionEdits;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.character.Stance;

/** The poses, which keyframes share. */
final class PosesPage implements Page {
    private final DesignModel model;
    private String chosen = "";

    PosesPage(DesignModel model) {
        this.model = model;
    }

    @Override
    public String title() {
        return "Poses";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                name(design),
                List.copyOf(design.motions().poses().keySet()),
                model.part().map(Part::id));
    }

    @Override
    public Subject build(Controls controls, Design design) {
        String name = name(design).orElse(null);
        controls.row(
                "Pose",
                Controls.picker("Pose", design.motions().poses().keySet(), name, Naming::title, this::choose),
                controls.asker("New…", "New Pose", "It starts at rest.", "", MotionEdits::addPose, this::choose));
        if (name == null) {
            return Subject.STANDING;
        }
        controls.row(
                "",
                controls.asker(
                        "Rename…",
                        "Rename Pose",
                        "",
                        name,
                        (now, to) -> MotionEdits.renamePose(now, name, to),
                        this::choose),
                controls.risky("Delete", "Delete Pose", "", "", now -> MotionEdits.deletePose(now, name)));
        PoseHandling handling = new PoseHandling(model, now -> now, now -> new MotionEdits.Posing(name, false));
        handling.addControls(controls, design, true);
        controls.heading("The whole body: across, up and forward");
        controls.triple("Moved", design.pose(name).in("move"));
        return new Subject(
                now -> Animation.still(now.motions().poses().getOrDefault(name, Stance.REST)),
                (boxModel, ms) -> boxModel,
                handling::select,
                handling,
                null,
                PoseHandling.HINT);
    }

    private Optional<String> name(Design design) {
        Set<String> known = design.motions().poses().keySet();
        return known.contains(chosen) ? Optional.of(chosen) : known.stream().findFirst();
    }

    private void choose(String name) {
        chosen = name;
        model.announce();
    }
}

package spritestage.ui.workshop;

import java.util.List;
import java.util.Map;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.Stance;
import spritestage.ui.control.Views;

/** The poses, one part of one pose at a time. */
final class PosesPage implements Page {
    private final DesignModel model;
    private final ItemPicker pose;
    private String part = "";

    PosesPage(DesignModel model) {
        this.model = model;
        pose = new ItemPicker(
                model, "Pose", "stride", design -> design.motions().poses().keySet(), Design::pose);
    }

    @Override
    public String title() {
        return "Poses";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                pose.layout(design), part, design.boxModel().skeleton().parts().size());
    }

    @Override
    public void build(Form form, Design design) {
        pose.addTo(form, design, "It starts as a copy of this one.", (now, chosen) -> now.get(now.pose(chosen)));
        pose.name(design).ifPresent(name -> {
            Design.Spot spot = design.pose(name);
            List<String> parts = design.boxModel().skeleton().partNames();
            String chosen = parts.contains(part)
                    ? part
                    : design.get(spot.in("turn"))
                            .propertyStream()
                            .map(Map.Entry::getKey)
                            .findFirst()
                            .orElse(parts.get(0));
            model.preview(
                    now -> Animation.still(now.motions().poses().getOrDefault(name, Stance.REST)),
                    boxModel -> boxModel.showing(chosen));
            form.heading("One part");
            form.row("Part", ItemPicker.choice("Limb", parts, chosen, model, picked -> part = picked));
            form.sliders("Turn", spot.in("turn", chosen), 180, 1);
            form.triple("Stretch", spot.in("stretch", chosen));
            form.heading("The whole body");
            form.triple("Move", spot.in("move"));
            form.add(Views.label(
                    "A turn about x swings a limb forward and back, about y twists it, and about z lifts it sideways."
                            + " A pair's name, such as arm, poses both sides, unless arm-left or arm-right is posed itself.",
                    "hint"));
        });
    }
}

package spritestage.ui.workshop;

import java.util.List;
import java.util.Map;
import spritestage.paperdoll.Animation;
import spritestage.paperdoll.Design;
import spritestage.paperdoll.Stance;
import spritestage.ui.support.Views;

/** The poses, one part of one pose at a time. */
final class PosesPage implements Page {
    private final Bench bench;
    private final Picked pose;
    private String part = "";

    PosesPage(Bench bench) {
        this.bench = bench;
        pose = new Picked(
                bench, "Pose", "stride", design -> design.motions().poses().keySet(), Design::pose);
    }

    @Override
    public String title() {
        return "Poses";
    }

    @Override
    public Object layout(Design design) {
        return List.of(
                pose.layout(design), part, design.doll().skeleton().parts().size());
    }

    @Override
    public void build(Form form, Design design) {
        pose.addTo(form, design, "It starts as a copy of this one.", (now, chosen) -> now.get(now.pose(chosen)));
        pose.name(design).ifPresent(name -> {
            Design.Spot spot = design.pose(name);
            List<String> parts = design.doll().skeleton().partNames();
            String chosen = parts.contains(part)
                    ? part
                    : design.get(spot.in("turn"))
                            .propertyStream()
                            .map(Map.Entry::getKey)
                            .findFirst()
                            .orElse(parts.get(0));
            bench.preview(
                    now -> Animation.still(now.motions().poses().getOrDefault(name, Stance.REST)),
                    doll -> doll.showing(chosen));
            form.heading("One part");
            form.row("Part", Picked.choice("Limb", parts, chosen, bench, picked -> part = picked));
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

package spritestage.ui.workshop;

import java.util.List;
import java.util.function.Function;
import spritestage.character.BakeCamera;
import spritestage.character.Design;
import spritestage.character.Naming;
import spritestage.message.Choices;

/** How the character is seen, and what it is baked into. */
final class CameraPage implements Page {
    @Override
    public String title() {
        return "Camera";
    }

    @Override
    public Object layout(Design design) {
        return List.copyOf(design.motions().modes(design.boxModel().skeleton()).keySet());
    }

    @Override
    public Subject build(Controls controls, Design design) {

        controls.heading("Camera");
        controls.slider(
                "Pitch",
                BakeCamera.PITCH,
                1,
                design.camera("pitch"),
                now -> now.boxModel().camera().pitch());
        controls.slider(
                "Zoom",
                BakeCamera.ZOOM,
                0.05,
                design.camera("zoom"),
                now -> now.boxModel().camera().zoom());
        controls.slider(
                "Light",
                BakeCamera.LIGHT,
                5,
                design.camera("light"),
                now -> now.boxModel().camera().light());
        controls.heading("Sheet");
        oneOf(controls, "style", Choices.names(BakeCamera.Style.class), camera -> Choices.name(camera.style()));
        oneOf(controls, "facings", BakeCamera.FACINGS.type().words(), camera -> String.valueOf(camera.facings()));
        oneOf(controls, "cell", BakeCamera.CELL.type().words(), camera -> String.valueOf(camera.cell()));
        controls.row(
                "Animations",
                Controls.flow(design.motions().modes(design.boxModel().skeleton()).keySet().stream()
                        .map(mode -> controls.toggle(
                                "mode-" + mode,
                                Naming.title(mode),
                                now -> now.boxModel().modes().containsKey(mode),
                                (now, baked) -> now.withMode(mode, baked)))
                        .toList()));
        controls.hint(
                "An avatar's frames are 48 pixels square, so that cell is published without scaling. The camera is shared by every character of this folder.");
        return Subject.playing(now -> now.boxModel().usual(), part -> {}, "");
    }

    private static void oneOf(Controls controls, String key, List<String> values, Function<BakeCamera, String> chosen) {
        controls.row(
                Naming.title(key),
                Controls.flow(values.stream()
                        .map(value -> controls.toggle(
                                key + "-" + value,
                                Naming.title(value),
                                design ->
                                        chosen.apply(design.boxModel().camera()).equals(value),
                                (design, unused) -> design.with(design.skin("bake", key), value)))
                        .toList()));
    }
}

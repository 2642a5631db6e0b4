package spritestage.ui.workshop;

import java.util.List;
import java.util.function.Function;
import spritestage.character.BakeCamera;
import spritestage.character.Design;
import spritestage.message.Choices;
import spritestage.ui.control.Views;

/** How the character is seen, and what it is baked into. */
record CameraPage(DesignModel model) implements Page {
    @Override
    public String title() {
        return "Camera";
    }

    @Override
    public Object layout(Design design) {
        return List.copyOf(design.motions().modes(design.boxModel().skeleton()).keySet());
    }

    @Override
    public void build(Form form, Design design) {
        model.preview(now -> now.boxModel().usual(), boxModel -> boxModel);
        form.heading("Camera");
        form.slider(
                "Pitch",
                BakeCamera.PITCH,
                1,
                design.camera("pitch"),
                now -> now.boxModel().camera().pitch());
        form.slider(
                "Zoom",
                BakeCamera.ZOOM,
                0.05,
                design.camera("zoom"),
                now -> now.boxModel().camera().zoom());
        form.slider(
                "Light",
                BakeCamera.LIGHT,
                5,
                design.camera("light"),
                now -> now.boxModel().camera().light());
        form.heading("Sheet");
        oneOf(form, "style", Choices.names(BakeCamera.Style.class), camera -> Choices.name(camera.style()));
        oneOf(form, "facings", BakeCamera.FACINGS.type().words(), camera -> String.valueOf(camera.facings()));
        oneOf(form, "cell", BakeCamera.CELL.type().words(), camera -> String.valueOf(camera.cell()));
        form.row(
                "Modes",
                Form.flow(design.motions().modes(design.boxModel().skeleton()).keySet().stream()
                        .map(mode -> form.toggle(
                                "mode-" + mode,
                                Form.title(mode),
                                now -> now.boxModel().modes().containsKey(mode),
                                (now, baked) -> now.withMode(mode, baked)))
                        .toList()));
        form.add(Views.label(
                "An avatar's frames are 48 pixels square, so that cell is published without scaling.", "hint"));
    }

    private static void oneOf(Form form, String key, List<String> values, Function<BakeCamera, String> chosen) {
        form.row(
                Form.title(key),
                Form.flow(values.stream()
                        .map(value -> form.toggle(
                                key + "-" + value,
                                Form.title(value),
                                design ->
                                        chosen.apply(design.boxModel().camera()).equals(value),
                                (design, unused) -> design.with(design.skin("bake", key), value)))
                        .toList()));
    }
}

package spritestage.ui.workshop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import spritestage.character.CharacterFiles;
import spritestage.character.Design;
import spritestage.character.Skeleton;

/** What a skin holds: the body, its colours and shape, and the parts that it wears. */
record LookPage(DesignModel model) implements Page {
    @Override
    public String title() {
        return "Look";
    }

    @Override
    public Object layout(Design design) {
        Skeleton skeleton = design.boxModel().skeleton();
        return List.of(skeleton.palette(), skeleton.shape(), skeleton.options());
    }

    @Override
    public void build(Form form, Design design) {
        model.preview(now -> now.boxModel().usual(), boxModel -> boxModel);
        Skeleton skeleton = design.boxModel().skeleton();
        form.row(
                "Start from",
                Form.flow(CharacterFiles.SAMPLES.stream()
                        .map(sample -> form.button(
                                Form.title(sample),
                                now -> Design.of(now.characterFiles().withSkinOf(sample))))
                        .toList()));
        form.heading("Wears");
        Map<String, List<String>> groups = new LinkedHashMap<>();
        List<String> single = new ArrayList<>();
        skeleton.groups().forEach((group, options) -> {
            if (options.size() > 1) {
                groups.put(Form.title(group), options);
            } else {
                single.addAll(options);
            }
        });
        groups.forEach((title, options) -> form.row(title, toggles(form, options, title.length() + 1)));
        if (!single.isEmpty()) {
            form.row("More", toggles(form, single, 0));
        }
        form.heading("Colours");
        form.add(Form.flow(skeleton.palette().entrySet().stream()
                .map(slot -> form.colour(slot.getKey(), design.skin("colours", slot.getKey()), slot.getValue()))
                .toList()));
        form.heading("Shape");
        skeleton.shape()
                .forEach((parameter, range) -> form.slider(
                        Form.title(parameter),
                        range,
                        0.05,
                        design.skin("shape", parameter),
                        now -> now.boxModel().shape().getOrDefault(parameter, 1.0)));
    }

    /** The first letters of each name are left out, where they only repeat the row's title. */
    private static Node toggles(Form form, List<String> options, int repeated) {
        return Form.flow(options.stream()
                .map(option -> form.toggle(
                        option,
                        Form.title(option.length() > repeated ? option.substring(repeated) : option),
                        design -> design.boxModel().options().contains(option),
                        (design, worn) -> design.wearing(option, worn)))
                .toList());
    }
}

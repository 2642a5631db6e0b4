package spritestage.format.godot;

import static spritestage.format.godot.GodotText.quoted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.format.limit.Limit;
import spritestage.format.runtime.HelperSource;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.pixels.Plane;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Writes a Godot 4 scene that plays the sheet, with its marks, boxes and points, over what {@link GodotWriter} writes. */
public final class GodotSceneWriter implements SheetWriter {
    private static final String GLOW_FRAMES = "_e.tres";

    /** Godot's 2D lights have no emission, so the emissive map is a second sprite, which is added and takes no light. */
    private static final String GLOW_MATERIAL = """

            [sub_resource type="CanvasItemMaterial" id="Glow"]
            blend_mode = 1
            light_mode = 1
            """;

    @Override
    public String name() {
        return "godot-scene";
    }

    @Override
    public String title() {
        return "Godot 4 scene";
    }

    @Override
    public Set<Trait> traits() {
        return Trait.ofPlayer();
    }

    @Override
    public Sharing sharing() {
        return Sharing.PAGES;
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        List<ShapeNode> shapes = ShapeNode.all(job);
        List<SceneAnimation> animations = SceneAnimation.all(job);
        job.expect(
                Limit.BOXES,
                shapes.size()
                        * animations.stream()
                                .mapToLong(one -> one.to() - (long) one.from())
                                .sum());
        Atlas atlas = GodotWriter.writeFrames(job);
        boolean glows = sheet.hasMap(Plane.EMISSIVE);
        if (glows) {
            GodotWriter.writeFrames(job, atlas, Plane.EMISSIVE, GLOW_FRAMES);
        }
        List<String> sprites = glows ? List.of("Sprite", "Glow") : List.of("Sprite");
        job.sidecar().keep();
        List<ShapeNode.Property> properties = new ArrayList<>();
        sprites.forEach(
                node -> properties.add(new ShapeNode.Property(node + ":offset", frame -> offset(sheet, frame))));
        shapes.forEach(shape -> properties.addAll(shape.properties(sheet)));

        // With no uid, the scenes that use this one know it by its path, and its nodes by their names.
        StringBuilder text = new StringBuilder("[gd_scene format=3]\n\n[ext_resource type=\"SpriteFrames\" path="
                + quoted(job.pageName(0, ".tres")) + " id=\"1\"]\n");
        if (glows) {
            text.append("[ext_resource type=\"SpriteFrames\" path=" + quoted(job.pageName(0, GLOW_FRAMES))
                            + " id=\"2\"]\n")
                    .append(GLOW_MATERIAL);
        }
        text.append("\n[sub_resource type=\"GDScript\" id=\"Script\"]\nscript/source = \"")
                .append(HelperSource.text("scene.gd").replace("\"", "\\\""))
                .append("\"\n");
        shapes.forEach(shape -> text.append(shape.resource()));
        animations.forEach(animation -> text.append(animation.resource(sheet, sprites, properties)));
        text.append(animations.stream()
                .map(animation -> "&" + quoted(animation.name()) + ": SubResource(\"" + animation.id() + "\")")
                .collect(Collectors.joining(
                        ",\n", "\n[sub_resource type=\"AnimationLibrary\" id=\"Clips\"]\n_data = {\n", "\n}\n")));
        text.append(nodes(job, animations, glows));
        shapes.forEach(shape -> text.append(shape.node()));
        GodotText.addFile(job, ".tscn", text.toString());
    }

    /** The scene starts on the first idle clip, or else on the first of all. */
    private static String nodes(ExportJob job, List<SceneAnimation> animations, boolean glows) {
        Sheet sheet = job.sheet();
        Optional<SceneAnimation> first = animations.stream()
                .min(Comparator.comparing(
                        one -> !one.clip().toLowerCase(Locale.ROOT).contains("idle")));
        Frame shown = first.map(one -> sheet.frame(one.source().steps().get(0).frame()))
                .orElse(sheet.frames().get(0));
        String animation = quoted(first.map(one -> one.source().name()).orElse(GodotWriter.UNUSED));
        return """

[node name=%s type="Node2D"]
script = SubResource("Script")
autoplay = %s

[node name="Sprite" type="AnimatedSprite2D" parent="."]
texture_filter = 1
sprite_frames = ExtResource("1")
animation = &%s
centered = false
offset = %s
                %s
                [node name="Boxes" type="Node2D" parent="."]

[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
callback_mode_method = 1
libraries = {"": SubResource("Clips")}
""".formatted(
                        quoted(GodotText.nodeNames(List.of(job.stem())).get(0)),
                        quoted(first.map(SceneAnimation::clip).orElse("")),
                        animation,
                        offset(sheet, shown),
                        glows ? glow(animation, offset(sheet, shown)) : "");
    }

    private static String glow(String animation, String offset) {
        return """

                [node name="Glow" type="AnimatedSprite2D" parent="."]
                texture_filter = 1
                material = SubResource("Glow")
                sprite_frames = ExtResource("2")
                animation = &%s
                centered = false
                offset = %s
                """.formatted(animation, offset);
    }

    private static String offset(Sheet sheet, Frame frame) {
        Point pivot = sheet.pivotOf(frame);
        return GodotText.vector(-pivot.x(), -pivot.y());
    }
}

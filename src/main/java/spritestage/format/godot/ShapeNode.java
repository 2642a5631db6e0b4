package spritestage.format.godot;

import static spritestage.format.godot.GodotText.decimal;
import static spritestage.format.godot.GodotText.quoted;
import static spritestage.format.godot.GodotText.vector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.format.write.ExportJob;
import spritestage.message.Choices;
import spritestage.sheet.Frame;
import spritestage.sheet.GameValue;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;

/** The node that stands for a box or a point in a scene. */
record ShapeNode(Shape shape, String name) {
    /** A property of one of the scene's nodes, and its value while a frame shows: null if that does not matter. */
    record Property(String path, Function<Frame, @Nullable String> value) {}

    /** One for each shape that a frame has, boxes first. The names that change are noted. */
    static List<ShapeNode> all(ExportJob job) {
        List<ShapeNode> nodes = new ArrayList<>();
        for (Shape.Kind kind : Shape.Kind.values()) {
            List<String> wanted = job.sheet().frames().stream()
                    .flatMap(frame -> Shape.of(frame).stream())
                    .filter(shape -> shape.kind() == kind)
                    .map(Shape::name)
                    .distinct()
                    .sorted()
                    .toList();
            List<String> names = GodotText.nodeNames(wanted);
            for (int i = 0; i < names.size(); i++) {
                job.renames().note(Choices.name(kind), wanted.get(i), names.get(i));
                nodes.add(new ShapeNode(new Shape(kind, wanted.get(i)), names.get(i)));
            }
        }
        return nodes;
    }

    /** What an animation keys. */
    List<Property> properties(Sheet sheet) {
        String path = (shape.isBox() ? "Boxes/" : "Sprite/") + name;
        Function<Frame, @Nullable String> centre = frame -> shape.on(frame)
                .map(box -> vector(
                        box.x() + box.width() / 2 - sheet.pivotOf(frame).x(),
                        box.y() + box.height() / 2 - sheet.pivotOf(frame).y()))
                .orElse(null);
        return shape.isBox()
                ? List.of(
                        new Property(
                                path + "/Shape:disabled",
                                frame -> String.valueOf(shape.on(frame).isEmpty())),
                        new Property(path + "/Shape:position", centre),
                        where(
                                path + "/Shape:shape:size",
                                placed -> vector(
                                        placed.place().width(), placed.place().height())),
                        where(
                                path + ":metadata/value",
                                placed -> GodotText.value(
                                        GameValue.nodeOf(placed.data().value()))))
                : List.of(
                        new Property(
                                path + ":visible",
                                frame -> String.valueOf(shape.on(frame).isPresent())),
                        new Property(path + ":position", centre),
                        where(
                                path + ":rotation",
                                placed -> decimal(Math.toRadians(placed.data().angle()))),
                        where(
                                path + ":show_behind_parent",
                                placed -> String.valueOf(placed.data().behind())));
    }

    /** A box's rectangle. Each instance of the scene gets its own. */
    String resource() {
        return shape.isBox()
                ? "\n[sub_resource type=\"RectangleShape2D\" id=\"" + id() + "\"]\nresource_local_to_scene = true\n"
                : "";
    }

    /** It starts switched off, until a clip plays. */
    String node() {
        return shape.isBox()
                ? """

[node name=%s type="Area2D" parent="Boxes"]

[node name="Shape" type="CollisionShape2D" parent=%s]
shape = SubResource("%s")
disabled = true
""".formatted(quoted(name), quoted("Boxes/" + name), id())
                : "\n[node name=" + quoted(name) + " type=\"Marker2D\" parent=\"Sprite\"]\nvisible = false\n";
    }

    private String id() {
        return GodotText.id("RectangleShape2D", name);
    }

    private Property where(String path, Function<PlacedShape, String> value) {
        return new Property(path, frame -> shape.placedOn(frame).map(value).orElse(null));
    }
}

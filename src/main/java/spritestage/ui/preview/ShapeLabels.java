package spritestage.ui.preview;

import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatView;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;

/** The names of the boxes and points, over the canvas. */
final class ShapeLabels {
    private static final int MOST_LABELS = 32;
    private static final double HEIGHT = 15;
    private static final Font SMALL = Font.font(11);

    private final Surface surface = new Surface();
    private List<Tag> tags = List.of();

    private record Tag(String text, int colour, double x, double y) {}

    ShapeLabels(StackPane stage) {
        surface.setMouseTransparent(true);
        surface.setPainter(this::paint);
        stage.getChildren().add(1, surface);
    }

    void show(Optional<Pose> shown, Camera camera, double density) {
        List<Tag> now = shown.stream()
                .flatMap(pose -> Shape.of(pose.frame()).stream()
                        .limit(MOST_LABELS)
                        .map(shape -> tag(pose, shape, camera, density)))
                .toList();
        if (!now.equals(tags)) {
            tags = now;
            surface.repaint();
        }
    }

    private static Tag tag(Pose pose, Shape shape, Camera camera, double density) {
        PlacedShape placed = shape.placedOn(pose.frame()).orElseThrow();
        Rect area = camera.toView(pose, placed.place());
        return new Tag(
                placed.data().label(shape),
                FlatView.colourOf(shape),
                area.x() / density + (shape.isBox() ? -2 : 7),
                area.y() / density - HEIGHT - 5);
    }

    private void paint(GraphicsContext graphics) {
        graphics.setFont(SMALL);
        graphics.setTextBaseline(VPos.CENTER);
        for (Tag tag : tags) {
            double width = Math.min(160, 8 + 6.5 * tag.text.length());
            graphics.setFill(Theme.colour(tag.colour));
            graphics.fillRoundRect(Math.rint(tag.x), Math.rint(tag.y), width, HEIGHT, 4, 4);
            graphics.setFill(Color.BLACK);
            graphics.fillText(tag.text, Math.rint(tag.x) + 4, Math.rint(tag.y) + HEIGHT / 2, width - 8);
        }
    }
}

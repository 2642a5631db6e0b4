package spritestage.ui.forge;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import spritestage.app.terrain.ForgeSetup;
import spritestage.terrain.TestMap;
import spritestage.ui.command.KeyClaims;
import spritestage.ui.paint.PictureView;
import spritestage.ui.paint.Surface;

/** Paints the test map with the mouse or the keyboard. A stroke that starts on the upper terrain erases, as the right button does. */
final class MapBrush {
    private final Surface surface;
    private final PictureView view;
    private final Supplier<Optional<ForgeSetup>> shown;
    private final BiConsumer<TestMap, Boolean> painted;
    private int column = -1;
    private int row;
    private boolean painting;
    private boolean strokeBegun;

    /** {@code shown} is empty while the surface shows no map. {@code painted} is also told whether that goes on with a stroke. */
    MapBrush(
            Surface surface,
            PictureView view,
            Supplier<Optional<ForgeSetup>> shown,
            BiConsumer<TestMap, Boolean> painted) {
        this.surface = surface;
        this.view = view;
        this.shown = shown;
        this.painted = painted;
        KeyClaims.claim(surface, key -> key.isArrowKey() || key == KeyCode.SPACE);
        surface.setOnMouseMoved(this::point);
        surface.setOnMouseExited(event -> surface.repaint());
        surface.setOnMousePressed(event -> shown.get().ifPresent(setup -> {
            point(event);
            painting = event.isPrimaryButtonDown() && !setup.map().isPainted(column, row);
            strokeBegun = false;
            stroke(setup.map().with(column, row, painting), setup);
        }));
        surface.setOnMouseDragged(event -> shown.get().ifPresent(setup -> drag(event, setup)));
        surface.setOnKeyPressed(event -> shown.get().ifPresent(setup -> press(event, setup.map())));
        surface.focusedProperty().addListener((property, was, now) -> surface.repaint());
        view.setOverlay(graphics -> shown.get()
                .filter(setup -> (surface.isHover() || surface.isFocused())
                        && setup.map().contains(column, row))
                .ifPresent(setup -> {
                    double side = setup.cell() * view.zoom();
                    graphics.setStroke(Color.WHITE);
                    graphics.strokeRect(
                            view.corner().x() + column * side + 0.5,
                            view.corner().y() + row * side + 0.5,
                            side - 1,
                            side - 1);
                }));
    }

    private void point(MouseEvent event) {
        shown.get().ifPresent(setup -> {
            double side = setup.cell() * view.zoom();
            column = (int) Math.floor((event.getX() - view.corner().x()) / side);
            row = (int) Math.floor((event.getY() - view.corner().y()) / side);
            surface.repaint();
        });
    }

    /** A quick drag leaves no gaps, and no cells that touch only at a corner. */
    private void drag(MouseEvent event, ForgeSetup setup) {
        int x = column;
        int y = row;
        point(event);
        TestMap map = setup.map();
        while (x != column || y != row) {
            if (Math.abs(column - x) > Math.abs(row - y)) {
                x += Integer.signum(column - x);
            } else {
                y += Integer.signum(row - y);
            }
            map = map.with(x, y, painting);
        }
        stroke(map, setup);
    }

    private void stroke(TestMap map, ForgeSetup before) {
        if (!map.equals(before.map())) {
            painted.accept(map, strokeBegun);
            strokeBegun = true;
        }
    }

    private void press(KeyEvent event, TestMap map) {
        switch (event.getCode()) {
            case LEFT -> column--;
            case RIGHT -> column++;
            case UP -> row--;
            case DOWN -> row++;
            case SPACE -> painted.accept(map.with(column, row, !map.isPainted(column, row)), false);
            default -> {
                return;
            }
        }
        event.consume();
        column = Math.max(0, Math.min(map.width() - 1, column));
        row = Math.max(0, Math.min(map.height() - 1, row));
        surface.repaint();
    }
}

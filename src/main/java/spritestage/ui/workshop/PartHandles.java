package spritestage.ui.workshop;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import spritestage.character.Form;
import spritestage.character.Grips;
import spritestage.character.Naming;
import spritestage.character.Part;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** The mouse on the figure: a click selects a part, and drags move, size and turn it. */
final class PartHandles {
    private static final double RADIUS = 7;
    private static final double GAP = 22;
    private static final double DEGREES = 5;
    private static final double LEAST_DRAG = 4;

    private final FigureView view;
    private final DesignModel model;
    private final Services services;
    private final Consumer<String> complaints;
    private @Nullable Drag drag;

    private enum Kind {
        MOVE,
        RESIZE,
        TURN
    }

    /** One drag, from where it began. Its angle is added up as it goes, so that it can pass half a turn. */
    private static final class Drag {
        final Kind kind;
        final Grips grips;
        final Point start;
        Point last;
        double degrees;
        boolean begun;

        Drag(Kind kind, Grips grips, Point start) {
            this.kind = kind;
            this.grips = grips;
            this.start = start;
            this.last = start;
        }
    }

    PartHandles(Surface surface, FigureView view, DesignModel model, Services services, Consumer<String> complaints) {
        this.view = view;
        this.model = model;
        this.services = services;
        this.complaints = complaints;
        surface.setOnMouseMoved(event -> surface.setCursor(handleAt(at(event))
                .map(kind -> kind == Kind.RESIZE ? Cursor.NE_RESIZE : Cursor.OPEN_HAND)
                .orElse(partAt(at(event)).isPresent() ? Cursor.HAND : Cursor.DEFAULT)));
        surface.setOnMousePressed(event -> {
            surface.requestFocus();
            press(at(event));
        });
        surface.setOnMouseDragged(event -> follow(at(event)));
        surface.setOnMouseReleased(event -> release(at(event)));
    }

    void paint(GraphicsContext graphics) {
        grips().ifPresent(grips -> {
            Pixels mask = mask(grips.part());
            graphics.setFill(Color.WHITE);
            for (Rect pixel : mask.visibleBounds(mask.bounds()).tiles(1)) {
                if (mask.at(pixel.x(), pixel.y()) != 0) {
                    outline(graphics, mask, pixel);
                }
            }
            Point joint = view.toView(grips.joint());
            graphics.setFill(services.theme().accent());
            graphics.setLineWidth(2);
            graphics.setStroke(Color.WHITE);
            handles(grips).forEach((kind, at) -> {
                if (kind == Kind.TURN) {
                    graphics.strokeLine(joint.x(), joint.y(), at.x(), at.y());
                    graphics.fillOval(joint.x() - 3, joint.y() - 3, 6, 6);
                }
                double corner = kind == Kind.TURN ? 2 * RADIUS : 0;
                graphics.fillRoundRect(at.x() - RADIUS, at.y() - RADIUS, 2 * RADIUS, 2 * RADIUS, corner, corner);
                graphics.strokeRoundRect(at.x() - RADIUS, at.y() - RADIUS, 2 * RADIUS, 2 * RADIUS, corner, corner);
            });
        });
    }

    private void outline(GraphicsContext graphics, Pixels mask, Rect pixel) {
        Point corner = view.toView(new Point(pixel.x(), pixel.y()));
        double zoom = view.zoom();
        for (int side = -1; side <= 1; side += 2) {
            double edge = (side + 1) / 2.0 * zoom - 1;
            if (mask.at(pixel.x() + side, pixel.y()) == 0) {
                graphics.fillRect(corner.x() + edge, corner.y() - 1, 2, zoom + 2);
            }
            if (mask.at(pixel.x(), pixel.y() + side) == 0) {
                graphics.fillRect(corner.x() - 1, corner.y() + edge, zoom + 2, 2);
            }
        }
    }

    private void press(Point mouse) {
        Subject.Handling handling = model.subject().handling();
        Optional<Kind> handle = handleAt(mouse);
        Optional<Part> clicked = partAt(mouse);
        Optional<Part> before = model.part();
        if (handling != null) {
            model.stopOn(view.frame());
        }
        if (handle.isEmpty()) {
            clicked.ifPresentOrElse(model.subject().clicked(), () -> model.select(""));
        }
        // A part is moved only once it is selected, or a slip of the hand would pull off an eye.
        drag = handling == null
                ? null
                : grips().filter(grips -> handle.isPresent()
                                || (clicked.isPresent()
                                        && !(grips.part().form() instanceof Form.Paint)
                                        && (handling.swings(grips.part()) || before.equals(model.part()))))
                        .map(grips -> new Drag(
                                handle.orElse(handling.swings(grips.part()) ? Kind.TURN : Kind.MOVE), grips, mouse))
                        .orElse(null);
    }

    private void follow(Point mouse) {
        Drag held = drag;
        Subject.Handling handling = model.subject().handling();
        if (held == null
                || handling == null
                || (!held.begun && mouse.minus(held.start).length() < LEAST_DRAG)) {
            return;
        }
        Point joint = view.toView(held.grips.joint());
        held.degrees += Math.IEEEremainder(bearing(mouse.minus(joint)) - bearing(held.last.minus(joint)), 360);
        held.last = mouse;
        held.begun = true;
        Point by = mouse.minus(held.start).times(1 / view.zoom());
        try {
            model.drag(design -> switch (held.kind) {
                case MOVE -> handling.move(design, held.grips, by);
                case RESIZE -> handling.resize(design, held.grips, by);
                case TURN -> handling.turn(design, held.grips, Math.rint(held.degrees / DEGREES) * DEGREES);
            });
        } catch (UserException e) {
            complaints.accept(e.getMessage());
        }
    }

    private void release(Point mouse) {
        follow(mouse);
        Drag held = drag;
        drag = null;
        if (held != null && held.begun) {
            model.endDrag(Naming.title(Choices.name(held.kind)) + " "
                    + Naming.title(held.grips.part().id()));
        }
    }

    private Optional<Grips> grips() {
        return model.part()
                .filter(part -> model.subject().handling() != null
                        && !(model.isPlaying() && model.animation().frames() > 1))
                .flatMap(part -> view.figure().gripsOf(part.id()));
    }

    /** Paint has none, and a drawing of pixels can only be moved. */
    private Map<Kind, Point> handles(Grips grips) {
        Form form = grips.part().form();
        Pixels mask = mask(grips.part());
        Rect area = mask.visibleBounds(mask.bounds());
        Box box = area.isEmpty() ? Box.between(grips.joint(), grips.joint()) : Box.of(area);
        Map<Kind, Point> places = new EnumMap<>(Kind.class);
        if (form.hasSize()) {
            places.put(
                    Kind.RESIZE,
                    view.toView(new Point(box.x() + box.width(), box.y())).plus(new Point(RADIUS, -RADIUS)));
        }
        if (form.isSolid()) {
            Point way = grips.pointing();
            double reach = box.corners().stream()
                    .map(corner -> corner.minus(grips.joint()))
                    .mapToDouble(corner -> corner.x() * way.x() + corner.y() * way.y())
                    .max()
                    .orElse(0);
            places.put(
                    Kind.TURN, view.toView(grips.joint().plus(way.times(reach))).plus(way.times(GAP)));
        }
        return places;
    }

    private Optional<Kind> handleAt(Point mouse) {
        return grips().stream()
                .flatMap(grips -> handles(grips).entrySet().stream())
                .filter(handle -> handle.getValue().minus(mouse).length() <= RADIUS + 3)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Optional<Part> partAt(Point mouse) {
        Point pixel = view.toCell(mouse);
        return view.figure().partAt((int) Math.floor(pixel.x()), (int) Math.floor(pixel.y()));
    }

    private Pixels mask(Part part) {
        return view.figure().maskOf(other -> other.id().equals(part.id()));
    }

    private static double bearing(Point way) {
        return Math.toDegrees(Math.atan2(way.y(), way.x()));
    }

    private static Point at(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }
}

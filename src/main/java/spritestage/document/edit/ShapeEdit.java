package spritestage.document.edit;

import java.util.List;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;

/** Edits to boxes and points. */
public sealed interface ShapeEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    /** A point takes the corner of the place. */
    static ShapeEdit set(List<FrameId> frames, Shape shape, Box place) {
        return shape.isBox()
                ? new SetBox(frames, shape.name(), place)
                : new SetPoint(frames, shape.name(), new Point(place.x(), place.y()));
    }

    /** A box around the art's pixels, or a point in their middle. */
    static ShapeEdit add(List<FrameId> frames, Shape shape, Art art) {
        Box around = Box.of(art.isBlank() ? art.bounds() : art.visible());
        Point middle = new Point(around.x() + around.width() / 2, around.y() + around.height() / 2).snapped(1);
        return set(frames, shape, shape.isBox() ? around : Box.between(middle, middle));
    }

    static ShapeEdit rename(List<FrameId> frames, Shape shape, String to) {
        return shape.isBox() ? new RenameBox(frames, shape.name(), to) : new RenamePoint(frames, shape.name(), to);
    }

    static ShapeEdit copy(FrameId from, Shape shape, List<FrameId> frames) {
        return shape.isBox() ? new CopyBox(from, shape.name(), frames) : new CopyPoint(from, shape.name(), frames);
    }

    static ShapeEdit remove(List<FrameId> frames, Shape shape) {
        return shape.isBox() ? new RemoveBox(frames, shape.name()) : new RemovePoint(frames, shape.name());
    }

    @About("Adds a box to the frames, or moves it there.")
    record SetBox(List<FrameId> frames, String name, Box box) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Checks.point(new Point(box.x(), box.y()));
            Checks.point(new Point(box.width(), box.height()));
            if (box.width() <= 0 || box.height() <= 0) {
                throw new UserException("A box has a width and a height above 0.");
            }
            return Shapes.put(sheet, frames, Shape.box(name), frame -> box);
        }
    }

    @About("Adds a point to the frames, or moves it there.")
    record SetPoint(List<FrameId> frames, String name, Point point) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Checks.point(point);
            return Shapes.put(sheet, frames, Shape.point(name), frame -> Box.between(point, point));
        }
    }

    @About("Makes a box enclose each frame's visible pixels.")
    record FitBox(List<FrameId> frames, String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            List<FrameId> drawn = frames.stream()
                    .filter(id -> !Checks.present(sheet.frame(id).art()).isBlank())
                    .toList();
            return Shapes.put(
                    sheet, drawn, Shape.box(name), frame -> Box.of(frame.art().visible()));
        }

        @Override
        public String title() {
            return "Fit Box to Pixels";
        }
    }

    @About("Renames a box on the frames that have it.")
    record RenameBox(List<FrameId> frames, String name, String to) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.rename(sheet, frames, Shape.box(name), to);
        }
    }

    @About("Copies a box to other frames, as far from their pivots as it is from its own.")
    record CopyBox(FrameId from, String name, List<FrameId> frames) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.copy(sheet, from, Shape.box(name), frames);
        }
    }

    @About("Deletes a box from the frames.")
    record RemoveBox(List<FrameId> frames, String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.remove(sheet, frames, Shape.box(name));
        }

        @Override
        public String title() {
            return "Delete Box";
        }
    }

    @About("Renames a point on the frames that have it.")
    record RenamePoint(List<FrameId> frames, String name, String to) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.rename(sheet, frames, Shape.point(name), to);
        }
    }

    @About("Copies a point to other frames, as far from their pivots as it is from its own.")
    record CopyPoint(FrameId from, String name, List<FrameId> frames) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.copy(sheet, from, Shape.point(name), frames);
        }
    }

    @About("Deletes a point from the frames.")
    record RemovePoint(List<FrameId> frames, String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.remove(sheet, frames, Shape.point(name));
        }

        @Override
        public String title() {
            return "Delete Point";
        }
    }
}

package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.StepId;

/** Edits to boxes and points. Most are for either some frames, or a clip's steps, as {@link ShapeScope} describes. */
public sealed interface ShapeEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    /** A point takes the corner of the place. */
    static ShapeEdit set(ShapeScope scope, Shape shape, Box place) {
        return shape.isBox()
                ? new SetBox(scope.frames(), scope.clip(), scope.steps(), shape.name(), place, null)
                : new SetPoint(
                        scope.frames(),
                        scope.clip(),
                        scope.steps(),
                        shape.name(),
                        new Point(place.x(), place.y()),
                        null,
                        null);
    }

    /** A box around the art's pixels, or a point in their middle. */
    static ShapeEdit add(ShapeScope scope, Shape shape, Art art) {
        Box around = Box.of(art.isBlank() ? art.bounds() : art.visible());
        Point middle = new Point(around.x() + around.width() / 2, around.y() + around.height() / 2).snapped(1);
        return set(scope, shape, shape.isBox() ? around : Box.between(middle, middle));
    }

    static ShapeEdit rename(ShapeScope scope, Shape shape, String to) {
        return shape.isBox()
                ? new RenameBox(scope.frames(), scope.clip(), scope.steps(), shape.name(), to)
                : new RenamePoint(scope.frames(), scope.clip(), scope.steps(), shape.name(), to);
    }

    static ShapeEdit renameEverywhere(Shape shape, String to) {
        return shape.isBox()
                ? new RenameBox(null, null, null, shape.name(), to)
                : new RenamePoint(null, null, null, shape.name(), to);
    }

    static ShapeEdit copy(FrameId from, Shape shape, List<FrameId> frames) {
        return shape.isBox() ? new CopyBox(from, shape.name(), frames) : new CopyPoint(from, shape.name(), frames);
    }

    static ShapeEdit remove(ShapeScope scope, Shape shape) {
        return shape.isBox()
                ? new RemoveBox(scope.frames(), scope.clip(), scope.steps(), shape.name())
                : new RemovePoint(scope.frames(), scope.clip(), scope.steps(), shape.name());
    }

    @About("Adds a box to the frames or steps, or moves it there. With no value it keeps the one that it has.")
    record SetBox(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            Box box,
            @Nullable GameValue value)
            implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Optional<Box> place = Optional.of(Shapes.checked(Shape.Kind.BOX, box));
            return Shapes.put(
                    sheet,
                    new ShapeScope(frames, clip, steps),
                    Shape.box(name),
                    frame -> place,
                    old -> value == null ? old : new ShapeData(value, 0, false));
        }
    }

    @About(
            "Adds a point to the frames or steps, or moves it there. It keeps its angle and depth unless they are given.")
    record SetPoint(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            Point point,
            @Nullable Double angle,
            @Nullable Boolean behind)
            implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Optional<Box> place = Optional.of(Box.between(Checks.point(point), point));
            return Shapes.put(
                    sheet,
                    new ShapeScope(frames, clip, steps),
                    Shape.point(name),
                    frame -> place,
                    aiming(angle, behind));
        }
    }

    @About("Gives a box a value, such as its damage, or with none takes it away.")
    record SetBoxValue(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            @Nullable GameValue value)
            implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.changeData(
                    sheet, new ShapeScope(frames, clip, steps), Shape.box(name), old -> new ShapeData(value, 0, false));
        }
    }

    @About("Turns a point, in degrees clockwise from pointing right, or puts it behind the sprite or in front.")
    record AimPoint(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            @Nullable Double angle,
            @Nullable Boolean behind)
            implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (angle == null && behind == null) {
                throw new UserException("Give the angle, whether it is behind, or both.");
            }
            return Shapes.changeData(
                    sheet, new ShapeScope(frames, clip, steps), Shape.point(name), aiming(angle, behind));
        }
    }

    @About("Makes a box enclose each frame's visible pixels.")
    record FitBox(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.put(
                    sheet,
                    new ShapeScope(frames, clip, steps),
                    Shape.box(name),
                    frame -> Optional.of(Checks.present(frame.art()))
                            .filter(art -> !art.isBlank())
                            .map(art -> Box.of(art.visible())),
                    old -> old);
        }

        @Override
        public String title() {
            return "Fit Box to Pixels";
        }
    }

    @About("Renames a box on the frames or steps, or with neither, everywhere.")
    record RenameBox(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            String to) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.rename(
                    sheet,
                    frames == null && clip == null ? null : new ShapeScope(frames, clip, steps),
                    Shape.box(name),
                    to);
        }
    }

    @About("Copies a box to other frames, as far from their pivots as it is from its own.")
    record CopyBox(FrameId from, String name, List<FrameId> frames) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.copy(sheet, from, Shape.box(name), frames);
        }
    }

    @About("Deletes a box from the frames, or switches it off on the steps.")
    record RemoveBox(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.remove(sheet, new ShapeScope(frames, clip, steps), Shape.box(name));
        }

        @Override
        public String title() {
            return "Delete Box";
        }
    }

    @About("Renames a point on the frames or steps, or with neither, everywhere.")
    record RenamePoint(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            String to) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.rename(
                    sheet,
                    frames == null && clip == null ? null : new ShapeScope(frames, clip, steps),
                    Shape.point(name),
                    to);
        }
    }

    @About("Copies a point to other frames, as far from their pivots as it is from its own.")
    record CopyPoint(FrameId from, String name, List<FrameId> frames) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.copy(sheet, from, Shape.point(name), frames);
        }
    }

    @About("Deletes a point from the frames, or switches it off on the steps.")
    record RemovePoint(
            @Nullable List<FrameId> frames,
            @Nullable ClipId clip,
            @Nullable Set<StepId> steps,
            String name) implements ShapeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return Shapes.remove(sheet, new ShapeScope(frames, clip, steps), Shape.point(name));
        }

        @Override
        public String title() {
            return "Delete Point";
        }
    }

    private static UnaryOperator<ShapeData> aiming(@Nullable Double angle, @Nullable Boolean behind) {
        return old ->
                new ShapeData(null, requireNonNullElse(angle, old.angle()), requireNonNullElse(behind, old.behind()));
    }
}

package spritestage.avatar;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.message.Message;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.FrameId;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;

/** Fills the twelve 48×48 cells that every client plays. */
final class StandardLayout {
    private static final Geometry GEOMETRY = Geometry.STANDARD;
    private static final int CELL = GEOMETRY.frameWidth();

    private StandardLayout() {}

    /** Puts other poses in the place of a row's. {@code placed} lines new poses up as the row's own were. */
    @FunctionalInterface
    interface Substitute {
        List<Pose> of(Direction direction, List<Pose> row, UnaryOperator<List<Pose>> placed);
    }

    static Cells arrange(Sheet sheet, AvatarSettings settings, DirectionClips directions, List<Message> warnings) {
        return arrange(sheet, settings, directions, (direction, row, placed) -> row, warnings);
    }

    /** The substitutes have the size and the floor that the sheet's own poses would. */
    static Cells arrange(
            Sheet sheet,
            AvatarSettings settings,
            DirectionClips directions,
            Substitute substitute,
            List<Message> warnings) {
        boolean standard = isStandard(sheet);
        List<List<Pose>> own = standard
                ? Cells.inRows(sheet.frames().stream().map(sheet::pose).toList(), GEOMETRY.columns())
                : List.of();
        List<List<Pose>> rows = new ArrayList<>();
        for (Direction direction : Geometry.ROWS) {
            boolean unedited = standard && playsOnly(own.get(rows.size()), direction, directions);
            rows.add(
                    unedited
                            ? own.get(rows.size())
                            : Strides.of(
                                    directions,
                                    directions.forRow(direction, isChosenByHand(rows.size(), sheet, settings))));
        }
        int scale = requireNonNullElse(settings.scale(), 1);
        if (!standard) {
            Centring centring = new Centring();
            List<List<Pose>> centred = rows.stream().map(centring::centred).toList();
            List<List<Pose>> composed = withCellEdits(centred, sheet, settings, centring::centred, warnings);
            return Fitting.cells(
                            composed,
                            substituted(composed, substitute, centring::centred),
                            centring,
                            settings,
                            warnings)
                    .nudged(settings.cells());
        }
        boolean asDrawn = rows.equals(own) && Cells.isLinedUpAsDrawn(sheet) && scale == 1;
        List<List<Pose>> composed = withCellEdits(rows, sheet, settings, pose -> pose, warnings);
        List<List<Pose>> shown = substituted(composed, substitute, row -> row);
        return (asDrawn ? Cells.asDrawn(GEOMETRY, shown) : onPivots(composed, shown, scale)).nudged(settings.cells());
    }

    private static List<List<Pose>> substituted(
            List<List<Pose>> rows, Substitute substitute, UnaryOperator<List<Pose>> placed) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> substitute.of(Geometry.ROWS.get(row), rows.get(row), placed))
                .toList();
    }

    private static boolean isChosenByHand(int row, Sheet sheet, AvatarSettings settings) {
        return IntStream.range(0, GEOMETRY.columns())
                .mapToObj(column ->
                        settings.cell(new AvatarSettings.Slot(column, row)).frame())
                .allMatch(frame -> frame != null && sheet.frames().has(frame));
    }

    /** The poses, with the frames that the person put in and the cells that they mirrored. */
    private static List<List<Pose>> withCellEdits(
            List<List<Pose>> fromClips,
            Sheet sheet,
            AvatarSettings settings,
            UnaryOperator<Pose> placed,
            List<Message> warnings) {
        List<List<Pose>> rows =
                fromClips.stream().<List<Pose>>map(ArrayList::new).toList();
        settings.cells().forEach((slot, cell) -> {
            FrameId frame = cell.frame();
            Pose pose = rows.get(slot.row()).get(slot.column());
            if (frame != null && sheet.frames().has(frame)) {
                pose = placed.apply(sheet.pose(sheet.frame(frame)));
            } else if (frame != null) {
                warnings.add(Message.of("The frame that you put in cell " + (slot.column() + 1) + " of the "
                        + Geometry.ROWS.get(slot.row())
                        + " row is gone from the art, so the clips fill that cell. Put another there, or reset it."));
                return;
            }
            rows.get(slot.row()).set(slot.column(), cell.mirror() ? pose.mirrored() : pose);
        });
        return rows;
    }

    /** A standard sheet keeps its pivot at the middle of the cell's floor, as far as the art allows. */
    private static Cells onPivots(List<List<Pose>> rows, List<List<Pose>> shown, int scale) {
        Rect scaled = Cells.around(rows, pose -> pose.visibleBounds(scale));
        int originX = scaled.width() > CELL
                ? (CELL - scaled.width()) / 2 - scaled.x()
                : Math.max(-scaled.x(), Math.min(CELL - scaled.right(), CELL / 2));
        return new Cells(
                GEOMETRY, shown, scale, originX, Math.min(CELL - scaled.bottom(), Math.max(-scaled.y(), CELL)));
    }

    static boolean isStandard(Sheet sheet) {
        return sheet.columns() == GEOMETRY.columns()
                && sheet.frames().size() == GEOMETRY.frames()
                && sheet.frames().stream()
                        .allMatch(frame ->
                                frame.art().width() == CELL && frame.art().height() == CELL);
    }

    /** Whether the direction's clips, if it has any, show just what its row of the sheet shows. */
    private static boolean playsOnly(List<Pose> row, Direction direction, DirectionClips directions) {
        return directions
                .own(direction)
                .map(part -> {
                    Clip idle = part.idle();
                    return (idle == null || directions.poses(idle, false).get(0).equals(row.get(1)))
                            && (part.walk().equals(idle)
                                    || Stream.of(row, List.of(row.get(0), row.get(2)))
                                            .anyMatch(cells -> Set.copyOf(cells)
                                                    .equals(Set.copyOf(directions.poses(part.walk(), false)))));
                })
                .orElse(true);
    }
}

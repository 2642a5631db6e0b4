package spritestage.avatar;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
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
    /** Losing this many pixels at an edge harms pixel art less than resampling all of it. */
    private static final int MOST_CROPPED = 2;

    private StandardLayout() {}

    static Cells arrange(Sheet sheet, AvatarSettings settings, DirectionClips directions, List<String> warnings) {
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
        Integer chosenScale = settings.scale();
        boolean asDrawn =
                rows.equals(own) && Cells.isLinedUpAsDrawn(sheet) && (chosenScale == null || chosenScale == 1);
        List<List<Pose>> composed = withCellEdits(rows, sheet, settings, warnings);
        return (asDrawn ? Cells.asDrawn(GEOMETRY, composed) : fitted(composed, chosenScale, standard, warnings))
                .nudged(settings.cells());
    }

    private static boolean isChosenByHand(int row, Sheet sheet, AvatarSettings settings) {
        return IntStream.range(0, GEOMETRY.columns())
                .mapToObj(column ->
                        settings.cell(new AvatarSettings.Slot(column, row)).frame())
                .allMatch(frame -> frame != null && sheet.frames().has(frame));
    }

    /** The poses, with the frames that the person put in and the cells that they mirrored. */
    private static List<List<Pose>> withCellEdits(
            List<List<Pose>> fromClips, Sheet sheet, AvatarSettings settings, List<String> warnings) {
        List<List<Pose>> rows =
                fromClips.stream().<List<Pose>>map(ArrayList::new).toList();
        settings.cells().forEach((slot, cell) -> {
            FrameId frame = cell.frame();
            Pose pose = rows.get(slot.row()).get(slot.column());
            if (frame != null && sheet.frames().has(frame)) {
                pose = sheet.pose(sheet.frame(frame));
            } else if (frame != null) {
                warnings.add("The frame that you put in cell " + (slot.column() + 1) + " of the "
                        + Geometry.ROWS.get(slot.row())
                        + " row is gone from the art, so the clips fill that cell. Put another there, or reset it.");
                return;
            }
            rows.get(slot.row()).set(slot.column(), cell.mirror() ? pose.mirrored() : pose);
        });
        return rows;
    }

    private static Cells fitted(
            List<List<Pose>> rows, @Nullable Integer chosenScale, boolean standard, List<String> warnings) {
        Rect art = Cells.around(rows, pose -> pose.visibleBounds(1));
        double scale = chosenScale != null ? chosenScale : scaleFor(art, standard);
        if (scale < 1) {
            warnings.add("The character is " + Text.size(art.width(), art.height()) + ", so it was shrunk to "
                    + Math.round(scale * 100) + "% to fit the 48×48 cells. The native layout keeps its size.");
        }
        Rect scaled = Cells.around(rows, pose -> pose.visibleBounds(scale));
        // The pivot is centred, and a standard sheet keeps it on the cell's floor, as far as the art allows.
        int originX = scaled.width() > CELL
                ? (CELL - scaled.width()) / 2 - scaled.x()
                : Math.max(-scaled.x(), Math.min(CELL - scaled.right(), CELL / 2));
        int onFloor = CELL - scaled.bottom();
        return new Cells(
                GEOMETRY, rows, scale, originX, standard ? Math.min(onFloor, Math.max(-scaled.y(), CELL)) : onFloor);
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

    private static double scaleFor(Rect art, boolean standard) {
        int longest = Math.max(1, Math.max(art.width(), art.height()));
        if (standard || (longest > CELL && longest <= CELL + MOST_CROPPED)) {
            return 1;
        }
        // One pixel is reserved for the rounding of each pose's place.
        return longest > CELL ? (CELL - 1.0) / longest : (double) Math.floorDiv(CELL, longest);
    }
}

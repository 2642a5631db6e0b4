package spritestage.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.write.ExportJob;
import spritestage.format.write.Unrolled;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * One tile of an export, whose id is its position in the list.
 *
 * @param clip the clip that plays where the tile is placed, if any
 * @param played that clip's steps, in the order that they show
 */
record ExportedTile(Frame frame, @Nullable Clip clip, List<Step> played) {
    /**
     * A tile for each frame, and each clip on the tile of its first frame. A tile holds one animation, so where an earlier
     * clip has that tile, a copy of it is added at the end.
     */
    static List<ExportedTile> allOf(ExportJob job) {
        Sheet sheet = job.sheet();
        List<List<Step>> played = Unrolled.all(job, sheet.clips(), Unrolled::steps);
        List<ExportedTile> tiles = new ArrayList<>();
        sheet.frames().forEach(frame -> tiles.add(new ExportedTile(frame, null, List.of())));
        for (int i = 0; i < played.size(); i++) {
            int first = sheet.frames().positionOf(played.get(i).get(0).frame());
            ExportedTile tile =
                    new ExportedTile(sheet.frames().get(first), sheet.clips().get(i), played.get(i));
            if (tiles.get(first).clip == null) {
                tiles.set(first, tile);
            } else {
                tiles.add(tile);
            }
        }
        return tiles;
    }

    boolean hasShapes() {
        return !frame.boxes().isEmpty() || !frame.points().isEmpty();
    }

    Stream<String> shapeNames() {
        return Stream.concat(frame.boxes().keySet().stream(), frame.points().keySet().stream());
    }

    /** A mark counts each time that its step shows. */
    Stream<String> markNames() {
        return played.stream().flatMap(step -> step.marks().stream());
    }
}

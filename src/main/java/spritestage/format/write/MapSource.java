package spritestage.format.write;

import java.util.IdentityHashMap;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Maps;
import spritestage.pixels.Relief;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;

/**
 * Where an export's normals come from.
 *
 * @param relief makes them for a frame that has none
 * @param alwaysMade whether it makes them for every frame, as the stage does with auto normals
 * @param drawn whether the sheet has maps that a person made, which an export without them leaves out
 */
public record MapSource(Relief relief, boolean alwaysMade, boolean drawn) {
    static final MapSource USUAL = new MapSource(Relief.USUAL, false, false);

    /** The sheet with a normal map for every frame, or for an export that has no maps, with none. */
    Sheet prepare(Sheet sheet, ExportJob job) {
        boolean wanted = job.get(ExportSetting.MAPS);
        if (drawn && job.has(Trait.NO_MAPS)) {
            job.lose("normal and emissive maps");
        } else if (drawn && !wanted) {
            job.warn(new Message(
                    "The sheet's normal and emissive maps are left out. Export the maps too, if the game has lights.",
                    Remedy.WRITE_MAPS));
        }
        List<FrameId> changing = sheet.frames().stream()
                .filter(frame ->
                        wanted ? needsNormals(frame.art()) : !frame.art().maps().isEmpty())
                .map(Frame::id)
                .toList();
        if (wanted && !alwaysMade && !changing.isEmpty()) {
            job.warn(
                    "There is no normal map for " + Text.count(changing.size(), "frame")
                            + ", so one was made from the silhouette and the shading. To choose that, set the stage's normals to auto.");
        }
        IdentityHashMap<Art, Art> changed = new IdentityHashMap<>();
        return sheet.withFrames(sheet.frames().changed(changing, frame -> {
            Progress.stopIfCancelled();
            return frame.withArt(changed.computeIfAbsent(
                    frame.art(),
                    art -> art.withMaps(
                            wanted
                                    ? new Maps(
                                            relief.normalsOf(art.pixels()),
                                            art.maps().emissive())
                                    : Maps.NONE)));
        }));
    }

    private boolean needsNormals(Art art) {
        return !art.isBlank() && (alwaysMade || art.maps().normal() == null);
    }
}

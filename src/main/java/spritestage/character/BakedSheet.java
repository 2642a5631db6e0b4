package spritestage.character;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;

/** The sheet that a baked image holds. */
public final class BakedSheet {
    private BakedSheet() {}

    /** Its frames are the image's cells in order, and it has a clip for each mode and facing, such as {@code walk-down-left}. */
    public static Sheet of(BoxModel boxModel, Bake bake) {
        int cell = boxModel.camera().cell();
        Ids ids = new Ids(1);
        List<Frame> frames = new ArrayList<>();
        Map<String, List<Clip>> byMode = new LinkedHashMap<>();
        for (Direction direction : boxModel.camera().directions()) {
            boxModel.modes().forEach((mode, animation) -> {
                String name = new Role(mode, direction).clipName();
                List<Step> steps = new ArrayList<>();
                for (int i = 0; i < animation.frames(); i++) {
                    Rect area = new Rect(
                            frames.size() % boxModel.frames() * cell,
                            frames.size() / boxModel.frames() * cell,
                            cell,
                            cell);
                    Frame frame = new Frame(ids.frame(), name + " " + i, Art.cut(bake.colours(), bake.maps(), area))
                            .withPivot(boxModel.camera().pivot());
                    frames.add(frame);
                    steps.add(new Step(ids.step(), frame.id(), animation.startOf(i + 1) - animation.startOf(i))
                            .withMarks(animation.marksAt(i)));
                }
                byMode.computeIfAbsent(mode, unused -> new ArrayList<>())
                        .add(new Clip(ids.clip(), name, steps).withLoop(animation.loop(), null));
            });
        }
        return new Sheet(
                Frames.of(frames),
                byMode.values().stream().flatMap(List::stream).toList(),
                SheetPivot.BOTTOM_CENTRE,
                boxModel.frames(),
                ids.next());
    }

    /** Warns if the character is cut off by its cell, which shows as a run of pixels along an edge. */
    public static Optional<String> cropWarning(Sheet sheet) {
        List<String> cropped = sheet.clips().stream()
                .filter(clip -> clip.frames().stream()
                        .map(frame -> sheet.frame(frame).art())
                        .anyMatch(BakedSheet::isCutOff))
                .map(clip -> clip.role().action())
                .distinct()
                .toList();
        return Optional.of(
                        "In " + Text.quoteAll(cropped)
                                + " the character reaches the edge of its cell, and may be cut off. Lower the camera's zoom, or make the character smaller.")
                .filter(unused -> !cropped.isEmpty());
    }

    public static boolean isCutOff(Art art) {
        return !art.isBlank()
                && (art.visible().x() == 0
                        || art.visible().y() == 0
                        || art.visible().right() == art.width());
    }
}

package spritestage.document.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import spritestage.document.LooseEdit;
import spritestage.message.Text;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;

/** Merges the pivots, boxes and points of one source's frames. */
final class FrameMerge {
    private FrameMerge() {}

    static List<Frame> merge(Frames base, Sheet sheet, Relabelled theirs, ThreeWay threeWay) {
        // Giving the whole sheet one pivot cleared the source's own, and is meant for frames that come later too.
        List<Frame> withPivots =
                base.stream().filter(frame -> frame.pivot() != null).toList();
        boolean pivotsCleared = !withPivots.isEmpty()
                && withPivots.stream().allMatch(frame -> sheet.frame(frame.id()).pivot() == null);
        return theirs.frames().stream()
                .map(now -> {
                    FrameMatch match = theirs.matches().get(now.id());
                    if (match == null) {
                        return pivotsCleared ? now.withPivot(null) : now;
                    }
                    return merge(base.get(now.id()), sheet.frame(now.id()), now, match.move(), threeWay);
                })
                .toList();
    }

    /** What the person had added to a frame that is gone. */
    static LooseEdit looseEdit(Frame was, Frame ours, List<LooseEdit.Use> uses) {
        return new LooseEdit(
                was.name(),
                was.art().sha256(),
                Objects.equals(ours.pivot(), was.pivot()) ? null : ours.pivot(),
                edited(was.boxes(), ours.boxes()),
                edited(was.points(), ours.points()),
                edited(was.shapeData(), ours.shapeData()),
                uses);
    }

    private static Frame merge(Frame was, Frame ours, Frame now, Move move, ThreeWay threeWay) {
        if (ours.equals(was)) {
            return now;
        }
        ThreeWay.Subject subject =
                new ThreeWay.Subject("frame " + Text.quote(now.name()), new Problem.AtFrame(now.id()));
        return now.withPivot(
                        threeWay.<Point>pickPlace(was.pivot(), ours.pivot(), now.pivot(), move::of, "pivot", subject))
                .withBoxes(threeWay.pickPlaces(was.boxes(), ours.boxes(), now.boxes(), move::of, "box", subject))
                .withPoints(threeWay.pickPlaces(was.points(), ours.points(), now.points(), move::of, "point", subject))
                .withShapeData(shapeData(was, ours, now))
                .withName(name(was.name(), ours.name(), now.name(), threeWay, subject));
    }

    /** Most exporters number frames by position, so a new number is no clash with a name that the person gave. */
    private static String name(String was, String ours, String now, ThreeWay threeWay, ThreeWay.Subject subject) {
        boolean sameStem =
                NumberedName.of(was).stem().equals(NumberedName.of(now).stem());
        return threeWay.pick(was, ours, sameStem && !ours.equals(was) ? was : now, "name", subject);
    }

    /** The source's values and angles, but for those that the person changed or cleared. */
    private static Map<Shape, ShapeData> shapeData(Frame was, Frame ours, Frame now) {
        Map<Shape, ShapeData> merged = new HashMap<>(now.shapeData());
        was.shapeData().keySet().stream()
                .filter(shape -> !ours.shapeData().containsKey(shape))
                .forEach(merged::remove);
        merged.putAll(edited(was.shapeData(), ours.shapeData()));
        return merged;
    }

    private static <K, T> Map<K, T> edited(Map<K, T> was, Map<K, T> ours) {
        Map<K, T> edited = new TreeMap<>(ours);
        edited.entrySet().removeAll(was.entrySet());
        return edited;
    }
}

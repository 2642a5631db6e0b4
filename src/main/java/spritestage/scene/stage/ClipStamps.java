package spritestage.scene.stage;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.pixels.Rect;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;

/** A clip as the settings show it: a stamp for each step, all from one set. */
final class ClipStamps {
    private final Playback playback;
    private final List<Pose> poses;
    private final List<Stamp> stamps;

    /** The set has the frames of all the {@code shown} clips, so that a sheet that is on the stage twice still takes one draw. */
    ClipStamps(Sheet sheet, Clip clip, boolean mirror, StageSettings settings, List<Clip> shown) {
        playback = new Playback(clip);
        Map<FrameId, Integer> indices = new LinkedHashMap<>();
        Stream.concat(shown.stream(), Stream.of(clip))
                .flatMap(one -> one.frames().stream())
                .forEach(frame -> indices.putIfAbsent(frame, indices.size()));
        SpriteSet set = Appearance.set(
                indices.keySet().stream().map(frame -> sheet.frame(frame).art()).toList(), settings);
        boolean flipY = settings.get(StageSetting.FLIP_Y);
        poses = clip.steps().stream()
                .map(step -> Appearance.pose(mirror ? sheet.pose(step).mirrored() : sheet.pose(step), settings))
                .toList();
        stamps = poses.stream()
                .map(pose -> {
                    Rect visible = pose.frame().art().visible();
                    Point corner = pose.place(new Point(
                            pose.mirror() ? visible.right() : visible.x(), flipY ? visible.bottom() : visible.y()));
                    return new Stamp(
                            set,
                            requireNonNull(indices.get(pose.frame().id())),
                            corner.x(),
                            flipY ? -corner.y() : corner.y(),
                            pose.mirror(),
                            flipY);
                })
                .toList();
    }

    Playback playback() {
        return playback;
    }

    Stamp at(double timeMs) {
        return stamps.get(positionAt(timeMs));
    }

    Pose poseAt(double timeMs) {
        return poses.get(positionAt(timeMs));
    }

    boolean hasHitBox() {
        return poses.stream()
                .flatMap(pose -> pose.frame().boxes().keySet().stream())
                .anyMatch(name -> Shape.box(name).isHit());
    }

    /** The time in the clip, if it starts again whenever it ends. */
    double repeating(double timeMs) {
        return playback.ends() ? timeMs % playback.durationMs() : timeMs;
    }

    /** The area, in texels from the origin, that the clip's art covers. */
    Rect extent() {
        return stamps.stream().map(stamp -> stamp.area(0, 0, 1)).reduce(Rect.EMPTY, Rect::union);
    }

    private int positionAt(double timeMs) {
        return playback.positionOf(Math.max(0, playback.visitAt(timeMs)));
    }
}

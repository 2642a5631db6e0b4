package spritestage.scene.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;

/** A clip as the settings show it: a stamp for each step, all from one set. */
final class ClipStamps {
    private final Playback playback;
    private final List<Stamp> stamps;

    ClipStamps(Sheet sheet, Clip clip, boolean mirror, StageSettings settings) {
        playback = new Playback(clip);
        Map<FrameId, Integer> indices = new HashMap<>();
        List<Pixels> images = new ArrayList<>();
        for (FrameId frame : clip.frames()) {
            indices.put(frame, images.size());
            images.add(sheet.frame(frame).art().pixels());
        }
        SpriteSet set = new SpriteSet(images, Appearance.isSmooth(settings), Appearance.relief(settings));
        boolean flipY = settings.get(StageSetting.FLIP_Y);
        stamps = clip.steps().stream()
                .map(step -> {
                    Pose pose = Appearance.pose(mirror ? sheet.pose(step).mirrored() : sheet.pose(step), settings);
                    Rect visible = pose.frame().art().visible();
                    Point corner = pose.place(new Point(
                            pose.mirror() ? visible.right() : visible.x(), flipY ? visible.bottom() : visible.y()));
                    return new Stamp(
                            set,
                            requireNonNull(indices.get(step.frame())),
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
        return stamps.get(playback.positionOf(Math.max(0, playback.visitAt(timeMs))));
    }

    /** The area, in texels from the origin, that the clip's art covers. */
    Rect extent() {
        return stamps.stream().map(stamp -> stamp.area(0, 0, 1)).reduce(Rect.EMPTY, Rect::union);
    }
}

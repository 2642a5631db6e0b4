package spritestage.scene.stage;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import spritestage.scene.Affine;
import spritestage.scene.Pin;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;

/**
 * A sheet that is pinned to one of the sprite's points.
 *
 * @param aheadMs how far its clip is ahead of the sprite's, or null for one that keeps step with it
 */
record Attachment(
        String point,
        ClipStamps stamps,
        StageSettings settings,
        @Nullable Double aheadMs) {
    static Attachment of(Surroundings.Member member, StageSettings holder, Actor actor, double castMs) {
        StageSettings settings = MemberSetting.beside(holder, member.settings());
        Optional<Clip> namesake = member.playable(actor.clip().name())
                .filter(clip ->
                        settings.get(MemberSetting.CLIP).orElse(clip.name()).equals(clip.name()));
        return new Attachment(
                member.point().orElseThrow(),
                new ClipStamps(member.sheet(), namesake.orElseGet(member::clip), false, settings, List.of()),
                settings,
                namesake.isPresent() ? null : castMs - actor.timeMs());
    }

    /** Nothing while the holder's step lacks the point. */
    Optional<Layer> on(Layer holder) {
        Pose pose = holder.stamps().poseAt(holder.timeMs());
        return Shape.point(point).placedOn(pose.frame()).map(placed -> {
            double size =
                    holder.settings().get(StageSetting.PIXELS_PER_METRE) / settings.get(StageSetting.PIXELS_PER_METRE);
            double time = aheadMs == null ? holder.timeMs() : stamps.repeating(Math.max(0, holder.timeMs() + aheadMs));
            Point grip = settings.get(MemberSetting.GRIP)
                    .map(new Layer(stamps, time, settings, null)::place)
                    .orElse(Point.ZERO);
            Matrix3x2d toHolder = Affine.at(holder.place(placed.corner()), size)
                    .scale(pose.mirror() ? -1 : 1, holder.settings().get(StageSetting.FLIP_Y) ? -1 : 1)
                    .rotate(Math.toRadians(placed.data().angle() + settings.get(MemberSetting.TURN)))
                    .translate(-grip.x(), -grip.y());
            return new Layer(
                    stamps, time, settings, new Pin(toHolder, placed.data().behind()));
        });
    }
}

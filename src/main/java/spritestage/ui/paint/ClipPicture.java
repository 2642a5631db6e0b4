package spritestage.ui.paint;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import spritestage.format.read.SheetBuilder;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** A small picture that plays a clip over and over, as large as fits. */
public final class ClipPicture {
    /** How long a clip that ends stays on its last step. */
    private static final long REST_MS = 600;

    private static final int MOST_STEPS = 256;

    private final Surface surface = new Surface();
    private Thumbnails thumbnails = new Thumbnails(256);
    private @Nullable Shown shown;
    private int visit;

    /** The poses of a clip. It holds nothing else of its sheet, so a gallery can keep many. */
    public record Shown(List<Pose> poses, List<Double> endsMs, double lengthMs) {
        public static Shown of(Sheet sheet, @Nullable Clip clip) {
            if (clip == null || clip.steps().isEmpty()) {
                return new Shown(List.of(sheet.pose(sheet.frames().get(0))), List.of(1.0), 1);
            }
            Playback playback = new Playback(clip);
            List<Pose> poses = new ArrayList<>();
            List<Double> ends = new ArrayList<>();
            double ms = 0;
            for (Step step : playback.order()
                    .limit(MOST_STEPS)
                    .mapToObj(clip.steps()::get)
                    .toList()) {
                ms += step.exactMs() / clip.speed();
                // A sheet that has no clips of its own would blink at each empty cell.
                if (!clip.name().equals(SheetBuilder.ALL)
                        || !sheet.frame(step.frame()).art().isBlank()
                        || poses.isEmpty()) {
                    poses.add(sheet.pose(step));
                    ends.add(ms);
                } else {
                    ms = ends.get(ends.size() - 1);
                }
            }
            return new Shown(poses, ends, ms + (playback.ends() ? REST_MS : 0));
        }

        public Shown withArt(UnaryOperator<Art> change) {
            IdentityHashMap<Art, Art> changed = new IdentityHashMap<>();
            return new Shown(
                    poses.stream()
                            .map(pose -> new Pose(
                                    pose.frame()
                                            .withArt(changed.computeIfAbsent(
                                                    pose.frame().art(), change)),
                                    pose.pivot(),
                                    pose.mirror(),
                                    pose.offset()))
                            .toList(),
                    endsMs,
                    lengthMs);
        }

        int visitAt(long ms) {
            return (int) Math.min(
                    poses.size() - 1L,
                    endsMs.stream().filter(end -> end <= ms % lengthMs).count());
        }
    }

    public ClipPicture(double width, double height) {
        surface.setMinSize(width, height);
        surface.setPrefSize(width, height);
        surface.setPainter(graphics -> Optional.ofNullable(shown).ifPresent(now -> {
            Placing placing = placing(now);
            thumbnails.draw(
                    graphics, now.poses.get(Math.min(visit, now.poses.size() - 1)), placing.x, placing.y, placing.zoom);
        }));
        surface.animate(ms -> {
            boolean inView = Stream.<Node>iterate(surface, Objects::nonNull, Node::getParent)
                    .allMatch(Node::isVisible);
            visit = shown != null && inView ? shown.visitAt(ms) : visit;
            return visit;
        });
    }

    public Surface view() {
        return surface;
    }

    public void show(@Nullable Shown clip) {
        if (clip != null ? !clip.equals(shown) : shown != null) {
            shown = clip;
            thumbnails = new Thumbnails(256);
            surface.repaint();
        }
    }

    /** The colour that another version of the same clip has under a point of this picture, or 0. */
    public int colourAt(Shown version, double x, double y) {
        Pose pose = version.poses.get(Math.min(visit, version.poses.size() - 1));
        Placing placing = placing(version);
        Rect area = pose.visibleBounds(placing.zoom).moved((int) Math.round(placing.x), (int) Math.round(placing.y));
        return pose.pixels()
                .at((int) Math.floor((x - area.x()) / placing.zoom), (int) Math.floor((y - area.y()) / placing.zoom));
    }

    private record Placing(double x, double y, double zoom) {}

    private Placing placing(Shown clip) {
        Rect art = clip.poses.stream().map(pose -> pose.visibleBounds(1)).reduce(Rect.EMPTY, Rect::union);
        double zoom = Math.min(
                Math.max(1, Math.floor(surface.getHeight() / 20)),
                Thumbnails.zoomToFit(art.width(), art.height(), surface.getWidth() - 8, surface.getHeight() - 8));
        return new Placing(
                surface.getWidth() / 2 - (art.x() + art.width() / 2.0) * zoom,
                surface.getHeight() / 2 - (art.y() + art.height() / 2.0) * zoom,
                zoom);
    }
}

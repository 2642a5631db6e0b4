package spritestage.app;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.io.AtomicFiles;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.pixels.GifWriter;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;

/**
 * A picture of the Flat view with no overlays: the clip at the largest whole zoom that fits, over transparency.
 *
 * @param size null for the usual size, or the clip's own where that is larger
 */
public record Render(
        @Nullable String clipName, double timeMs, @Nullable Rect size) {
    private static final Rect USUAL_SIZE = new Rect(0, 0, 640, 360);
    private static final int MOST_GIF_FRAMES = 2000;

    /** Writes a PNG of one moment or, to a path that ends in {@code .gif}, the clip from that moment. */
    public Renderer.Stats write(Opened opened, Path out, Progress progress) {
        Sheet sheet = opened.whole().sheet();
        AtomicFiles.requireNotAmong(out, opened.inputs());
        Playback playback = new Playback(clip(sheet, opened.name()));
        Rect art = Camera.extent(playback.clip().steps().stream().map(sheet::pose));
        Rect view = size != null ? size : USUAL_SIZE.union(new Rect(0, 0, art.width(), art.height()));
        ImageLimits.check(out + ": the picture", view.width(), view.height());
        Camera camera = Camera.fitting(art, view);
        boolean animated = FileNames.extension(out).equals("gif");
        long first = playback.visitAt(timeMs);
        long count = animated ? playback.length() - (playback.ends() ? first : 0) : 1;
        if (count > MOST_GIF_FRAMES) {
            throw UserException.in(
                    out,
                    "would have " + Text.count(count, "frame") + ", and the limit is " + MOST_GIF_FRAMES
                            + ". Choose a shorter clip.");
        }
        try (Renderer renderer = new Renderer(GlContext.open())) {
            IntBuffer buffer = Renderer.newBuffer((int) view.area());
            Renderer.Stats stats = renderer.draw(scene(sheet, playback, first, camera, view), buffer);
            if (!animated) {
                AtomicFiles.write(out, Png.encode(pixels(buffer, view)));
                return stats;
            }
            GifWriter gif = new GifWriter(!playback.ends());
            for (long visit = first; visit < first + count; visit++) {
                progress.report("Drawing", visit - first, count);
                renderer.draw(scene(sheet, playback, visit, camera, view), buffer);
                gif.add(pixels(buffer, view), playback.startOf(visit + 1) - playback.startOf(visit));
            }
            AtomicFiles.write(out, gif.finish());
            return stats;
        }
    }

    private Clip clip(Sheet sheet, String document) {
        List<Clip> playable =
                sheet.clips().stream().filter(clip -> !clip.steps().isEmpty()).toList();
        return playable.stream()
                .filter(clip -> clipName == null || clip.name().equals(clipName))
                .findFirst()
                .orElseThrow(() -> new UserException(
                        playable.isEmpty()
                                ? document + " has no clip with any steps. Add one in the editor."
                                : document + " has no clip " + Text.quote(String.valueOf(clipName))
                                        + " to play. Choose one of "
                                        + Text.quoteAll(playable.stream()
                                                .map(Clip::name)
                                                .toList()) + "; inspect lists them all."));
    }

    private static FlatScene scene(Sheet sheet, Playback playback, long visit, Camera camera, Rect view) {
        FlatView flat = new FlatView(view.width(), view.height(), 1);
        flat.sprite(sheet.pose(playback.clip().steps().get(playback.positionOf(visit))), camera);
        return flat.over(FlatScene.Backdrop.NONE);
    }

    private static Pixels pixels(IntBuffer buffer, Rect view) {
        int[] argb = new int[(int) view.area()];
        buffer.get(0, argb);
        return Pixels.adopt(view.width(), view.height(), argb);
    }
}

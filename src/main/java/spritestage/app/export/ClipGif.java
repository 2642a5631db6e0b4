package spritestage.app.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spritestage.gl.Renderer;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.GifWriter;
import spritestage.scene.SceneSource;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.View;
import spritestage.sheet.Playback;

/** Draws a shot's clip once round, from the shot's moment on, as a GIF. */
record ClipGif(Shot first) {
    private static final int MOST_GIF_FRAMES = 2000;

    /** The time of a GIF's frames while more moves than the clip. */
    private static final double TICK_MS = 40;

    /** The path is only for messages. */
    byte[] gif(Path out, Function<SceneSource, Renderer.Drawn> renderer, Progress progress) {
        Actor actor = first.actor();
        Playback playback = new Playback(actor.clip());
        List<Double> moments = moments(playback, out);
        double start = moments.get(0);
        double length = moments.get(moments.size() - 1) - start;
        GifWriter gif = new GifWriter(!playback.ends());
        for (int i = 0; i < moments.size() - 1; i++) {
            progress.report("Drawing", i, moments.size() - 1);
            double time = moments.get(i);
            double flash = Actor.playing(actor.clip(), actor.mirror(), time, first.settings())
                    .flash();
            // The wind's time goes there and back, so that the GIF loops with no jump.
            double wind = first.windMs() + length / Math.PI * Math.sin(2 * Math.PI * (time - start) / length);
            Shot shot = first.with(
                            new Actor(actor.clip(), time, actor.mirror(), actor.place(), actor.lift(), flash), wind)
                    .among(first.surroundings().at(first.surroundings().timeMs() + time - start));
            gif.add(renderer.apply(shot).pixels(), moments.get(i + 1) - time);
        }
        return gif.finish();
    }

    /** When each frame starts, and last when the GIF ends. */
    private List<Double> moments(Playback playback, Path out) {
        long from = playback.visitAt(first.actor().timeMs());
        long visits = playback.length() - (playback.ends() ? from : 0);
        if (visits > MOST_GIF_FRAMES) {
            throw UserException.in(
                    out,
                    "would have " + Text.count(visits, "frame") + ", and the limit is " + MOST_GIF_FRAMES
                            + ". Choose a shorter clip.");
        }
        View view = first.settings().view();
        boolean lively = view == View.LIT
                || view == View.CROWD
                || Actor.flashes(first.settings())
                || !first.surroundings().cast().isEmpty();
        double tick = lively ? Math.max(TICK_MS, playback.durationMs() / 250) : Double.POSITIVE_INFINITY;
        List<Double> moments = new ArrayList<>();
        for (long visit = from; visit < from + visits; visit++) {
            double length = playback.startOf(visit + 1) - playback.startOf(visit);
            long parts = Math.max(1, Math.round(length / tick));
            for (int part = 0; part < parts; part++) {
                moments.add(playback.startOf(visit) + length * part / parts);
            }
        }
        moments.add(playback.startOf(from + visits));
        return moments;
    }
}

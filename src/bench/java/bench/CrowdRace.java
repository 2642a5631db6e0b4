package bench;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import spritestage.app.export.Render;
import spritestage.app.open.Opened;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.PlaneScene;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.setting.SettingValues;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** A finished frame of an animated, sorted crowd, and of the Lit view. Ours is read back too, which libGDX's is not. */
final class CrowdRace {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final double TICK_MS = 17;

    private CrowdRace() {}

    static void run(Path scratch, Report report) throws Exception {
        // The sample hero's walk, cut down to 32×32.
        Sheet hero = Inputs.open(Fixtures.HERO).document().sheet();
        List<Pixels> walk = hero.clipNamed("walk-down").orElseThrow().frames().stream()
                .map(frame -> hero.frame(frame).art().canvas().crop(new Rect(8, 5, 32, 32)))
                .toList();
        Opened opened = Inputs.open(Inputs.asepriteJson(scratch, walk, walk.size(), walk.size()));
        IntBuffer picture = Renderer.newBuffer(WIDTH * HEIGHT);
        double judged = 0;
        for (int count : new int[] {500, 10_000, 100_000}) {
            Shot shot = shot(opened, View.CROWD, Map.of("count", "" + count, StageSetting.BLOB_SHADOW.key(), "off"));
            // Each side has a context of its own, on the one thread that it needs.
            try (Renderer renderer = new Renderer(GlContext.open());
                    LibGdxCrowd peer = new LibGdxCrowd(scratch.resolve("sheet.png"), (PlaneScene) shot.scene())) {
                AtomicInteger ticks = new AtomicInteger();
                Times.Pair times = Times.inTurn(
                        count > 10_000 ? 5 : 60,
                        count > 10_000 ? 15 : 60,
                        () -> Times.of(() -> renderer.draw(
                                at(shot, ticks.incrementAndGet() * TICK_MS).scene(), picture)),
                        () -> peer.draw(ticks.get() * TICK_MS));
                Report.require(peer.picture().equals(picture), "the pictures of " + count + " differ");
                double ratio = report.compare(String.format(Locale.ROOT, "%,d characters, and libGDX", count), times);
                judged = count == 10_000 ? ratio : judged;
            }
        }
        lit(report, picture);
        report.judge("crowd-vs-libgdx", judged, 0.8);
    }

    private static void lit(Report report, IntBuffer picture) throws Exception {
        Shot shot = shot(Inputs.open(Fixtures.HERO), View.LIT, Map.of());
        try (Renderer renderer = new Renderer(GlContext.open())) {
            List<Double> times = new ArrayList<>();
            for (int i = 0; i < 60; i++) {
                Shot moment = at(shot, i * TICK_MS);
                times.add(Times.of(() -> renderer.draw(moment.scene(), picture)));
            }
            report.say("The Lit view at its best quality: " + new Times(times.subList(20, 60)) + ", on "
                    + renderer.draw(shot).stats().renderer());
        }
    }

    private static Shot shot(Opened opened, View view, Map<String, String> settings) {
        return Render.of(
                        opened,
                        new Render.Request(
                                view, null, 0, new Rect(0, 0, WIDTH, HEIGHT), SettingValues.stored(settings)),
                        Surroundings.NONE)
                .first();
    }

    private static Shot at(Shot shot, double ms) {
        return shot.with(Actor.playing(shot.actor().clip(), false, ms, shot.settings()), ms);
    }
}

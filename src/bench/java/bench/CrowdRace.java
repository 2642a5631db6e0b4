package bench;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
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

/** A finished frame of an animated, sorted crowd, and of the Lit view. */
final class CrowdRace {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    static final int SIDE = 32;
    private static final double TICK_MS = 17;

    private CrowdRace() {}

    static void run(Path scratch, Report report) throws Exception {
        // The sample hero's walk, cut down to 32×32.
        Sheet hero = Inputs.open(Fixtures.HERO).document().sheet();
        List<Pixels> walk = hero.clipNamed("walk-down").orElseThrow().frames().stream()
                .map(frame -> hero.frame(frame).art().canvas().crop(new Rect(8, 5, SIDE, SIDE)))
                .toList();
        Opened opened = Inputs.open(Inputs.asepriteJson(scratch, walk, walk.size(), walk.size()));
        Path strip = scratch.resolve("sheet.png");
        report.judge("crowd-500-vs-libgdx", race(report, "500, both read back", crowd(opened, 500), strip, true), 1.0);
        report.judge("crowd-vs-libgdx", race(report, "10,000", crowd(opened, 10_000), strip, false), 0.5);
        race(report, "100,000", crowd(opened, 100_000), strip, false);
        DoubleFunction<PlaneScene> apart = crowd(opened, (WIDTH / SIDE) * (HEIGHT / SIDE));
        report.record(
                "crowd-apart-vs-libgdx",
                race(report, "880 apart, both read back", ms -> spreadOut(apart.apply(ms)), strip, true));
        report.judge("lit-vs-libgdx-crowd", lit(report, crowd(opened, 10_000), strip), 0.5);
    }

    /** Each side has a context of its own, on the one thread that it needs. */
    private static double race(
            Report report, String what, DoubleFunction<PlaneScene> crowd, Path strip, boolean bothRead)
            throws Exception {
        IntBuffer picture = Renderer.newBuffer(WIDTH * HEIGHT);
        PlaneScene first = crowd.apply(0);
        int rounds = Math.max(10, Math.min(400, 600_000 / first.sprites().size()));
        try (Renderer renderer = new Renderer(GlContext.open());
                LibGdxCrowd peer = new LibGdxCrowd(strip, first)) {
            AtomicInteger ticks = new AtomicInteger();
            Times.Pair times = Times.inTurn(
                    rounds,
                    rounds,
                    () -> Times.of(() -> renderer.draw(crowd.apply(ticks.incrementAndGet() * TICK_MS), picture)),
                    () -> peer.draw(ticks.get() * TICK_MS, bothRead));
            Report.require(peer.picture().equals(picture), "the pictures of " + what + " differ");
            return report.compare(what, times);
        }
    }

    private static double lit(Report report, DoubleFunction<PlaneScene> crowd, Path strip) throws Exception {
        IntBuffer picture = Renderer.newBuffer(WIDTH * HEIGHT);
        Shot shot = shot(Inputs.open(Fixtures.HERO), View.LIT, Map.of());
        try (Renderer renderer = new Renderer(GlContext.open());
                LibGdxCrowd peer = new LibGdxCrowd(strip, crowd.apply(0))) {
            AtomicInteger ticks = new AtomicInteger();
            report.say("Drawn by " + renderer.draw(shot).stats().renderer());
            return report.compare(
                    "The Lit view, and libGDX's 10,000",
                    Times.inTurn(
                            40,
                            60,
                            () -> Times.of(() -> renderer.draw(
                                    at(shot, ticks.incrementAndGet() * TICK_MS).scene(), picture)),
                            () -> peer.draw(ticks.get() * TICK_MS, false)));
        }
    }

    private static DoubleFunction<PlaneScene> crowd(Opened opened, int count) {
        Shot shot = shot(opened, View.CROWD, Map.of("count", "" + count, StageSetting.BLOB_SHADOW.key(), "off"));
        return ms -> (PlaneScene) at(shot, ms).scene();
    }

    /** The same sprites in rows and columns that fill the picture, so that none hides any part of another. */
    private static PlaneScene spreadOut(PlaneScene crowd) {
        int columns = WIDTH / SIDE;
        List<PlaneScene.Sprite> sprites = IntStream.range(0, crowd.sprites().size())
                .mapToObj(i -> {
                    PlaneScene.Sprite sprite = crowd.sprites().get(i);
                    int row = i / columns;
                    return new PlaneScene.Sprite(
                            sprite.stamp(),
                            (i % columns + 0.5) * SIDE,
                            (row + 1) * SIDE,
                            1,
                            sprite.key(),
                            sprite.look());
                })
                .toList();
        return new PlaneScene(crowd.ground(), List.of(), sprites, List.of());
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

package bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import spritestage.message.Progress;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Argb;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.testing.Fixtures;
import spritestage.testing.Harm;

/** From a large picture's file to its pixel art, against only decoding it. */
final class PixelateRace {
    private static final int SIDE = 2048;
    private static final int ART_SIDE = 96;

    private PixelateRace() {}

    static void run(Path scratch, Report report) throws Exception {
        Pixels art = Inputs.figure(ART_SIDE, ART_SIDE, 4, 1);
        // Each pixel of the figure is made its own, since its patches would otherwise be the picture's pixels.
        Pixels speckled = Pixels.paint(
                ART_SIDE, ART_SIDE, (x, y) -> Argb.scaled(art.at(x, y), (x * x + 3 * y) % 5 == 0 ? 0.5 : 1));
        Pixels truth = speckled.crop(speckled.visibleBounds(speckled.bounds()));
        Pixels large = Harm.on(Harm.enlarged(speckled, (SIDE + 0.01) / ART_SIDE), Harm.WHITE);
        List<Path> files = List.of(
                Fixtures.write(scratch.resolve("crisp.png"), large),
                Fixtures.write(scratch.resolve("noisy.png"), Harm.noisy(large, 4, new Random(1))),
                Fixtures.write(scratch.resolve("blurred.jpg"), Harm.jpeg(Harm.blurred(large, 4), 85)));
        double worst = 0;
        for (Path file : files) {
            Report.require(Harm.isUndone(truth, pixelate(file)), file + " did not give its art back");
            Times.Pair times = Times.inTurn(
                    2,
                    9,
                    () -> Times.onCleanHeap(() -> pixelate(file)),
                    () -> Times.onCleanHeap(() -> ImageIO.read(file.toFile())));
            worst = Math.max(worst, report.compare(file.getFileName() + ", and ImageIO", times));
        }
        report.judge("pixelate-vs-decode", worst, 10);
    }

    private static Pixels pixelate(Path file) {
        return Pixelation.of(Pictures.read(file, Progress.NONE), Recipe.AUTO, Progress.NONE)
                .art();
    }
}

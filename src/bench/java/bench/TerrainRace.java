package bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import spritestage.app.terrain.TerrainFiles;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.terrain.Seams;
import spritestage.terrain.TileRecipe;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;
import spritestage.testing.Harm;

/** From a generated picture's file to a seamless tile, against only decoding it. */
final class TerrainRace {
    private static final int SIDE = 1024;
    private static final int CELL = 32;

    private TerrainRace() {}

    static void run(Path scratch, Report report) throws Exception {
        Pixels large = Harm.enlarged(Grounds.picture("grass"), 10.67).crop(new Rect(0, 0, SIDE, SIDE));
        Pixels grain = Harm.noisy(Pixels.paint(SIDE, SIDE, (x, y) -> 0xff708060), 90, new Random(2));
        List<Path> files = List.of(
                Fixtures.write(scratch.resolve("crisp.png"), large),
                Fixtures.write(scratch.resolve("noisy.png"), Harm.noisy(large, 4, new Random(1))),
                Fixtures.write(scratch.resolve("blurred.jpg"), Harm.jpeg(Harm.blurred(large, 2), 85)),
                Fixtures.write(scratch.resolve("photograph.jpg"), Harm.jpeg(Harm.blurred(grain, 3), 85)));
        double worst = 0;
        for (Path file : files) {
            Report.require(Seams.score(tile(file)) < 1.3, file + " did not give a seamless tile");
            Times.Pair times = Times.inTurn(
                    3,
                    9,
                    () -> Times.onCleanHeap(() -> tile(file)),
                    () -> Times.onCleanHeap(() -> ImageIO.read(file.toFile())));
            worst = Math.max(worst, report.compare(file.getFileName() + ", and ImageIO", times));
        }
        report.judge("tile-vs-decode", worst, 10);
    }

    private static Pixels tile(Path file) {
        return TerrainFiles.tile(file, TileRecipe.of(CELL), Progress.NONE).tile();
    }
}

package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.read.EngineData;
import spritestage.format.tiled.TiledWriter;
import spritestage.format.write.ExportJob;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.testing.Engines;
import spritestage.testing.Fixtures;

/** The Tiled export, drawn by Tiled's own {@code tmxrasterizer} and read by {@code tiled}. Both must be on the path. */
class TiledOutside {
    /** The side of a map's cell. Each clip has two by two of them on a tile layer, and as many below for an object. */
    private static final int CELL = 48;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"3,1,auto", "8,2,3"})
    void tiledDrawsEveryStepInItsPlaceAndTime(long seed, int scale, String columns) {
        Sheet sheet = SeededSheet.of(seed);
        Exports.write(sheet, "tiled", folder, Map.of("scale", Integer.toString(scale), "columns", columns));

        assertPlays(sheet, folder.resolve("sheet.tsx"), scale, timesOf(sheet.clips()));
    }

    @Test
    void theManualsCommandGivesATilesetThatPlays() {
        Path out = ManualExport.run("tiled.md", folder);

        assertPlays(Fixtures.open(Fixtures.HERO).sheet(), out.resolve("hero.tsx"), 1, List.of(1, 305, 1005));
    }

    @Test
    void namesAndShapesSurviveBeingSavedByTiled() {
        Sheet seeded = SeededSheet.of(3);
        Sheet sheet =
                seeded.withClip(seeded.clips().get(0).id(), clip -> clip.withName("<a> & \"b\"\n\t'é' \uD83D\uDE00"));
        String stem = "R&D #1 50% é";
        ExportJob.run(
                        new TiledWriter(),
                        new ExportJob.Request(
                                sheet,
                                stem,
                                SettingValues.stored(Map.of()),
                                16,
                                EngineData.NONE,
                                ExportJob.Naming.ALONE),
                        Progress.NONE)
                .files()
                .forEach((name, content) -> Fixtures.write(folder.resolve(name), content));
        Path ours = folder.resolve(stem + ".tsx");
        assertThat(folder.resolve(stem + ".clips.json").toFile().delete()).isTrue();
        Path saved = folder.resolve("saved.tsx");

        run("tiled", "--export-tileset", "tsx", ours.toString(), saved.toString());

        assertThat(Fixtures.read(saved).sheet()).isEqualTo(Fixtures.read(ours).sheet());
        assertPlays(sheet, saved, 1, List.of(45));
    }

    /** Just inside both ends of every step, over two rounds. Tiled counts whole milliseconds, and moves on only after a step's last. */
    private static List<Integer> timesOf(List<Clip> clips) {
        Set<Integer> times = new TreeSet<>();
        for (Clip clip : clips) {
            Playback playback = new Playback(clip);
            for (int round = 0; round < 2; round++) {
                for (int visit = 0; visit < playback.length(); visit++) {
                    long start = round * Math.round(playback.durationMs());
                    times.add((int) (start + Math.round(playback.startOf(visit))) + 1);
                    times.add((int) (start + Math.round(playback.startOf(visit + 1))));
                }
            }
        }
        return List.copyOf(times);
    }

    private void assertPlays(Sheet sheet, Path tileset, int scale, List<Integer> times) {
        Path map = map(sheet, tileset, CELL * scale);
        Path picture = folder.resolve("drawn.png");
        int side = 2 * CELL * scale;
        for (int time : times) {
            run(
                    "tmxrasterizer",
                    "--no-smoothing",
                    "--advance-animations",
                    Integer.toString(time),
                    map.toString(),
                    picture.toString());
            Pixels drawn = Png.read(picture, Progress.NONE);
            for (int i = 0; i < sheet.clips().size(); i++) {
                Playback playback = new Playback(sheet.clips().get(i));
                // This is the middle of the millisecond that has just passed, less the rounds that Tiled has repeated.
                double inRound = (time - 0.5) % Math.round(playback.durationMs());
                Pose pose = sheet.pose(playback.stepAt(inRound).orElseThrow());
                Rect place = pose.visibleBounds(1).moved(CELL, CELL);
                Pixels wanted = pose.pixels()
                        .crop(new Rect(-place.x(), -place.y(), 2 * CELL, 2 * CELL))
                        .enlarged(scale);
                for (int row = 0; row < 2; row++) {
                    assertThat(drawn.crop(new Rect(i * side, row * side, side, side)))
                            .as("%s %s at %d ms", playback.clip().name(), row == 0 ? "in a cell" : "as an object", time)
                            .isEqualTo(wanted);
                }
            }
        }
    }

    /** Each clip's pivot is to lie in the middle of its cells. */
    private static Path map(Sheet sheet, Path tileset, int cell) {
        Map<String, Integer> tiles = TiledExportTest.tilesByClip(tileset);
        List<Integer> gids =
                sheet.clips().stream().map(clip -> tiles.get(clip.name()) + 1).toList();
        int width = 2 * gids.size();
        String cells = gids.stream().map(gid -> "0," + gid).collect(Collectors.joining(",")) + ",0".repeat(3 * width);
        String objects = IntStream.range(0, gids.size())
                .mapToObj(i -> "<object id='%s' gid='%s' x='%s' y='%s'/>"
                        .formatted(i + 1, gids.get(i), (2 * i + 1) * cell, 3 * cell))
                .collect(Collectors.joining());
        return Fixtures.write(
                tileset.resolveSibling("map.tmx"), """
                <map version='1.8' orientation='orthogonal' width='%1$s' height='4' tilewidth='%2$s' tileheight='%2$s'>
                 <tileset firstgid='1' source='%3$s'/>
                 <layer name='cells' width='%1$s' height='4'><data encoding='csv'>%4$s</data></layer>
                 <objectgroup name='objects'>%5$s</objectgroup>
                </map>""".formatted(width, cell, FileNames.name(tileset), cells, objects));
    }

    private void run(String... command) {
        Engines.tiled(folder, command);
    }
}

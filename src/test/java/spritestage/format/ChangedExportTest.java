package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.read.Imported;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** What a person changes in an engine's own editor counts when the export is opened again. */
class ChangedExportTest {
    @TempDir
    Path folder;

    @Test
    void aTimeThatWasChangedInTiledIsFollowedWithAWarning() {
        Exports.write(ManualHero.SHEET, "tiled", folder, Map.of());

        Imported read = Fixtures.read(Fixtures.edit(folder.resolve("sheet.tsx"), "duration='50'", "duration='70'"));

        assertThat(read.sheet().clipNamed("attack").orElseThrow().steps().get(0).ms())
                .isEqualTo(70);
        assertThat(read.problems()).singleElement().asString().contains("sheet.tsx has changed", "attack");
    }

    @Test
    void aPivotAndABoxThatWereMovedInTiledCount() {
        Exports.write(ManualHero.SHEET, "tiled", folder, Map.of());
        Fixtures.edit(folder.resolve("sheet.tsx"), "tileoffset x='-4'", "tileoffset x='-5'");

        Sheet sheet = Fixtures.read(Fixtures.edit(folder.resolve("sheet.tsx"), "x='7'", "x='6'"))
                .sheet();

        assertThat(sheet.pivotOf(sheet.frames().get(1))).isEqualTo(new Point(5, 8));
        assertThat(sheet.frames().get(1).boxes()).containsEntry("sword", new Box(6, 2, 3, 2));
    }

    @Test
    void aPivotThatWasMovedInUnityCounts() {
        Exports.write(ManualHero.SHEET, "unity", folder, Map.of());

        Sheet sheet = Fixtures.read(
                        Fixtures.edit(folder.resolve("sheet.png.meta"), "pivot: {x: 0.4,", "pivot: {x: 0.7,"))
                .sheet();

        assertThat(sheet.pivotOf(sheet.frames().get(1)).x()).isEqualTo(7);
    }
}

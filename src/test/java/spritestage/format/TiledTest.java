package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.strip;
import static spritestage.testing.EditorFixtures.tiled;
import static spritestage.testing.EditorFixtures.times;
import static spritestage.testing.EditorFixtures.warnings;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.options.ImportOptions;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

class TiledTest {
    @TempDir
    Path folder;

    @Test
    void tilesAreFramesAndAnimationsAreClips() {
        Sheet sheet = readQuietly(tiled(folder));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(played(sheet, "run")).containsExactly(1, 0);
        assertThat(times(sheet, "run")).containsExactly(120, 80);
        assertThat(sheet.clips().get(0).loop()).isEqualTo(LoopMode.LOOP);
        assertThat(sheet.frames()).extracting(Frame::pivot).containsOnlyNulls();
        assertThat(sheet.frames())
                .extracting(Frame::boxes)
                .containsExactly(Map.of(), Map.of("hurt", new Box(1, 2.5, 3, 4)));
    }

    @Test
    void aClipIsNamedByAPropertyATypeOrAnId() {
        assertThat(clipNames(readQuietly(edit(tiled(folder), " type='run'", ""))))
                .containsExactly("tile-1");
        String named = "<properties><property name='name' value='dash'/></properties><animation>";
        assertThat(clipNames(readQuietly(edit(tiled(folder), "<animation>", named))))
                .containsExactly("dash");
        String another =
                "<tile id='0' class='run'><animation><frame tileid='0' duration='9'/></animation></tile><tile ";
        assertThat(clipNames(readQuietly(edit(tiled(folder), "<tile ", another))))
                .containsExactly("run-0", "run-1");
    }

    @Test
    void aLastStepOfNoDurationEndsTheClip() {
        assertThat(readQuietly(edit(tiled(folder), "'80'", "'0'"))
                        .clips()
                        .get(0)
                        .loop())
                .isEqualTo(LoopMode.ONCE);
        assertRefused(edit(tiled(folder), "'120'", "'0'"), "Animation \"run\" (line 9)", "lasts no time");
    }

    @Test
    void theTransparentColourIsKeyedOut() {
        Path tileset = edit(tiled(folder), "<image ", "<image trans='ff00ff' ");
        write(
                folder.resolve("hero.png"),
                grid(pictures(0, 1), 2, 2, 1).mapped(colour -> colour == 0 ? 0xffff00ff : colour));
        assertThat(canvases(readQuietly(tileset))).isEqualTo(pictures(0, 1));
    }

    @Test
    void theOffsetAndAlignmentGiveThePivot() {
        Path tileset = edit(tiled(folder), "<image ", "<tileoffset x='-2' y='1'/><image ");
        assertThat(readQuietly(tileset).frames()).extracting(Frame::pivot).containsOnly(new Point(2, 7));
        edit(tileset, "tilecount", "objectalignment='center' tilecount");
        assertThat(readQuietly(tileset).frames()).extracting(Frame::pivot).containsOnly(new Point(5, 3));
    }

    @Test
    void aCollectionHasAnImageOrAPartOfOneForEachTile() {
        write(folder.resolve("art/one.png"), picture(2));
        write(folder.resolve("art/two.png"), strip());
        Sheet sheet = readQuietly(write(folder.resolve("sets/all.tsx"), """
            <tileset name='all' tilewidth='6' tileheight='8' columns='0'>
             <tile id='3'><image source='../art/one.png'/></tile>
             <tile id='9' x='6' y='0' width='6' height='8'><image source='..\\art\\two.png'/>
              <animation><frame tileid='9' duration='50'/><frame tileid='3' duration='50'/></animation>
             </tile>
            </tileset>"""));
        assertThat(canvases(sheet)).isEqualTo(pictures(2, 1));
        assertThat(played(sheet, "tile-9")).containsExactly(1, 0);
    }

    @Test
    void pointsAreKeptAndOtherShapesAndPropertiesAreNamed() {
        Path tileset = edit(tiled(folder), "</objectgroup>", """
            <object name='hand' x='4' y='5'><point/></object>
            <object x='0' y='0' width='2' height='2'/><object x='2' y='2' width='2' height='2'/>
            <object width='2' height='2'><ellipse/></object><object width='2' height='2' rotation='45'/>
            </objectgroup><properties><property name='damage' value='3'/></properties>""");
        Frame frame = read(tileset).sheet().frames().get(1);
        assertThat(frame.points()).isEqualTo(Map.of("hand", new Point(4, 5)));
        assertThat(frame.boxes()).containsOnlyKeys("hurt", "collision", "collision-2");
        assertThat(warnings(tileset))
                .hasSize(2)
                .zipSatisfy(
                        List.of("shapes of \"tile 1\"", "\"damage\""),
                        (warning, part) -> assertThat(warning).contains(part));
    }

    @Test
    void aMissingTileIsAFaultThatCanBeRepaired() {
        Path tileset = edit(tiled(folder), "tileid='0'", "tileid='7'");
        assertRefused(tileset, "hero.tsx", "Animation \"run\"", "tile \"7\"");
        assertThat(played(read(tileset, ImportOptions.DEFAULT.withRepair(true)).sheet(), "run"))
                .containsExactly(1);
    }

    @Test
    void faultsAndLimitsNameTheirPlace() {
        assertRefused(edit(tiled(folder), "tilewidth='6'", "tilewidth='0'"), "line 2", "tilewidth=\"0\"");
        assertRefused(edit(tiled(folder), "tilewidth='6'", "tilewidth='60'"), "none fits");
        assertRefused(edit(tiled(folder), "hero.png", "gone.png"), "\"gone.png\", which was not found");
        assertRefused(edit(tiled(folder), "width='17' height='12'", "width='16000' height='16000'"), "65,536");
    }
}

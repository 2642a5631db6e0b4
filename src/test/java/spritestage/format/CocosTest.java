package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.cocos;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.warnings;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

class CocosTest {
    @TempDir
    Path folder;

    private static final String WHOLE = string("frame", "{{8,0},{6,8}}");

    private static String string(String key, String value) {
        return "<key>" + key + "</key><string>" + value + "</string>";
    }

    @Test
    void format3RestoresTrimRotationAndAnchor() {
        Sheet sheet = readQuietly(cocos(folder));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(sheet.frames()).extracting(Frame::pivot).containsExactly(new Point(1.5, 6), null);
        assertThat(played(sheet, "run")).containsExactly(1, 0);
    }

    @Test
    void format2PrefersTheExactTrimToARoundedOffset() {
        String turned = string("frame", "{{0,0},{5,6}}") + "<key>rotated</key><true/>" + string("sourceSize", "{6,8}");
        assertThat(canvases(readQuietly(cocos(folder, turned + string("offset", "{0.5,-1}"), WHOLE))))
                .isEqualTo(pictures(0, 1));
        String rounded = turned + string("offset", "{0,-1}") + string("sourceColorRect", "{{1,2},{5,6}}");
        assertThat(canvases(readQuietly(cocos(folder, rounded, WHOLE)))).isEqualTo(pictures(0, 1));
        String stale = turned + string("offset", "{0.5,-1}") + string("sourceColorRect", "{{0,0},{5,6}}");
        assertThat(canvases(readQuietly(cocos(folder, stale, WHOLE)))).isEqualTo(pictures(0, 1));
    }

    @Test
    void format0HasAKeyForEachNumber() {
        String frame = """
            <key>x</key><integer>9</integer><key>y</key><integer>2</integer>
            <key>width</key><integer>5</integer><key>height</key><integer> 6 </integer>
            <key>offsetX</key><real>0.5</real><key>offsetY</key><real>-1</real>
            <key>originalWidth</key><integer>-6</integer><key>originalHeight</key><integer>8</integer>""";
        assertThat(canvases(readQuietly(cocos(folder, frame, WHOLE)))).isEqualTo(pictures(1, 1));
    }

    @Test
    void anAliasIsAFrameOfItsOwn() {
        Sheet sheet = readQuietly(
                edit(cocos(folder), "<array/>", "<array><string>run_8.png</string><string>run_9.png</string></array>"));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 0, 1));
        assertThat(played(sheet, "run")).containsExactly(1, 2, 0);
    }

    @Test
    void aPolygonMasksItsRectangle() {
        String topHalf = WHOLE + string("verticesUV", "8 0 14 0 14 4 8 4") + string("triangles", "0 1 2 0 2 3");
        assertThat(canvases(readQuietly(cocos(folder, topHalf, WHOLE))).get(0))
                .isEqualTo(picture(1).crop(new Rect(0, 0, 6, 4)).crop(new Rect(0, 0, 6, 8)));
        assertRefused(cocos(folder, topHalf.replace("0 2 3", "0 2 4"), WHOLE), "frame \"run_10.png\"", "do not fit");
    }

    @Test
    void premultipliedAlphaIsUndone() {
        Path plist = edit(cocos(folder), "<key>size", "<key>premultiplyAlpha</key><true/><key>size");
        write(folder.resolve("hero.png"), Pixels.paint(14, 8, (x, y) -> 0x80800040));
        assertThat(canvases(readQuietly(plist)).get(1).at(0, 0)).isEqualTo(0x80ff0080);
    }

    @Test
    void faultsNameTheirPlace() {
        assertRefused(
                edit(cocos(folder), "{{0,0},{5,6}}", "{0,0}"),
                "hero.plist",
                "frame \"run_10.png\".textureRect",
                "a rectangle");
        assertRefused(edit(cocos(folder), "<true/>", ""), "line 12", "\"textureRotated\" has no value");
        assertRefused(edit(cocos(folder), "{14,8}", "{28,16}"), "28×16", "hero.png is 14×8");
        assertRefused(edit(cocos(folder), "{6,8}", "{60000,8}"), "run_10.png", "16,384");
        assertThat(warnings(edit(cocos(folder), "run_9", "run_10")))
                .singleElement()
                .asString()
                .contains("line 13", "given again");
    }

    @Test
    void anEntityIsNeverLoaded() {
        write(folder.resolve("name.txt"), "hero.png");
        Path plist = edit(
                cocos(folder), "'PropertyList-1.0.dtd'", "'PropertyList-1.0.dtd' [<!ENTITY name SYSTEM 'name.txt'>]");
        assertRefused(edit(plist, ">hero.png<", ">&name;<"), "the XML is broken", "\"name\"");
    }

    @Test
    void tooManyFramesAreRefused() {
        String frames = IntStream.range(0, 65_536)
                .mapToObj(i -> "<key>" + i + "</key><dict/>")
                .collect(Collectors.joining());
        assertRefused(edit(cocos(folder), "<key>run_9", frames + "<key>run_9"), "65,536");
    }
}

package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.godot;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.strip;
import static spritestage.testing.EditorFixtures.times;
import static spritestage.testing.EditorFixtures.warnings;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class GodotReaderTest {
    @TempDir
    Path folder;

    private static final String IMAGE = "[ext_resource type='Texture2D' path='res://hero.png' id='image']\n";

    private static String animation(String name, String... textures) {
        return "animations = [{'name': &'" + name + "', 'speed': 10.0, 'loop': true, 'frames': ["
                + Stream.of(textures)
                        .map(texture -> "{'duration': 1.0, 'texture': " + texture + "}")
                        .collect(Collectors.joining(", "))
                + "]}]\n";
    }

    private static String atlas(String id, String of, String region) {
        return "[sub_resource type='AtlasTexture' id='" + id + "']\natlas = " + of + "\nregion = Rect2(" + region
                + ")\n";
    }

    private Path resource(String sections, String... textures) {
        write(folder.resolve("hero.png"), strip());
        return write(
                folder.resolve("other.tres"),
                "[gd_resource type='SpriteFrames' format=3]\n" + IMAGE + sections + "[resource]\n"
                        + animation("run", textures));
    }

    private Path scene(String nodeProperties) {
        godot(folder);
        return write(folder.resolve("player.tscn"), """
            [gd_scene format=3]
            [ext_resource type='SpriteFrames' path='res://hero.tres' id='1']
            [node name='Body' type='AnimatedSprite2D' parent='.' groups=['a', 'b']]
            sprite_frames = ExtResource('1')
            """ + nodeProperties);
    }

    @Test
    void regionsMarginsTimesAndLoopsAreRead() {
        Sheet sheet = readQuietly(godot(folder));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(clipNames(sheet)).containsExactly("run");
        assertThat(times(sheet, "run")).containsExactly(100, 250);
        assertThat(sheet.frames()).extracting(Frame::pivot).containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource({"false,ONCE", "true,LOOP", "0,ONCE", "1,LOOP", "2,PINGPONG"})
    void aLoopIsAFlagOrAMode(String written, LoopMode mode) {
        assertThat(readQuietly(edit(godot(folder), "'loop': false", "'loop': " + written))
                        .clips()
                        .get(0)
                        .loop())
                .isEqualTo(mode);
    }

    @Test
    void godot3HasBareTexturesAndNumbersForIds() {
        write(folder.resolve("project.godot"), "");
        write(folder.resolve("art/idle/0.png"), picture(0));
        write(folder.resolve("art/run/0.png"), picture(1));
        Sheet sheet = readQuietly(write(folder.resolve("scenes/old.tscn"), """
            [gd_scene load_steps=4 format=2]
            [ext_resource path='res://art/idle/0.png' type='Texture' id=1]
            [ext_resource path='res://art/run/0.png' type='Texture' id=2]
            [ext_resource path='res://gone.gd' type='Script' id=3]
            [sub_resource type='SpriteFrames' id=1]
            animations = [ {
            'frames': [ ExtResource( 1 ), ExtResource( 2 ), ExtResource( 1 ) ],
            'loop': true,
            'name': 'go',
            'speed': 4.0
            } ]
            [node name='Sprite' type='AnimatedSprite']
            frames = SubResource( 1 )
            centered = false
            """));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(played(sheet, "go")).containsExactly(0, 1, 0);
        assertThat(times(sheet, "go")).containsOnly(250);
        assertThat(sheet.frames()).extracting(Frame::pivot).containsOnly(Point.ZERO);
    }

    @Test
    void aNodeGivesItsOffsetAndSpeedAndItsLooksAreNamed() {
        Sheet sheet = readQuietly(scene("offset = Vector2(1, -4)\nspeed_scale = -2.0\n"));
        assertThat(sheet.frames()).extracting(Frame::pivot).containsOnly(new Point(2, 8));
        assertThat(canvases(sheet)).isEqualTo(pictures(1, 0));
        assertThat(times(sheet, "run")).containsExactly(125, 50);
        assertThat(warnings(scene("flip_h = true\nmodulate = Color(1, 0, 0, 1)\n")))
                .singleElement()
                .asString()
                .contains("node \"Body\"");
    }

    @Test
    void theRestOfASceneIsPassedOver() {
        assertThat(canvases(readQuietly(scene("""
            ; A comment with a [ in it.
            script/source = 'func a():
            [node] \\' ]'
            0:0/0/path = ^'A:b'
            'a b=c' = Array[ExtResource('1')]([-inf, 1e-05, null])
            table = Dictionary[Vector2i, int]({ Vector2i(1, 2): 3 })
            event = Object(InputEventKey,'keycode':32,'script':null)
            [connection signal='a' from='.' to='.' binds= [1]]
            """)))).isEqualTo(pictures(0, 1));
    }

    @Test
    void severalSpriteFramesAreToldApartByTheirNodes() {
        Path scene = edit(
                scene("[node name='Hat']\nsprite_frames = SubResource('hat')"),
                "[node",
                IMAGE + "[sub_resource type='SpriteFrames' id='hat']\n" + animation("r\\u00fcn", "ExtResource('image')")
                        + "[node");
        assertThat(clipNames(readQuietly(scene))).containsExactly("Body/run", "Hat/rün");
    }

    @Test
    void texturesMayBeNestedEqualEmptyOrInOtherFiles() {
        write(
                folder.resolve("parts/left.tres"),
                "[gd_resource type='AtlasTexture']\n" + IMAGE
                        + "[resource]\natlas = ExtResource('image')\nregion = Rect2(0, 0, 6, 0)");
        String sections = "[ext_resource type='Texture2D' path='parts/left.tres' id='left']\n"
                + atlas("right", "ExtResource('image')", "6, 0, 6, 8")
                + atlas("again", "ExtResource('image')", "6, 0, 6, 8")
                + atlas("inner", "SubResource('right')", "-1, 0, 6, 8");
        Sheet sheet = readQuietly(resource(
                sections,
                "ExtResource('left')",
                "SubResource('right')",
                "SubResource('again')",
                "SubResource('inner')",
                "null"));
        assertThat(canvases(sheet))
                .containsExactly(
                        picture(0),
                        picture(1),
                        picture(1).crop(new Rect(-1, 0, 6, 8)),
                        Art.blank(6, 8).canvas());
        assertThat(played(sheet, "run")).containsExactly(0, 1, 1, 2, 3);
        assertThat(sheet.frames()).extracting(Frame::name).containsExactly("left", "run 1", "run 3", "blank");
    }

    @Test
    void framesOfUnevenHeightKeepTheirCentresInLine() {
        String sections = atlas("tall", "ExtResource('image')", "0, 0, 6, 8")
                + atlas("short", "ExtResource('image')", "6, 2, 4, 4");
        Sheet sheet = readQuietly(resource(sections, "SubResource('tall')", "SubResource('short')"));
        assertThat(sheet.frames()).extracting(sheet::pivotOf).containsExactly(new Point(3, 8), new Point(2, 6));
    }

    @Test
    void aCanvasTextureGivesItsColoursAndNamesItsNormalMap() {
        Path file = resource(
                "[sub_resource type='CanvasTexture' id='lit']\ndiffuse_texture = ExtResource('image')\nnormal_texture = ExtResource('image')\n",
                "SubResource('lit')");
        assertThat(canvases(read(file).sheet())).containsExactly(strip());
        assertThat(warnings(file)).singleElement().asString().contains("normal map of \"hero.png\"");
    }

    @Test
    void ourOwnExportOpensAgain() {
        Path out = folder.resolve("out");
        Invocation.of("export", Fixtures.HERO, "--format", "godot", "--out", out)
                .succeeded();
        Sheet original = read(Fixtures.HERO).sheet();
        Sheet again = readQuietly(out.resolve("hero.png"));
        assertThat(clipNames(again)).isEqualTo(clipNames(original));
        for (Clip clip : original.clips()) {
            assertThat(shown(again, clip.name())).isEqualTo(shown(original, clip.name()));
        }
    }

    private static List<List<Object>> shown(Sheet sheet, String name) {
        Clip clip = sheet.clipNamed(name).orElseThrow();
        return new Playback(clip)
                .order()
                .mapToObj(clip.steps()::get)
                .map(step -> List.<Object>of(
                        sheet.frames()
                                .get(sheet.frames().positionOf(step.frame()))
                                .art(),
                        step.ms()))
                .toList();
    }

    @Test
    void faultsNameTheirPlace() {
        assertRefused(edit(godot(folder), "Rect2(6, 0, 6, 8)", "Rect2(6, 0, 6 8)"), "hero.tres: line 12", "a comma");
        assertRefused(edit(godot(folder), "Rect2(6, 0, 6, 8)", "Rect2(7, 0, 6, 8)"), "\"run 1\"", "leaves hero.png");
        assertRefused(edit(godot(folder), "Rect2(6, 0, 6, 8)", "7"), "line 10", "region", "a Rect2");
        assertRefused(
                edit(godot(folder), "SubResource('second')", "SubResource('third')"), "animation \"run\"", "\"third\"");
        assertRefused(edit(godot(folder), "res://hero.png", "res://gone.png"), "\"gone.png\", which was not found");
        assertRefused(
                resource("[sub_resource type='GradientTexture2D' id='a']\n", "SubResource('a')"),
                "line 3",
                "GradientTexture2D");
        assertRefused(resource(""), "no frames in its SpriteFrames");
    }

    @Test
    void limitsHold() {
        assertRefused(
                resource(atlas("a", "SubResource('a')", "0, 0, 1, 1"), "SubResource('a')"), "limit of 8 textures");
        assertRefused(scene("deep = " + "[".repeat(100)), "64 levels");
        assertRefused(edit(godot(folder), "Rect2(1, 2, 1, 2)", "Rect2(1, 2, 90000, 2)"), "16,384");
        assertRefused(
                edit(godot(folder), "'frames': [],", "'frames': [" + "null,".repeat(1_100_000) + "],"),
                "1,048,576 steps");
    }
}

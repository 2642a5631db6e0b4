package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import spritestage.format.read.Imported;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Art;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Small sheets as engines and editors write them. Each has pictures 0 and 1 of {@link Fixtures}, in that order. */
public final class EditorFixtures {
    private EditorFixtures() {}

    /** For each format, the file to open. The other files in its folder belong to it. */
    public static List<Path> oneOfEachFormat(Path root) {
        return List.of(
                piskel(root.resolve("piskel")),
                cocos(root.resolve("cocos")),
                godot(root.resolve("godot")),
                unity(root.resolve("unity")),
                tiled(root.resolve("tiled")));
    }

    public static Path piskel(Path folder) {
        return piskel(folder, "'fps':8", piskelLayer("body", 1, 2, chunk("[[0],[1]]", strip())));
    }

    public static Path piskel(Path folder, String fields, String... layers) {
        return write(
                folder.resolve("hero.piskel"),
                "{'modelVersion':2,'piskel':{'name':'hero','width':6,'height':8," + fields + ",'layers':["
                        + String.join(",", layers) + "]}}");
    }

    public static String piskelLayer(String name, double opacity, int frames, String... chunks) {
        String layer = "{'name':'" + name + "','opacity':" + opacity + ",'frameCount':" + frames + ",'chunks':["
                + String.join(",", chunks) + "]}";
        return "'" + layer.replace("'", "\\'") + "'";
    }

    public static String chunk(String layout, Pixels image) {
        return "{'layout':" + layout + ",'base64PNG':'" + dataUri(image) + "'}";
    }

    public static String dataUri(Pixels image) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.encode(image));
    }

    /** In format 3. Picture 0 is stored trimmed and turned. */
    public static Path cocos(Path folder) {
        return cocos(folder, """
                <key>aliases</key><array/>
                <key>anchor</key><string>{0.25,0.25}</string>
                <key>spriteOffset</key><string>{0.5,-1}</string>
                <key>spriteSize</key><string>{5,6}</string>
                <key>spriteSourceSize</key><string>{6,8}</string>
                <key>textureRect</key><string>{{0,0},{5,6}}</string>
                <key>textureRotated</key><true/>""", "<key>textureRect</key><string>{{8, 0}, {6, 8}}</string>");
    }

    /** The image has picture 0 trimmed and turned clockwise at 0,0, and picture 1 whole at 8,0. */
    public static Path cocos(Path folder, String first, String second) {
        Pixels turned = Art.of(picture(0)).pixels().turnedClockwise();
        Pixels whole = picture(1);
        write(folder.resolve("hero.png"), Pixels.paint(14, 8, (x, y) -> x < 8 ? turned.at(x, y) : whole.at(x - 8, y)));
        return write(folder.resolve("hero.plist"), """
                <?xml version='1.0' encoding='UTF-8'?>
                <!DOCTYPE plist PUBLIC '-//Apple//DTD PLIST 1.0//EN' 'PropertyList-1.0.dtd'>
                <plist version='1.0'><dict>
                <key>frames</key>
                <dict>
                <key>run_10.png</key><dict>%s</dict>
                <key>run_9.png</key><dict>%s</dict>
                </dict>
                <key>metadata</key><dict>
                <key>size</key><string>{14,8}</string>
                <key>textureFileName</key><string>hero.png</string>
                </dict>
                </dict></plist>""".formatted(first, second));
    }

    /** Picture 0 is trimmed, and has a margin. */
    public static Path godot(Path folder) {
        write(folder.resolve("hero.png"), strip());
        return write(folder.resolve("hero.tres"), """
                [gd_resource type='SpriteFrames' load_steps=4 format=3 uid='uid://b1']

                [ext_resource type='Texture2D' uid='uid://b2' path='res://hero.png' id='1_a']

                [sub_resource type='AtlasTexture' id='first']
                atlas = ExtResource('1_a')
                region = Rect2(1, 2, 5, 6)
                margin = Rect2(1, 2, 1, 2)

                [sub_resource type='AtlasTexture' id='second']
                atlas = ExtResource('1_a')
                region = Rect2(6, 0, 6, 8)

                [resource]
                animations = [{
                'frames': [],
                'loop': true,
                'name': &'default',
                'speed': 5.0
                }, {
                'frames': [{
                'duration': 1.0,
                'texture': SubResource('first')
                }, {
                'duration': 2.5,
                'texture': SubResource('second')
                }],
                'loop': false,
                'name': &'run',
                'speed': 10.0
                }]
                """);
    }

    /** Picture 0 is above picture 1. */
    public static Path unity(Path folder) {
        write(folder.resolve("hero.png"), grid(pictures(0, 1), 1, 0, 0));
        return write(folder.resolve("hero.png.meta"), """
                fileFormatVersion: 2
                guid: 00000000000000001000000000000000
                TextureImporter:
                  spriteMode: 2
                  spriteSheet:
                    serializedVersion: 2
                    sprites:
                    - serializedVersion: 2
                      name: run_0
                      rect:
                        x: 0
                        y: 8
                        width: 6
                        height: 8
                      alignment: 9
                      pivot: {x: 0.25, y: 0.125}
                      border: {x: 0, y: 0, z: 0, w: 0}
                      outline: []
                      physicsShape: []
                      indices:
                    - name: run_1
                      rect: {x: 0, y: 0, width: 6, height: 8}
                      alignment: 3
                      pivot: {x: 0, y: 0}
                    secondaryTextures: []
                  userData:
                """);
    }

    /** The image has a margin of 2 and a spacing of 1. */
    public static Path tiled(Path folder) {
        write(folder.resolve("hero.png"), grid(pictures(0, 1), 2, 2, 1));
        return write(folder.resolve("hero.tsx"), """
                <?xml version='1.0' encoding='UTF-8'?>
                <tileset version='1.10' name='hero' tilewidth='6' tileheight='8' spacing='1' margin='2' tilecount='2' columns='2'>
                 <image source='hero.png' width='17' height='12'/>
                 <tile id='1' type='run'>
                  <objectgroup draworder='index'>
                   <object id='1' name='hurt' x='1' y='2.5' width='3' height='4'/>
                  </objectgroup>
                  <animation>
                   <frame tileid='1' duration='120'/>
                   <frame tileid='0' duration='80'/>
                  </animation>
                 </tile>
                </tileset>""");
    }

    public static Pixels strip() {
        return grid(pictures(0, 1), 2, 0, 0);
    }

    public static List<Integer> times(Sheet sheet, String clip) {
        return sheet.clipNamed(clip).orElseThrow().steps().stream()
                .map(Step::ms)
                .toList();
    }

    /** Reads a file that should give no warning. */
    public static Sheet readQuietly(Path file) {
        Imported imported = Fixtures.read(file);
        assertThat(imported.problems()).isEmpty();
        return imported.sheet();
    }

    public static List<String> warnings(Path file) {
        return Fixtures.read(file).problems().stream().map(Problem::message).toList();
    }

    /** Asserts that the file is refused, with a message that has these parts. */
    public static void assertRefused(Path file, String... parts) {
        assertThatThrownBy(() -> Fixtures.read(file))
                .isInstanceOf(UserException.class)
                .hasMessageContainingAll(parts);
    }
}

package spritestage.format;

import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.cocos;
import static spritestage.testing.EditorFixtures.godot;
import static spritestage.testing.EditorFixtures.tiled;
import static spritestage.testing.EditorFixtures.unity;
import static spritestage.testing.Fixtures.texturePacker;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UnreadableFilesTest {
    @TempDir
    Path folder;

    private static final String POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("a.png", POINTER, "Git LFS pointer", "git lfs pull"),
                Arguments.of("a.png", "gimp xcf v011\0", "GIMP image", "export a PNG"),
                Arguments.of("a.fla", "PK\3\4", "Adobe Animate", "Sparrow"),
                Arguments.of("a.zip", "PK\3\4", "zip archive", "Unpack"),
                Arguments.of("a.pxo", "{'frames':[]}\n\0\1", "Pixelorama", "export a spritesheet"),
                Arguments.of("a.png", "<!DOCTYPE html><html>", "web page", "Download"),
                Arguments.of("a.plist", "bplist00", "binary property list", "plutil"),
                Arguments.of("a.tmx", "<map tilewidth='8'><tileset source='a.tsx'/></map>", "Tiled map", ".tsx"),
                Arguments.of("a.tscn", "[gd_scene format=3]", "no SpriteFrames", "Open the one"),
                Arguments.of("a.cs.meta", "fileFormatVersion: 2\nMonoImporter:", "Unity .meta", "Open the file"),
                Arguments.of("a.json", "{'skeleton':{},'bones':[]}", "Spine", "PNG sequences"),
                Arguments.of("a.json", "{'frames':[{'time':3}]}", "a game's own data", "Open the image itself"),
                Arguments.of("a.json", "{'frames':{'idle':{'row':0}}}", "a game's own data", "Open the image itself"),
                Arguments.of("a.json", "[{'hp':3}]", "a game's own data", "Open the image itself"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileIsNamedForWhatItIsWithAWayForward(String name, String content, String what, String fix) {
        assertRefused(write(folder.resolve(name), content), name, what, fix);
    }

    @Test
    void aSheetsImageIsNamedForWhatItIs() {
        for (Path data : List.of(texturePacker(folder), cocos(folder), godot(folder), tiled(folder), unity(folder))) {
            write(folder.resolve("atlas.png"), POINTER);
            write(folder.resolve("hero.png"), POINTER);
            assertRefused(data, ".png: is a Git LFS pointer");
        }
    }
}

package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.cocos;
import static spritestage.testing.EditorFixtures.godot;
import static spritestage.testing.EditorFixtures.strip;
import static spritestage.testing.EditorFixtures.tiled;
import static spritestage.testing.EditorFixtures.unity;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.libGdx;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.sparrow;
import static spritestage.testing.Fixtures.texturePacker;
import static spritestage.testing.Fixtures.write;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;
import spritestage.testing.Fixtures;

class DataFilesTest {
    @TempDir
    Path folder;

    private Path rename(Path file, String name) throws IOException {
        return Files.move(file, file.resolveSibling(name));
    }

    @Test
    void anImageOpensTheSheetBesideIt() throws IOException {
        for (Path data : List.of(cocos(folder.resolve("a")), godot(folder.resolve("b")), tiled(folder.resolve("c")))) {
            Path image = data.resolveSibling("hero.png");
            assertThat(read(image).path()).isEqualTo(data);
            Path renamed = rename(data, "other." + FileNames.extension(data));
            assertThat(read(image).path()).isEqualTo(renamed);
        }
        Path meta = unity(folder);
        assertThat(read(folder.resolve("hero.png")).path()).isEqualTo(meta);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "tga", "jpg"})
    void aPictureOfAnyFormatIsASheetsImage(String format) throws IOException {
        List<Path> sheets = List.of(
                cocos(folder.resolve("a")),
                godot(folder.resolve("b")),
                tiled(folder.resolve("c")),
                texturePacker(folder.resolve("d")),
                sparrow(folder.resolve("e")),
                libGdx(folder.resolve("f")));
        for (Path data : sheets) {
            Path png = data.resolveSibling(FileNames.stem(data) + ".png");
            Path image = data.resolveSibling(FileNames.stem(data) + "." + format);
            Rect size = Pictures.bounds(png);
            assertThat(ImageIO.write(
                            new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_3BYTE_BGR),
                            format,
                            image.toFile()))
                    .isTrue();
            Files.delete(png);
            edit(data, FileNames.name(png), FileNames.name(image));
            Imported imported = read(image);
            assertThat(imported.files()).containsExactly(data, image);
            assertThat(imported.problems()).isEmpty();
            assertThat(canvases(imported.sheet()).get(1).at(0, 0)).isEqualTo(0xff000000);
        }
    }

    @Test
    void aPreviewOfTheSameNameIsNotTheSheetsImage() throws IOException {
        edit(texturePacker(folder), "'image':'atlas.png',", "");
        Path preview = rename(Fixtures.gif(folder), "atlas.gif");
        assertThat(read(preview).format()).isEqualTo("gif");
        assertThat(read(folder.resolve("atlas.png")).format()).isEqualTo("texturepacker");
    }

    @Test
    void aPackersFileComesBeforeAnEngines() {
        unity(folder);
        Path plist = cocos(folder);
        assertThat(read(folder.resolve("hero.png")).path()).isEqualTo(plist);
    }

    @Test
    void aFileThatBorrowsAPartOfAnImageIsOnlyNamed() throws IOException {
        rename(godot(folder), "torch.tres");
        Imported imported = read(write(folder.resolve("hero.png"), grid(pictures(0, 1, 2, 3), 4, 0, 0)));
        assertThat(imported.format()).isEqualTo("grid");
        assertThat(messages(imported.problems())).contains("\"torch.tres\" beside it has frames from only a part");
    }

    @Test
    void anEnginesFileThatCannotBeReadIsOnlyNamed() {
        edit(godot(folder), "Rect2(6", "Rect2((6");
        Imported imported = read(folder.resolve("hero.png"));
        assertThat(imported.format()).isEqualTo("grid");
        assertThat(messages(imported.problems())).contains("\"hero.tres\" beside it cannot be read");
    }

    @Test
    void aFileThatDoesNotCutTheImageIsPassedOverQuietly() {
        Path image = write(folder.resolve("hero.png"), strip());
        write(
                folder.resolve("hero.tscn"),
                "[gd_scene format=3]\n[ext_resource type='Texture2D' path='res://hero.png' id='1']");
        write(folder.resolve("hero.tsx"), "<tileset><tile id='0'><image source='hero.png'/></tile></tileset>");
        write(
                folder.resolve("hero.plist"),
                "<plist><dict><key>textureFileName</key><string>hero.png</string></dict></plist>");
        write(folder.resolve("hero.json"), "{'image':'hero.png','frames':[1,2,3]}");
        Imported imported = read(image);
        assertThat(imported.format()).isEqualTo("grid");
        assertThat(messages(imported.problems())).doesNotContain("beside it");
    }
}

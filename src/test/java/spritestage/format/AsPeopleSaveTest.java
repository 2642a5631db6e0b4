package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.files.FileNames;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** The samples, saved again as people and Windows save them. */
class AsPeopleSaveTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false", "windows-1252,false"
    })
    void everyTextFormatOpensTheSameInAnyEncodingFolderAndCase(String charset, boolean mark) throws IOException {
        Path folder = root.resolve("Mes héros (2) 跳");
        Fixtures.copyFolder(Path.of("sample-sheets"), folder);
        for (Path file : List.of(
                folder.resolve("hero.json"),
                folder.resolve("slime.json"),
                Fixtures.libGdx(folder),
                Fixtures.sparrow(folder))) {
            String text = Files.readString(file)
                    .replace("idle", "été")
                    .replace("run", "été")
                    .replace("fly", "été");
            Sheet before = Fixtures.read(Files.writeString(file, text)).sheet();
            Files.writeString(file, (mark ? "\uFEFF" : "") + text.replace("\n", "\r\n"), Charset.forName(charset));
            Path image = Files.move(
                    folder.resolve(FileNames.stem(file) + ".png"),
                    folder.resolve(FileNames.stem(file).toUpperCase(Locale.ROOT) + ".PNG"));

            assertThat(Fixtures.read(file).sheet()).isEqualTo(before);
            assertThat(Fixtures.read(image).sheet()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-2, ISO-8859-2, łódź",
        "Shift_JIS, Shift_JIS, 歩く",
        "ISO-8859-15, ISO-8859-15, cœur",
        "ISO-8859-1, windows-1252, l’été",
        "windows-1252, UTF-8, niño",
        "windows-1251, UTF-16, шаг",
        "no-such-encoding, windows-1252, père",
        ", windows-1252, père€"
    })
    void xmlIsReadInItsDeclaredEncodingUnlessItWasSavedAsUnicode(String declared, String saved, String name)
            throws IOException {
        Path file = Fixtures.sparrow(root);
        String text = Files.readString(file)
                .replaceFirst(" encoding=.UTF-8.", declared == null ? "" : " encoding='" + declared + "'")
                .replace("fly", name);
        Files.writeString(file, text, Charset.forName(saved));
        assertThat(Fixtures.read(file).sheet().clipNamed(name)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "C:\\\\Users\\\\Zoé\\\\sheet.png",
                "C:\\Users\\art\\sheet.png",
                "/home/zoe/art/sheet.png",
                "renamed since.png",
                ""
            })
    void theImageIsFoundWhateverPathTheDataHas(String stated) {
        Path file = Fixtures.edit(
                Fixtures.aseprite(root, Fixtures.pictures(0, 1)),
                "'sheet.png',",
                "'" + stated + "', /* edited by hand */");
        Fixtures.edit(file, "[]}", "[],}");
        assertThat(Fixtures.canvases(Fixtures.read(file).sheet())).isEqualTo(Fixtures.pictures(0, 1));
    }
}

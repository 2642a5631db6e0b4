package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Manual;

class ModesTest {
    @TempDir
    Path folder;

    @Test
    void theManualsSheetOpens() {
        Stream.of("lit_0", "lit_1", "unlit")
                .forEach(name -> Fixtures.write(
                        folder.resolve("torch_" + name + ".png"),
                        Pixels.paint(32, 32, (x, y) -> 0xff000000 | name.hashCode())));
        Imported read = Fixtures.read(Fixtures.write(
                folder.resolve("torch.yaml"), Manual.code("packs.md", "yaml").get(0)));

        assertThat(read.problems()).isEmpty();
        assertThat(read.sheet().clips().get(0).steps())
                .extracting(Step::ms, Step::marks)
                .containsExactly(tuple(120, List.of()), tuple(200, List.of("crackle")));
        assertThat(read.sheet().clips())
                .extracting(Clip::name, Clip::loop)
                .containsExactly(tuple("lit", LoopMode.LOOP), tuple("unlit", LoopMode.ONCE));
        assertThat(read.sheet().frames()).extracting(Frame::pivot).containsOnly(new Point(16, 30));
    }

    @Test
    void anExportOpensWholeAndItsNamesStayText() {
        Sheet sheet = Conformance.sheet(3);
        Sheet named = sheet.withClip(sheet.clips().get(1).id(), clip -> clip.withName("on"))
                .withClip(sheet.clips().get(2).id(), clip -> clip.withName("a\u0085\u00a0: #b"));
        Exports.write(named, "modes", folder, Map.of());
        Imported back = Fixtures.read(folder.resolve("sheet.yaml"));

        assertThat(BoundedFiles.text(folder.resolve("sheet.yaml"))).contains("- id: \"on\"");
        assertThat(back.problems()).isEmpty();
        assertThat(back.sheet().clips())
                .extracting(Clip::loop, Clip::loopFrom)
                .isEqualTo(named.clips().stream()
                        .map(clip -> tuple(clip.loop(), clip.loopFrom()))
                        .toList());
        assertThat(Fixtures.clipNames(back.sheet())).contains("on", "a\u0085\u00a0: #b");
        assertThat(back.sheet().frames()).anyMatch(frame -> frame.boxes().containsKey("hit"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "modes: []|at least one mode",
                "modes: [{id: a, frames: [gone.png]}]|gone.png",
                "modes: [{id: a}]|p_a_0.png",
                "modes: [{id: a, ms: 0, frames: [a.png]}]|modes[0].ms",
                "modes: [{id: a, frames: [../a2.png]}]|is not beside it",
                "modes: [{id: a|line 1",
                "version: 2\\nmodes: [{id: a}]|newer SpriteStage"
            })
    void aWrongFileSaysWhere(String text, String words) {
        Fixtures.write(folder.resolve("in/a.png"), Fixtures.picture(0));
        Fixtures.write(folder.resolve("a2.png"), Fixtures.picture(0));
        Invocation.of("inspect", Fixtures.write(folder.resolve("in/p.yaml"), text.replace("\\n", "\n")))
                .failed(1, "p.yaml", words);
    }

    @Test
    void whatIsNotUsedIsSaid() {
        Fixtures.write(folder.resolve("a.png"), Fixtures.picture(0));
        Imported read = Fixtures.read(
                Fixtures.write(folder.resolve("p.yml"), "cell: 32\nmodes: [{id: a, fps: 8, frames: [a.png]}]"));

        assertThat(Fixtures.messages(read.problems())).contains("\"fps\"", "Its cell is 32×32");
    }
}

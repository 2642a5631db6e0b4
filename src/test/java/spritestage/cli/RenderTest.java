package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.View;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class RenderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(View.class)
    void theSameArgumentsGiveTheSamePixelsAndAGifPlaysTheClipOnce(View view) {
        Function<String, Path> render = name -> {
            Invocation.of(
                            "render",
                            Fixtures.HERO,
                            "--view",
                            Choices.name(view),
                            "--clip",
                            "walk-left",
                            "--size",
                            "160x90",
                            "--count",
                            20,
                            "--out",
                            folder.resolve(name))
                    .succeeded();
            return folder.resolve(name);
        };
        assertThat(render.apply("a.png")).hasSameBinaryContentAs(render.apply("b.png"));

        Sheet gif = Fixtures.read(render.apply("a.gif")).sheet();
        assertThat(gif.clips().get(0).steps().stream().mapToInt(Step::ms).sum()).isEqualTo(640);
        Pixels exact = Png.read(folder.resolve("a.png"), Progress.NONE);
        Pixels first = gif.frames().get(0).art().canvas();
        assertThat(IntStream.range(0, 160 * 90)
                        .map(i -> Math.abs(Argb.green(exact.buffer().get(i))
                                - Argb.green(first.buffer().get(i))))
                        .average()
                        .orElseThrow())
                .isLessThan(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set   | glow=1           | 2 | pixelsPerMetre, blobShadow
            --set   | blend=multiply   | 2 | one of cutout, alpha, additive
            --set   | sortingLayer=4   | 2 | a whole number from -4 to 3
            --set   | opacity=NaN      | 2 | a number from 0 to 1
            --set   | tint=red         | 2 | #rrggbb
            --set   | flipX            | 2 | on or off
            --count | 100001           | 2 | from 1 to 100000
            --set   | flashMark=boom   | 1 | "step", "hit"
            """)
    void aWrongSettingIsToldWhatIsAllowed(String option, String value, int code, String allowed) {
        Invocation.of("render", Fixtures.HERO, "--view", "lit", option, value, "--out", folder.resolve("a.png"))
                .failed(code, allowed);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aProjectsSettingsAreUsedAndOneThatIsWrongIsPassedOver() {
        Invocation.of("export", Fixtures.HERO, "--format", "project", "--out", folder)
                .succeeded();
        Path project = Fixtures.edit(
                folder.resolve("hero.spritestage"), "'stage': {}", "'stage': {'count': '7', 'wrap': '9'}");
        Invocation run = Invocation.of(
                        "render", project, "--view", "crowd", "--stats", "--out", folder.resolve("a.png"))
                .succeeded();
        assertThat(run.json().path("sprites").asInt()).isEqualTo(7);
        assertThat(run.err()).contains("wrap cannot be \"9\"");
    }

    @Test
    void theManualHasEverySetting() {
        assertThat(Path.of("docs/stage.md"))
                .content(UTF_8)
                .contains(StageSetting.all().stream()
                        .map(setting -> "`" + setting.key() + "`")
                        .toList());
    }
}

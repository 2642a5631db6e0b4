package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;

/** A cast and a ground, from the command line and in a project. */
class CastCommandsTest {
    private static final int BLUE = 0xff0000e0;
    private static final int GREEN = 0xff00e000;

    @TempDir
    Path folder;

    private Path project;
    private Path slime;

    @BeforeEach
    void write() {
        project = Games.project(Games.grid(folder.resolve("game/hero.png"), 1));
        slime = Fixtures.aseprite(
                folder.resolve("game/slime"),
                List.of(block(BLUE), block(GREEN)),
                Fixtures.tag("idle", 0, 0),
                Fixtures.tag("hurt", 1, 1));
    }

    @Test
    void withPutsASheetOnTheStageAndSetReachesIt() {
        assertThat(render("--with", slime).err()).isEmpty();
        assertThat(colours()).contains(BLUE).doesNotContain(GREEN);

        render("--with", slime, "--set", "sheet.clip=hurt");
        assertThat(colours()).contains(GREEN).doesNotContain(BLUE);

        run("--with", slime, "--set", "bat.clip=hurt").failed(2, "\"bat\"", "\"sheet\"");
        run("--with", slime, "--set", "sheet.fog=1").failed(2, "no setting \"fog\"", "pinTo");
        run("--with", slime, "--set", "sheet.pinTo=hand").failed(2, "\"hand\"");
        assertThat(render("--with", slime, "--set", "sheet.clip=fly").err()).contains("no clip \"fly\"", "\"idle\"");
    }

    @Test
    void aProjectsCastAndGroundMoveWithItAndFollowTheirArt() throws IOException {
        Fixtures.write(folder.resolve("game/tiles/grass.png"), block(0xff123456));
        Games.edit(
                project,
                "{'edit':'add-to-cast','sheet':{'path':'slime/sheet.json'},'name':'slime','settings':{'clip':'hurt','place':[1,0]}}",
                "{'edit':'set-stage','settings':{'ground':'tiles/grass.png'}}");
        project = Files.move(folder.resolve("game"), folder.resolve("moved")).resolve("hero.spritestage");
        Fixtures.write(
                folder.resolve("moved/slime/sheet.png"),
                Fixtures.grid(List.of(block(GREEN), block(0xffabcdef)), 2, 0, 0));

        assertThat(render().err()).isEmpty();
        assertThat(colours()).contains(0xff123456, 0xffabcdef).doesNotContain(GREEN);
    }

    @Test
    void aMissingSheetOrGroundIsAWarningAndTheRestStillDraws() {
        Invocation run = render(
                "--with", folder.resolve("gone.png"), "--with", slime, "--set", "ground=" + folder.resolve("lost.png"));

        assertThat(run.err()).contains("gone.png", "lost.png", "was not found", "choose another file");
        assertThat(colours()).contains(BLUE);
    }

    @Test
    void projectsMayHaveEachOtherAndThemselvesInTheirCasts() {
        Games.edit(
                project,
                "{'edit':'add-to-cast','sheet':{'path':'hero.spritestage'}}",
                "{'edit':'add-to-cast','sheet':{'library':'coin'}}");

        assertThat(render("--stats").json().path("sprites").asInt()).isEqualTo(3);
    }

    @Test
    void aPictureNeverReplacesTheCastsArt() {
        Path art = slime.resolveSibling("sheet.png");
        byte[] before = BoundedFiles.bytes(art, 1);

        Invocation.of("render", project, "--with", slime, "--out", art).failed(1, "sheet.png");
        assertThat(art).hasBinaryContent(before);
    }

    private Invocation run(Object... arguments) {
        return Invocation.of(Stream.concat(
                        Stream.of("render", project, "--size", "200x100", "--out", folder.resolve("stage.png")),
                        Stream.of(arguments))
                .toArray());
    }

    private Invocation render(Object... arguments) {
        return run(arguments).succeeded();
    }

    private Set<Integer> colours() {
        IntBuffer drawn = Png.read(folder.resolve("stage.png"), Progress.NONE).buffer();
        return IntStream.range(0, drawn.limit()).mapToObj(drawn::get).collect(Collectors.toSet());
    }

    private static Pixels block(int colour) {
        return Pixels.paint(8, 8, (x, y) -> colour);
    }
}

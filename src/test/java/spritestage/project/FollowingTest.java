package spritestage.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.Opener;
import spritestage.document.Document;
import spritestage.document.edit.History;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;
import spritestage.testing.RandomEdits;

class FollowingTest {
    @TempDir
    Path folder;

    @Test
    void aFollowerKeepsItsOverridesAndTakesEveryOtherChange() {
        Path leader = Games.project(Games.grid(folder.resolve("green.png"), 1));
        Path red = follower(Games.grid(folder.resolve("red.png"), 2), leader);
        Games.edit(
                red,
                "{'edit':'set-time','clip':'walk','steps':[0],'time':333}",
                "{'edit':'set-pivot','pivot':[1,2]}",
                "{'edit':'add-mark','clip':'walk','step':1,'name':'own'}",
                "{'edit':'set-box','frames':[0],'name':'hurt','box':[0,0,2,2]}");
        Games.edit(
                leader,
                "{'edit':'set-time','clip':'walk','time':50}",
                "{'edit':'set-pivot','pivot':[3,7]}",
                "{'edit':'add-mark','clip':'walk','step':1,'name':'step','value':3}",
                "{'edit':'set-speed','clip':'walk','speed':2}",
                "{'edit':'set-mirror','clip':'walk','mirror':true}",
                "{'edit':'set-box','frames':[0,1],'name':'hurt','box':[1,1,4,4]}",
                "{'edit':'set-box','clip':'walk','steps':[0],'name':'hit','box':[1,1,1,1]}",
                "{'edit':'rename-clip','clip':'walk','to':'run'}",
                "{'edit':'add-clip','name':'roll','frames':[3,0]}",
                "{'edit':'set-tick-rate','rate':30}");

        Document document = Fixtures.open(red);
        Sheet sheet = document.sheet();
        Clip run = sheet.clipNamed("run").orElseThrow();
        assertThat(document.problems()).isEmpty();
        assertThat(Fixtures.canvases(sheet)).isEqualTo(Fixtures.pictures(8, 9, 10, 11));
        assertThat(run.steps())
                .extracting(Step::ms, Step::mirror, Step::marks)
                .containsExactly(tuple(333, true, List.of()), tuple(50, true, List.of("own", "step")));
        assertThat(run.speed()).isEqualTo(2);
        assertThat(run.steps().get(0).shapes()).containsOnlyKeys(Shape.box("hit"));
        assertThat(Fixtures.played(sheet, "roll")).containsExactly(3, 0);
        assertThat(sheet.frames()).extracting(sheet::pivotOf).containsOnly(new Point(1, 2));
        assertThat(sheet.frames().subList(0, 2))
                .extracting(frame -> frame.boxes().get("hurt"))
                .containsExactly(new Box(0, 0, 2, 2), new Box(1, 1, 4, 4));
        assertThat(sheet.tickRate()).isEqualTo(30);
    }

    @Property(seed = "19", tries = 25)
    void withNoOverridesAFollowerPlaysAsItsLeaderDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            Path leader = Games.project(Games.grid(root.resolve("green.png"), 1));
            Path follower = follower(Games.grid(root.resolve("red.png"), 2), leader);
            for (int round = 0; round < 3; round++) {
                History history = new History(Fixtures.open(leader));
                IntStream.range(0, 15).forEach(i -> RandomEdits.applyOne(history, random));
                Fixtures.write(leader, ProjectFile.encode(history.current(), leader));
                Document followed = Fixtures.open(follower);
                RandomEdits.assertSound(followed);
                assertThat(describe(followed.sheet()))
                        .isEqualTo(describe(Fixtures.open(leader).sheet()));
                Fixtures.write(follower, ProjectFile.encode(followed, follower));
            }
        });
    }

    @Test
    void cellsAreMatchedByPlaceWhereTheLeaderLeavesEmptyOnesOut() {
        Pixels blank = Pixels.paint(6, 8, (x, y) -> 0);
        Path leader = Games.project(
                Fixtures.write(
                        folder.resolve("green.png"),
                        Fixtures.grid(
                                List.of(Fixtures.picture(0), blank, Fixtures.picture(1), Fixtures.picture(2)),
                                2,
                                0,
                                0)),
                "--skip-empty");
        Path red = Fixtures.write(
                folder.resolve("red.png"),
                Fixtures.grid(List.of(Fixtures.picture(4), Fixtures.picture(5), blank, Fixtures.picture(6)), 2, 0, 0));

        Document document = like(red, leader);
        assertThat(Fixtures.canvases(document.sheet()))
                .containsExactly(Fixtures.picture(4), blank, Fixtures.picture(6));
        assertThat(Fixtures.messages(document.problems()))
                .contains("nothing in \"red 2\"", "art in the cells \"red 1\"");
        assertThat(Fixtures.canvases(like(Games.grid(folder.resolve("blue.png"), 5), follower(red, leader))
                        .sheet()))
                .isEqualTo(Fixtures.pictures(20, 22, 23));
    }

    @Test
    void aRecolouredPageFollowsItsAtlasAndOwnTagsAreNotDroppedSilently() {
        Invocation.of("export", Games.sheet(folder, "hero", 1), "--format", "project", "--out", folder)
                .succeeded();
        Path leader = folder.resolve("hero.spritestage");
        Document page = like(
                Fixtures.write(folder.resolve("twin.png"), Fixtures.grid(Fixtures.pictures(7, 8), 2, 0, 0)), leader);
        assertThat(Fixtures.canvases(page.sheet())).isEqualTo(Fixtures.pictures(7, 8));
        assertThat(Fixtures.clipNames(page.sheet())).containsExactly("idle");
        assertThat(page.problems()).isEmpty();

        Path other = Fixtures.edit(Games.sheet(folder, "other", 3), "idle", "dance");
        assertThat(Fixtures.messages(like(other, leader).problems())).contains("\"dance\" were replaced");
    }

    @Test
    void aMisfitAMissingLeaderAndACircleEachSayWhy() throws IOException {
        Path leader = Games.project(Games.grid(folder.resolve("green.png"), 1));
        Invocation.of("inspect", Fixtures.write(folder.resolve("small.png"), Fixtures.picture(1)), "--like", leader)
                .failed(1, "small.png: does not fit", "it is 6×8, and green.png is 12×16");
        Invocation.of("inspect", folder.resolve("small.png"), "--like", folder.resolve("green.png"))
                .failed(1, "is not a project");
        Path red = follower(Games.grid(folder.resolve("red.png"), 2), leader);
        Fixtures.edit(leader, "'groupByName'", "'like': 'red.spritestage', 'groupByName'");
        assertThat(Fixtures.messages(Fixtures.open(red).problems())).contains("follows itself");
        Files.delete(leader);
        assertThat(Fixtures.messages(Fixtures.open(red).problems()))
                .contains("cannot follow green.spritestage", "no such file");
        assertThat(Fixtures.clipNames(Fixtures.open(red).sheet())).contains("walk");
    }

    private static Document like(Path art, Path leader) {
        return Opener.open(art, ImportOptions.DEFAULT.withLike(leader), Progress.NONE)
                .document();
    }

    private static Path follower(Path art, Path leader) {
        Invocation.of("export", art, "--like", leader, "--format", "project", "--out", art.getParent())
                .succeeded();
        return art.resolveSibling(FileNames.stem(art) + ".spritestage");
    }

    /** All but the pixels and the ids. */
    private static List<Object> describe(Sheet sheet) {
        return sheet.clips().stream()
                .<Object>map(clip -> List.of(
                        clip.name(),
                        clip.loop(),
                        clip.speed(),
                        clip.role(),
                        clip.loopFrom(),
                        Optional.ofNullable(clip.passes()),
                        sheet.findClip(clip.next()).map(Clip::name),
                        clip.steps().stream()
                                .map(step -> List.of(
                                        sheet.frames().positionOf(step.frame()),
                                        step.exactMs(),
                                        step.mirror(),
                                        step.offset(),
                                        step.events(),
                                        sheet.pose(step).pivot(),
                                        sheet.pose(step).frame().boxes(),
                                        sheet.pose(step).frame().points(),
                                        sheet.pose(step).frame().shapeData()))
                                .toList()))
                .toList();
    }
}

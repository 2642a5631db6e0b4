package spritestage.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.HERO;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.touchedUp;
import static spritestage.testing.Fixtures.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.Opened;
import spritestage.app.Opener;
import spritestage.app.Sample;
import spritestage.app.Saver;
import spritestage.app.Settings;
import spritestage.document.Document;
import spritestage.document.edits.MarkEdits;
import spritestage.io.BoundedFiles;
import spritestage.io.Progress;
import spritestage.io.UserFolders;
import spritestage.pixels.Png;
import spritestage.sheet.Clip;
import spritestage.testing.Invocation;

class ProjectFileTest {
    @TempDir
    Path root;

    @Test
    void itOpensAfterItsFolderMovesAndFollowsArtThatChangedMeanwhile() throws IOException {
        Document marked = marked(aseprite(root.resolve("old/art"), pictures(0, 1, 2)));
        saver().save(marked, root.resolve("old/a.spritestage"));
        Path moved = Files.move(root.resolve("old"), root.resolve("new"));
        aseprite(moved.resolve("art"), List.of(picture(0), picture(9), touchedUp(picture(1)), picture(2)));

        JsonNode steps = Invocation.of("inspect", "--json", moved.resolve("a.spritestage"))
                .succeeded()
                .json()
                .at("/clips/0/steps");

        assertThat(steps).extracting(step -> step.path("marks").size()).containsExactly(0, 0, 1, 0);
    }

    @Test
    void withItsArtMissingItKeepsEverything() throws IOException {
        Path art = aseprite(root, pictures(0, 1));
        Path file =
                saver().save(marked(art), root.resolve("a.spritestage")).file().path();
        Files.delete(art);

        Invocation run = Invocation.of("inspect", "--json", file);

        run.failed(1, "sheet.json", "missing");
        assertThat(run.json().at("/clips/0/steps/1/marks/0").asText()).isEqualTo("hit");
        assertThat(file).hasBinaryContent(ProjectFile.encode(open(file), file));
        Invocation.of("export", file, "--format", "rpg-actor", "--out", root.resolve("out"))
                .failed(1, "sheet.json");
    }

    @Test
    void aDiskThatFillsMidWriteLeavesTheOldFileWhole() throws IOException, InterruptedException {
        Path old = write(root.resolve("hero.spritestage"), "the old project");
        ProcessBuilder export = Invocation.process(
                List.of("-XX:-UsePerfData"), "export", HERO, "--format", "project", "--out", root, "--force");
        export.command().addAll(0, List.of("bash", "-c", "ulimit -f 4; exec \"$@\"", "limited"));

        Invocation.finish(export).failed(1, "hero.spritestage", "Nothing was changed");

        assertThat(old).hasContent("the old project");
        assertThat(BoundedFiles.list(root)).containsExactly(old);
    }

    @Test
    void aNewerVersionIsRefusedUntouched() {
        Path file = edit(
                saver().save(open(HERO), root.resolve("a.spritestage")).file().path(), "'version': 1", "'version': 2");
        byte[] before = BoundedFiles.bytes(file, 1);
        Invocation.of("inspect", file).failed(1, "a.spritestage", "newer");
        assertThat(file).hasBinaryContent(before);
        assertThatThrownBy(() -> Settings.read(write(root.resolve("settings.json"), "{'version':2}")))
                .hasMessageContaining("newer");
    }

    @Test
    void aChangeByAnotherProgramIsNoticedAndArtIsNeverOverwritten() {
        Path art = aseprite(root, pictures(0));
        Opened.SavedFile saved =
                saver().save(open(art), root.resolve("a.spritestage")).file();
        assertThat(Saver.changedOnDisk(saved)).isFalse();
        edit(saved.path(), "'all'", "'any'");
        assertThat(Saver.changedOnDisk(saved)).isTrue();
        assertThatThrownBy(() -> saver().save(open(art), art)).hasMessageContaining("is an input");
    }

    @Test
    void aSampleIsCopiedBesideItsProjectWithoutReplacingOtherArt() {
        Path theirs = write(root.resolve("work/hero.png"), picture(0));
        Document sample = Sample.HERO
                .open(UserFolders.under(root.resolve("home")), Progress.NONE)
                .document();
        Document read = open(saver().save(sample, root.resolve("work/mine.spritestage"))
                .file()
                .path());
        assertThat(read.sheet()).isEqualTo(sample.sheet());
        assertThat(read.sourceFiles()).allMatch(file -> file.getParent().endsWith("work/mine-art"));
        assertThat(Png.read(theirs, Progress.NONE)).isEqualTo(picture(0));
    }

    @Test
    void recoveryIsOfferedOnlyOnceItsOwnerHasGone() {
        Document unsaved = marked(aseprite(root, pictures(0, 1)));
        Recovery owner = Recovery.in(root.resolve("recovery"));
        owner.save(unsaved, "knight", null, null);
        assertThat(Recovery.findAll(root.resolve("recovery"))).isEmpty();

        owner.release();
        Recovery.Found found = Recovery.findAll(root.resolve("recovery")).get(0);
        assertThat(Opener.recover(found, Progress.NONE).document().sheet()).isEqualTo(unsaved.sheet());

        found.recovery().discard();
        assertThat(root.resolve("recovery")).isEmptyDirectory();
    }

    private Saver saver() {
        return new Saver(UserFolders.under(root.resolve("home")));
    }

    private static Document marked(Path art) {
        Document document = open(art);
        Clip clip = document.sheet().clips().get(0);
        return MarkEdits.add(clip.id(), Set.of(clip.steps().get(1).id()), "hit").applyTo(document);
    }
}

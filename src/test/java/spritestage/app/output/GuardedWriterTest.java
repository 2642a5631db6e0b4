package spritestage.app.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.export.Export;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.format.options.ImportOptions;
import spritestage.format.write.ExportSetting;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.io.write.FolderWrite;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.project.ExportLedger;
import spritestage.project.ProjectFile;
import spritestage.setting.SettingValues;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Waiting;

class GuardedWriterTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"build/../art", "a/b/../../art", "link", "build/../link", "deep/../art"})
    void noSpellingOfAFolderReachesTheSourceOrAProject(String out) throws IOException {
        Path art = aseprite(root.resolve("art"), pictures(0, 1));
        Files.createSymbolicLink(root.resolve("link"), art.getParent());
        Files.createSymbolicLink(root.resolve("deep"), root.resolve("not-yet"));
        Path project = projectOf(art, art.getParent());
        Map<String, String> before = contents(art.getParent());

        export(art, "pixi", root.resolve(out), "--force").failed(1, "is an input");
        export(art, "project", root.resolve(out), "--stem", "work").failed(1, "exists", "--force");
        export(project, "project", root.resolve(out), "--force").failed(1, "is an input");

        assertThat(contents(art.getParent())).isEqualTo(before);
        assertThat(root.resolve("build")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"art", "", "projects/heroes", "art/work"})
    void anotherProjectsArtIsReplacedOnlyByForceWhereverTheProjectLies(String place) throws IOException {
        Path theirs = Files.move(aseprite(root.resolve("art"), pictures(0, 1)), root.resolve("art/frames.json"));
        Fixtures.edit(
                projectOf(theirs, root.resolve(place)), "'version': " + ProjectFile.VERSIONS.newest(), "'version': 99");
        Path ours = aseprite(root.resolve("ours"), pictures(2));
        Map<String, String> before = contents(theirs.getParent());

        export(ours, "grid", theirs.getParent()).failed(1, "sheet.png", "work.spritestage", "--force");
        Invocation.of("render", ours, "--out", root.resolve("art/sheet.png")).failed(1, "work.spritestage");
        assertThat(contents(theirs.getParent())).isEqualTo(before);

        export(ours, "grid", theirs.getParent(), "--force").succeeded();
        assertThat(Png.bounds(root.resolve("art/sheet.png")).width()).isEqualTo(Fixtures.WIDTH);
    }

    @Test
    void anEarlierExportThatOnlySharesTheArtsNameIsNoArt() {
        Path art = Fixtures.write(
                root.resolve("hero.aseprite"),
                new AseFile(8, 8, 32)
                        .layer("art", AseFile.IMAGE, 0)
                        .cel(0, 0, 0, Fixtures.picture(0))
                        .bytes());
        Path project = projectOf(art, root);
        export(project, "phaser", root, "--stem", "hero").succeeded();

        export(project, "pixi", root, "--stem", "hero", "--padding", 7, "--extrude", 1)
                .succeeded();

        assertThat(root.resolve("hero.json")).content().contains("animations");
    }

    @Test
    void oldPagesAndAnOldFileOfMarksGoEvenWhenTheFormatChanges() {
        Path out = root.resolve("out");
        export(Fixtures.HERO, "pixi", out, "--max-size", 128, "--stem", "sheet").succeeded();
        assertThat(contents(out)).containsKeys("sheet-2.png", "sheet-2.json", "sheet.clips.json");

        Invocation again = export(aseprite(root, pictures(0)), "phaser", out).succeeded();

        assertThat(contents(out)).containsOnlyKeys("sheet.png", "sheet.json", ".spritestage-exports");
        assertThat(again.err()).contains("Removed", "sheet-2.png");
    }

    @Test
    void onlyOurOwnUnchangedLeftoversGo() {
        Path out = root.resolve("out");
        Path art = frames("art", "a", "b", "changed", "adopted");
        export(art, "frames", out).succeeded();
        export(art, "gif", out).succeeded();
        export(frames("other", "slime"), "frames", out).succeeded();
        Fixtures.write(out.resolve("changed.png"), Fixtures.picture(9));
        Fixtures.write(out.resolve("mine.png"), Fixtures.picture(9));
        projectOf(out.resolve("adopted.png"), root);

        Invocation again = export(frames("art", "renamed"), "frames", out).succeeded();

        assertThat(contents(out).keySet().stream().filter(name -> name.matches(".*(png|gif)")))
                .containsExactly("adopted.png", "changed.png", "mine.png", "renamed.png", "sheet-all.gif", "slime.png");
        assertThat(again.err()).contains("\"changed.png\", but leaves alone what was changed", "\"adopted.png\", but");
    }

    @Test
    void noLedgerIsWrittenThroughALink() throws IOException {
        Path art = aseprite(root, pictures(0));
        Files.createSymbolicLink(ExportLedger.fileIn(Files.createDirectory(root.resolve("out"))), art);
        byte[] before = BoundedFiles.bytes(art, 1);

        export(art, "pixi", root.resolve("out")).succeeded();

        assertThat(art).hasBinaryContent(before);
    }

    @Test
    void aFileOfMarksFromAnUnknownExportIsPointedOut() {
        Path old = Fixtures.write(root.resolve("out/sheet.clips.json"), "{}");

        assertThat(export(aseprite(root, pictures(0)), "aseprite", old.getParent())
                        .succeeded()
                        .err())
                .contains("sheet.clips.json");
        assertThat(old).exists();
    }

    @Test
    void writersToOneFolderTakeTurns() throws IOException {
        Path out = root.resolve("out");
        List<Process> writers = new ArrayList<>();
        try (FolderWrite unused = FolderWrite.open(out, Progress.NONE)) {
            for (int i = 0; i < 3; i++) {
                Path log = root.resolve("log" + i);
                writers.add(Invocation.process(
                                List.of(),
                                "export",
                                aseprite(root.resolve("art" + i), pictures(i)),
                                "--format",
                                "pixi",
                                "--out",
                                out,
                                "--stem",
                                "s" + i)
                        .redirectError(log.toFile())
                        .start());
                Waiting.until("it waits", () -> BoundedFiles.text(log).contains("Waiting for another write"));
            }
            assertThat(contents(out)).containsOnlyKeys(".spritestage-lock");
        }

        assertThat(writers).allMatch(writer -> writer.onExit().join().exitValue() == 0);
        assertThat(ExportLedger.read(out).entries())
                .extracting(ExportLedger.Entry::stem)
                .containsExactly("s0", "s1", "s2");
    }

    @Test
    void anExportKilledAtAnyStepIsWholeAfterTheNextWrite() {
        Path art = frames("art", "a", "b", "c");
        Path out = root.resolve("out");
        export(art, "frames", root.resolve("old")).succeeded();
        Fixtures.copyFolder(root.resolve("old"), root.resolve("new"));
        export(
                        aseprite(art.getParent(), pictures(5, 6, 7), List.of("a", "b", "d"), "'x':0"),
                        "frames",
                        root.resolve("new"))
                .succeeded();
        Set<Map<String, String>> outcomes = new HashSet<>();

        int step = 0;
        for (boolean killed = true; killed; step++) {
            Path copy = out.resolveSibling("out" + step);
            Fixtures.copyFolder(root.resolve("old"), copy);
            ProcessBuilder export = Invocation.process(List.of("-XX:TieredStopAtLevel=1"), art, copy, step);
            export.command().replaceAll(word -> word.equals("spritestage.Main") ? KilledExport.class.getName() : word);
            killed = Invocation.finish(export).code() == KilledExport.KILLED;
            AtomicFiles.write(copy.resolve("next"), new byte[0]);
            Map<String, String> left = contents(copy);
            left.remove("next");
            outcomes.add(left);
        }

        assertThat(step).isGreaterThan(10);
        assertThat(outcomes).containsExactlyInAnyOrder(contents(root.resolve("old")), contents(root.resolve("new")));
    }

    /** Exports a sheet, and dies with no clean-up at one of the write's reports. */
    static final class KilledExport {
        static final int KILLED = 137;

        public static void main(String[] arguments) {
            AtomicInteger stepsLeft = new AtomicInteger(Integer.parseInt(arguments[2]));
            Opened opened = Opener.open(Path.of(arguments[0]), ImportOptions.DEFAULT, Progress.NONE);
            Output output = Export.of(opened, "frames", Path.of(arguments[1]), "sheet", Progress.NONE)
                    .output();
            new GuardedWriter(List.of()).write(output, file -> false, (activity, fraction) -> {
                if (stepsLeft.getAndDecrement() == 0) {
                    Runtime.getRuntime().halt(KILLED);
                }
            });
        }
    }

    private Path frames(String folder, String... names) {
        return aseprite(
                root.resolve(folder), pictures(IntStream.range(0, names.length).toArray()), List.of(names), "'x':0");
    }

    private static Path projectOf(Path art, Path folder) {
        export(art, "project", folder, "--stem", "work").succeeded();
        return folder.resolve("work.spritestage");
    }

    private static Invocation export(Path file, String format, Path out, Object... more) {
        return Invocation.of(Stream.concat(Stream.of("export", file, "--format", format, "--out", out), Stream.of(more))
                .toArray());
    }

    /** The digest of each file, by its name. The lock is not read, since closing it would give it up. */
    private static Map<String, String> contents(Path folder) {
        Map<String, String> contents = new TreeMap<>();
        BoundedFiles.list(folder).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> contents.put(
                        FileNames.name(file),
                        file.toString().endsWith("lock") ? "" : Digests.hex(BoundedFiles.bytes(file, 16))));
        return contents;
    }

    @Test
    void onlyFilesThatAreNotTheExportsOwnCountAsReplaced(@TempDir Path out) {
        Opened hero = Opener.open(Fixtures.HERO, ImportOptions.DEFAULT, Progress.NONE);
        GuardedWriter writer = new GuardedWriter(List.of());
        Output scene =
                Export.of(hero, "godot-scene", out, "hero", Progress.NONE).output();
        Fixtures.write(out.resolve("hero.tscn"), "mine");
        Fixtures.write(out.resolve("hero.png"), Fixtures.picture(1));
        assertThatThrownBy(() -> writer.write(scene, file -> false, Progress.NONE))
                .isInstanceOfSatisfying(
                        ProtectedFiles.Refusal.class,
                        refusal -> assertThat(refusal.others()).containsExactly(out.resolve("hero.png")));
        writer.write(scene, file -> true, Progress.NONE);

        Opened padded =
                hero.withDocument(hero.document().withExport(SettingValues.NONE.with(ExportSetting.PADDING, 5)));
        assertThat(writer.plan(Export.of(padded, "godot-scene", out, "hero", Progress.NONE)
                                .output())
                        .replaced())
                .isEmpty();
        assertThat(writer.plan(Export.of(padded, "phaser", out, "hero", Progress.NONE)
                                .output())
                        .replaced())
                .contains(out.resolve("hero.png"));
    }
}

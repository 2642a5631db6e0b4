package spritestage.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.generate.Original;
import spritestage.app.library.Asset;
import spritestage.app.library.AssetCopy;
import spritestage.app.library.OwnSheets;
import spritestage.app.open.Opener;
import spritestage.app.preferences.UserSettings;
import spritestage.app.stage.StageFiles;
import spritestage.app.style.Styles;
import spritestage.app.terrain.ForgeSetup;
import spritestage.atproto.AccountName;
import spritestage.atproto.Blob;
import spritestage.atproto.Identity;
import spritestage.atproto.Network;
import spritestage.atproto.oauth.SignIn;
import spritestage.atproto.oauth.SignIns;
import spritestage.avatar.Avatar;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.Geometry;
import spritestage.avatar.SpriteRecord;
import spritestage.avatar.StillMotion;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.generate.service.Provider;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.pixelate.Backdrop;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Png;
import spritestage.program.ArtProgram;
import spritestage.program.CommandFile;
import spritestage.program.Consents;
import spritestage.program.ProgramAccess;
import spritestage.program.ProgramKind;
import spritestage.project.recovery.Recovery;
import spritestage.project.recovery.WorkshopRecovery;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.publish.Backup;
import spritestage.scene.stage.Surroundings;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Emote;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Role;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.style.Adapter;
import spritestage.style.Style;
import spritestage.terrain.Edge;
import spritestage.terrain.SetKind;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.variant.ColourSwaps;
import spritestage.variant.Variant;

/** Files that a release wrote, which every later release must open whole. Never edit them. */
class FrozenFilesTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen");

    @Test
    void projectOfVersion1() {
        Document document = Fixtures.open(FROZEN.resolve("project-1/knight.spritestage"));
        Sheet sheet = document.sheet();
        Clip walk = sheet.clipNamed("walk-left").orElseThrow();

        assertThat(Fixtures.canvases(sheet)).isEqualTo(Fixtures.pictures(0, 1, 2, 4, 5));
        assertThat(Fixtures.played(sheet, "walk-left")).containsExactly(0, 1, 2, 1, 0, 1, 2);
        assertThat(walk.speed()).isEqualTo(1.5);
        assertThat(walk.role()).isEqualTo(new Role("run", Direction.UP_LEFT));
        assertThat(walk.steps())
                .extracting(step -> List.of(step.ms(), step.mirror(), step.offset(), step.marks()))
                .containsExactly(
                        List.of(250, false, Point.ZERO, List.of()),
                        List.of(100, false, Point.ZERO, List.of("step")),
                        List.of(100, true, new Point(1, -2), List.of()));
        assertThat(sheet.clipNamed("jump").orElseThrow().meanStepMs()).isEqualTo(60);
        assertThat(sheet.frames()).extracting(sheet::pivotOf).startsWith(new Point(2.5, 6), new Point(3, 7));
        assertThat(sheet.frames().get(0).boxes()).isEqualTo(Map.of("hit", new Box(1, 2, 3, 4)));
        assertThat(sheet.frames().get(0).points()).isEqualTo(Map.of("hand", new Point(5, 4)));
        assertThat(document.avatar())
                .isEqualTo(new AvatarSettings(
                        AvatarSettings.Layout.NATIVE,
                        "Knight",
                        150,
                        null,
                        null,
                        StillMotion.WADDLE,
                        Map.of(),
                        EmoteSettings.NONE));
        assertThat(document.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("\"lost\"");
    }

    @Test
    void theFingerprintsOfVersion1StillMatchTheirArt() {
        Path file = FROZEN.resolve("project-1/knight.spritestage");
        assertThat(ProjectFile.decode(file, BoundedFiles.bytes(file, 1)).sheet().frames())
                .extracting(frame -> frame.art().fingerprint())
                .isEqualTo(Fixtures.pictures(0, 1, 2, 4, 5).stream()
                        .map(picture -> Art.of(picture).fingerprint())
                        .toList());
    }

    @Test
    void projectOfVersion1WithDrawingsAndReviews() {
        Path file = FROZEN.resolve("project-1-drawings/walk.spritestage");
        Document opened = Fixtures.open(file);

        assertThat(ProjectFile.decode(file, BoundedFiles.bytes(file, 1)).sheet().frames())
                .extracting(frame -> frame.art().drawing())
                .isEqualTo(opened.sheet().frames().stream()
                        .map(frame -> frame.art().drawing())
                        .toList());
        assertThat(opened.sheet().frames().get(3).boxes()).containsOnlyKeys("hit");
        assertThat(Fixtures.messages(opened.problems())).contains("is a guess", "in the middle of your clip \"mine\"");
    }

    @Test
    void ledgerOfVersion1KnowsItsFiles() {
        Path file = FROZEN.resolve("exports-1/hero 0.png");

        assertThat(ExportLedger.read(file.getParent()).wrote("hero 0.png", Digests.hex(BoundedFiles.bytes(file, 1))))
                .isTrue();
    }

    @Test
    void journalOfVersion1IsFinished(@TempDir Path folder) {
        Fixtures.copyFolder(FROZEN.resolve("write-1"), folder);

        AtomicFiles.write(folder.resolve("third.txt"), "third\n".getBytes(UTF_8));

        assertThat(BoundedFiles.list(folder))
                .extracting(BoundedFiles::text)
                .containsExactly("first\n", "second\n", "third\n");
    }

    @Test
    void workshopRecoveryOfVersion1(@TempDir Path folder) {
        Fixtures.copyFolder(FROZEN.resolve("workshop-recovery-1"), folder);

        WorkshopRecovery.Found found = WorkshopRecovery.findAll(folder).get(0);
        found.recovery().release();

        assertThat(found.character().name()).isEqualTo("morgan");
        assertThat(BoxModel.read(found.character().characterFiles()).options()).contains("hat-crown");
    }

    @Test
    void settingsOfVersion1() {
        assertThat(UserSettings.read(FROZEN.resolve("settings-1.json")))
                .isEqualTo(new UserSettings(
                        List.of(Path.of("art/knight.spritestage")),
                        SettingValues.stored(Map.of("theme", "light", "layout.rows.0", "0.6"))));
    }

    @Test
    void backupOfVersion1HoldsTheImageThatItsRecordNames() {
        Backup backup = Backup.read(FROZEN.resolve("backup-1"));
        assertThat(backup.did()).isEqualTo("did:plc:hfqgv3xl3kdeop27j2boq7fz");
        assertThat(backup.blobs().values())
                .extracting(Blob::ref)
                .containsExactly(SpriteRecord.image(backup.record()).orElseThrow());
        assertThat(backup.avatar().map(Avatar::geometry)).contains(Geometry.STANDARD);
    }

    @Test
    void skinOfVersion1IsTheManualsExampleAndAlwaysGivesTheSamePixels() throws IOException {
        Path folder = FROZEN.resolve("skin-1");
        Sheet sheet = Fixtures.open(folder.resolve("rusty.skin.yaml")).sheet();
        assertThat(sheet.clips()).hasSize(16);
        assertThat(sheet.clipNamed("walk-up-left").orElseThrow().steps())
                .extracting(step -> step.ms() + " " + step.marks())
                .containsExactly("150 [step]", "150 []", "150 [step]", "150 []");
        assertThat(Fixtures.canvases(sheet))
                .isEqualTo(Fixtures.canvases(Fixtures.read(
                                folder.resolve("baked.png"), ImportOptions.DEFAULT.withGrid(GridOptions.cells(48, 48)))
                        .sheet()));
        for (String file : List.of("robot.skeleton.yaml", "robot.motion.yaml", "rusty.skin.yaml")) {
            assertThat(Path.of("docs/characters.md")).content(UTF_8).contains(Files.readString(folder.resolve(file)));
        }
    }

    @Test
    void skinOfVersion2AlwaysGivesTheSamePixels() {
        Path skin = FROZEN.resolve("skin-2/imp.skin.yaml");
        BoxModel imp = BoxModel.read(CharacterFiles.read(skin));

        assertThat(Baker.bake(imp, Progress.NONE).colours())
                .isEqualTo(Png.read(skin.resolveSibling("baked.png"), Progress.NONE));
        assertThat(imp.with(new Emote.Face(Emote.BLINK, false))
                        .wearing(List.of("hat-cap"))
                        .shownParts())
                .extracting(part -> part.id())
                .containsExactlyInAnyOrder("body", "cap", "belly", "lid-left", "lid-right");
    }

    @Test
    void aProjectOfABuiltInBodyKeepsItsMarksAndPivotsOnTheNewArt() {
        Path folder = FROZEN.resolve("project-1-built-in");
        Document document = Fixtures.open(folder.resolve("sage.spritestage"));
        Step step =
                document.sheet().clipNamed("walk-down").orElseThrow().steps().get(1);

        assertThat(document.problems()).isEmpty();
        assertThat(Fixtures.canvases(document.sheet()))
                .isEqualTo(Fixtures.canvases(
                        Fixtures.open(folder.resolve("sage.skin.yaml")).sheet()));
        assertThat(step.marks()).containsExactly("cast");
        assertThat(document.sheet().pose(step).pivot()).isEqualTo(new Point(20, 40));
    }

    @Test
    void signInOfVersion1() {
        assertThat(new SignIns(FROZEN.resolve("sign-in-1"), Keychain.NONE).all())
                .containsExactly(new SignIn(
                        new Identity(
                                new AccountName("alice.test"),
                                "did:plc:hfqgv3xl3kdeop27j2boq7fz",
                                URI.create("http://localhost:2583")),
                        Network.of("localhost:2583", "localhost:2582", ""),
                        "http://localhost:2583",
                        "https://example.com/client.json",
                        "SpriteStage entry"));
    }

    @Test
    void projectOfVersion2WithAGridThatDiffersByAxis() {
        Document document = Fixtures.open(FROZEN.resolve("project-2/walk.spritestage"));
        assertThat(document.sources().get(0).reading().grid())
                .isEqualTo(new Grid(6, 8, new Gap(0, 3), new Gap(2, 0), 2, 2));
        assertThat(Fixtures.canvases(document.sheet())).isEqualTo(Fixtures.pictures(0, 1, 2, 3));
        assertThat(Fixtures.clipNames(document.sheet())).containsExactly("left", "up");
        assertThat(document.problems()).isEmpty();
    }

    @Test
    void aProjectOfVersionTwoKeepsItsPicturesRecipe() {
        Document document = Fixtures.open(FROZEN.resolve("project-2/picture.spritestage"));

        assertThat(document.sources().get(0).options().recipe())
                .isEqualTo(new Recipe(Backdrop.of(0x00ff00), 10, 4.0, 64, 16));
        assertThat(document.sheet().frames().get(0).art().pixels())
                .isEqualTo(
                        Art.of(Fixtures.picture(0)).pixels().mapped(colour -> colour == 0 ? 0 : colour | 0xff000000));
        assertThat(document.avatar().motion()).isEqualTo(StillMotion.BOB);
        assertThat(document.problems()).isEmpty();
    }

    @Test
    void aProjectOfVersionThreeKeepsItsGameplay() {
        Sheet sheet =
                Fixtures.open(FROZEN.resolve("project-3/fight.spritestage")).sheet();
        Clip punch = sheet.clipNamed("punch").orElseThrow();

        assertThat(sheet.tickRate()).isEqualTo(30);
        assertThat(punch.steps()).extracting(Step::exactMs).containsOnly(4000.0 / 30);
        assertThat(punch.loopFrom()).isEqualTo(1);
        assertThat(punch.next()).isEqualTo(sheet.clipNamed("left").orElseThrow().id());
        assertThat(punch.steps().get(0).events()).containsExactly(new Mark("sound", GameValue.typed("hit.wav"), 2));
        assertThat(punch.steps())
                .extracting(step ->
                        Shape.box("hit").placedOn(sheet.pose(step).frame()).orElse(null))
                .containsExactly(
                        null,
                        new PlacedShape(new Box(1, 2, 3, 4), new ShapeData(GameValue.typed("12"), 0, false)),
                        null);
        assertThat(Shape.point("hand").placedOn(sheet.pose(punch.steps().get(2)).frame()))
                .contains(new PlacedShape(new Box(2, 3, 0, 0), new ShapeData(null, 45, true)));
    }

    @Test
    void aProjectOfVersionFourKeepsItsVariantsExportsAndLeader() {
        Document document = Fixtures.open(FROZEN.resolve("project-4/twin.spritestage"));

        assertThat(document.problems()).isEmpty();
        assertThat(document.variants())
                .containsExactly(new Variant("red", new ColourSwaps(Map.of(0xff3f6fd0, 0xffd9433f)), 30));
        assertThat(document.savedExports())
                .extracting(settings -> settings.get(ExportTarget.FORMAT))
                .containsExactly("gif", "pixi");
        assertThat(document.sheet().clipNamed("spin").orElseThrow().steps())
                .extracting(Step::ms)
                .startsWith(333, 50);
    }

    @Test
    void aProjectOfVersionFiveKeepsItsCastGroundAndMaps(@TempDir Path home) {
        Document document = Fixtures.open(FROZEN.resolve("project-5/coin.spritestage"));
        StageFiles files = StageFiles.read(document, UserFolders.under(home), Progress.NONE);
        Surroundings around = files.surroundings(document);

        assertThat(document.problems()).isEmpty();
        assertThat(files.problems(document)).isEmpty();
        assertThat(around.cast())
                .extracting(
                        Surroundings.Member::name, member -> member.settings().texts())
                .containsExactly(
                        tuple("sword", Map.of("pinTo", "hand")),
                        tuple("foe", Map.of("flipX", "on", "place", "2,-0.5")));
        assertThat(around.ground().width()).isEqualTo(64);
        assertThat(document.sheet().frames().get(0).art().plane(Plane.NORMAL).at(5, 5))
                .isEqualTo(0xff80bfee);
    }

    @Test
    void aWorkspaceAPackAndASheetWithModesOfVersionOneAreRead(@TempDir Path out) {
        Workspace workspace = WorkspaceFile.read(FROZEN.resolve("workspace-1"));
        assertThat(workspace.targets()).extracting(Target::describe).containsExactly("Phaser, one atlas → ../out");
        assertThat(workspace.leaderOf(List.of("any.png")).orElseThrow()).hasFileName("coin.spritestage");

        Invocation.of("pack", "sync", FROZEN.resolve("pack-1"), "--out", out).succeeded();
        assertThat(Fixtures.clipNames(
                        Fixtures.open(out.resolve("sprites/lever.yaml")).sheet()))
                .contains("on", "off");
        Fixtures.write(out.resolve("state.json"), BoundedFiles.bytes(FROZEN.resolve("pack-1/state.json"), 1));
        assertThat(Invocation.of("pack", "sync", FROZEN.resolve("pack-1"), "--out", out)
                        .succeeded()
                        .out())
                .contains("0 files written");
        Fixtures.copyFolder(FROZEN.resolve("assets-1"), out);
        Invocation.of("assets", "add", "gem", "--out", out).succeeded();
        assertThat(Json.read(out.resolve(AssetCopy.CATALOGUE)).node().findValuesAsText("id"))
                .containsExactly("gem", "lever");
    }

    @Test
    void generatedArtAndAStyleOfVersion1() {
        UserFolders folders = UserFolders.under(FROZEN.resolve("making-art-1").toAbsolutePath());
        Path library = folders.library();

        Original original = Original.newest(library, one -> true, 9, e -> {
                    throw e;
                })
                .get(0);
        Style style = new Styles(folders).named("mossy");

        assertThat(original.brief()).isEqualTo(Brief.of(Subject.ITEM, "a chest", 32));
        assertThat(List.of(original.provider(), original.model(), original.cost(), original.recipe()))
                .containsExactly(Provider.OPENROUTER, "m/x", 0.04, Recipe.AUTO);
        assertThat(original.clean(library, original.recipe(), ArtRules.USUAL, Progress.NONE)
                        .art())
                .isEqualTo(Png.read(original.keptIn(library).orElseThrow(), Progress.NONE));
        assertThat(new OwnSheets(folders).all())
                .extracting(Asset::id, Asset::category)
                .containsExactly(tuple("my-chest", Asset.Category.PICKUP));
        assertThat(style)
                .isEqualTo(new Style(
                        "mossy",
                        Style.Kind.TERRAIN,
                        "m0ssy",
                        List.of(new Style.Gold(library.resolve("chest.spritestage"), "chest", "CC0-1.0")),
                        new Adapter(2, 1, "sd_v1", "m0ssy")));
    }

    @Test
    void theForgeOfVersion1(@TempDir Path home) {
        Fixtures.copyFolder(FROZEN.resolve("forge-1"), home.resolve("forge"));
        UserFolders folders = UserFolders.under(home);

        ForgeSetup setup = ForgeSetup.read(folders);

        assertThat(setup.upper())
                .isEqualTo(new ForgeSetup.Layer(
                        "pond",
                        ForgeSetup.sample(folders, "water"),
                        4,
                        1.0,
                        List.of(ForgeSetup.sample(folders, "pebble"))));
        assertThat(List.of(setup.cell(), setup.kind(), setup.edge()))
                .containsExactly(16, SetKind.CORNER, new Edge(Edge.Shape.SMOOTH, Edge.Rim.SUNKEN, 3));
        assertThat(List.of(setup.map().isPainted(1, 1), setup.map().isPainted(2, 1)))
                .containsExactly(true, false);
    }

    @Test
    void recoveryWithChangesOfVersion6(@TempDir Path folder) {
        Fixtures.copyFolder(FROZEN.resolve("recovery-6"), folder);

        Recovery.Found found = Recovery.findAll(folder).get(0);
        found.recovery().release();

        Sheet sheet =
                Opener.recover(found, ProgramAccess.NONE, Progress.NONE).whole().sheet();
        assertThat(sheet.clips().get(0).steps()).extracting(Step::marks).containsExactly(List.of(), List.of("dust"));
        assertThat(Fixtures.canvases(sheet)).isEqualTo(Fixtures.pictures(0, 1));
    }

    @Test
    void projectOfVersion6() {
        Document document = Fixtures.open(FROZEN.resolve("project-6/lantern.spritestage"));

        assertThat(Fixtures.canvases(document.sheet()))
                .isEqualTo(IntStream.range(0, 3)
                        .mapToObj(frame -> Pixels.paint(
                                8,
                                8,
                                (x, y) -> x < 2
                                        ? 0
                                        : (y == 0 ? 0x80000000 : 0xff000000)
                                                | (y >= 5 - 2 * frame ? 0xffcc33 : 0x402010)))
                        .toList());
        assertThat(Fixtures.played(document.sheet(), "burn")).containsExactly(1, 2, 1);
        assertThat(document.problems())
                .singleElement()
                .matches(problem -> !problem.isError() && problem.message().contains("last pixels"));
    }

    @Test
    void aCommandFileAndAConsentOfVersion1() {
        Path folder = FROZEN.resolve("consent-1");
        Path file = folder.resolve("hero.command.json");

        CommandFile read = CommandFile.read(file);

        assertThat(List.of(read.timeLimit(), read.sheet(), read.cell()))
                .containsExactly(Duration.ofMinutes(5), "hero.png", List.of(16, 24));
        assertThat(read.inputs()).map(FileNames::name).containsExactly("hero.command.json", "model.blend");
        assertThat(new Consents(UserFolders.under(folder))
                        .has(new ArtProgram(
                                file,
                                ProgramKind.COMMAND,
                                Path.of("/game"),
                                read.command(),
                                read.inputs(),
                                read.timeLimit())))
                .isTrue();
    }
}

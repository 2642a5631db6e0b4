package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.app.open.Saver;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;
import spritestage.testing.Fixtures;

/** Characters who share a folder. */
class CharacterFolderTest {
    @TempDir
    Path folder;

    @Test
    void aWaveThatIsMadeOnceIsThereForTheNextCharacter() {
        Design first = MotionEdits.addAnimation(created("ann"), "wave");
        save(MotionEdits.Posing.on(first, "wave", 0).turn(first, "arm-left", new Triple(0, 0, 120)));
        Design next = Starts.from(created("bob"), "knight", false);

        assertThat(BoundedFiles.list(folder))
                .extracting(FileNames::name)
                .containsExactly("ann.skin.yaml", "humanoid.motion.yaml");
        assertThat(next.boxModel().modes().get("wave").stanceAt(0).turnOf("arm-left"))
                .isEqualTo(new Triple(0, 0, 120));
        assertThat(Starts.of(next))
                .filteredOn(Starts.Start::own)
                .extracting(Starts.Start::name)
                .containsExactly("ann");
        assertThat(FileNames.stem(created("ann").characterFiles().skin())).isEqualTo("ann-2");
    }

    @Test
    void savingAgainKeepsCommentsAndWhatOthersChangedMeanwhile() {
        Path skin = Fixtures.write(
                folder.resolve("ann.skin.yaml"), "# My hero.\nskeleton: humanoid\nparts: [belt] # for now\n");
        Design work =
                MotionEdits.addAnimation(Design.of(CharacterFolder.open(skin)).wearing("scarf", true), "wave");
        save(MotionEdits.addAnimation(created("bob"), "bow"));
        Fixtures.edit(skin, "parts:", "shape: {bulk: 1.2} # wider\nparts:");
        save(work);

        assertThat(skin)
                .content(UTF_8)
                .startsWith(
                        "# My hero.\nskeleton: humanoid\nshape: {bulk: 1.2} # wider\nparts: [belt, scarf] # for now\n");
        assertThat(Design.of(CharacterFiles.read(skin)).motions().animations()).containsKeys("wave", "bow");
    }

    @Test
    void anUndoPastASaveIsSavedToo() {
        Design start = created("ann");
        Design taller = PartEdits.grow(start, "torso", new Triple(0, 2, 0));
        CharacterFiles stored = taller.characterFiles().asStored(save(taller));
        CharacterFolder.save(start.characterFiles().since(stored), stored.skin());

        assertThat(BoxModel.read(CharacterFiles.read(stored.skin()))).isEqualTo(start.boxModel());
    }

    @Test
    void aNewCharacterNeverReplacesAnother() {
        Design early = created("ann");
        Path skin = save(created("ann").wearing("belt", true));

        assertThatThrownBy(() -> save(early)).hasMessageContaining("already a character called \"ann\"");
        assertThat(skin).content(UTF_8).contains("belt");
        assertThatThrownBy(() -> CharacterFolder.save(early.characterFiles(), folder.resolve("Ann.skin.yaml")))
                .hasMessageContaining("already a character");
        assertThat(save(Design.of(CharacterFolder.open(skin))))
                .as("with no change")
                .isEqualTo(skin);
    }

    @Test
    void aChangedWardrobePartIsAllThatTheSkeletonGains() {
        Design moved = PartEdits.move(created("ann"), "eye-right", new Triple(-1, 0, 0));
        save(PartEdits.delete(moved, "crown"));

        assertThat(folder.resolve("humanoid.skeleton.yaml"))
                .content(UTF_8)
                .contains("shift: [1, 0, 0]", "crown: none", "jewel: none", "# A slot's first")
                .doesNotContain("brim");
    }

    @Test
    void aBlankBodyGetsAPartThatStaysWornAsRoundGlasses() {
        String name = Naming.of(" Round Glasses! ");
        Design built = PartEdits.add(Starts.blank(created("ann"), "Big Blob"), name, "head");
        Design among = PartEdits.wearAs(
                built.wearing("glasses-shades", true), name, PartEdits.optionFor("glasses", "Round Glasses"));
        BoxModel saved = BoxModel.read(CharacterFiles.read(save(MotionEdits.addAnimation(among, "wobble"))));

        assertThat(saved.skeleton().id()).isEqualTo("big-blob");
        assertThat(saved.options()).contains("glasses-round-glasses").doesNotContain("glasses-shades");
        assertThat(saved.shownParts()).extracting(Part::id).contains("round-glasses");
        assertThat(saved.modes()).containsOnlyKeys("idle", "walk", "wobble");
        assertThatThrownBy(() -> PartEdits.delete(among, "head")).hasMessageContaining("at least one solid part");
    }

    @Test
    void aProjectsCharacterNeverJoinsAFolderWhoseFilesWouldChangeIt() {
        UserFolders home = UserFolders.under(folder.resolve("home"));
        Path skin = Fixtures.write(
                home.characters().resolve("ann.skin.yaml"), "skeleton: slime\nmodes: [idle]\nbake: {facings: 4}\n");
        Fixtures.write(folder.resolve("game/bake.camera.yaml"), "zoom: 0.5\n");
        new Saver(home).save(Fixtures.open(skin), folder.resolve("game/ann.spritestage"));

        assertThat(folder.resolve("game/ann-art/ann.skin.yaml")).hasSameBinaryContentAs(skin);
    }

    @ParameterizedTest
    @EnumSource(names = {"DOWN", "LEFT", "UP", "RIGHT"})
    void aDragMovesAndTurnsAPartThatWayInThePictureFromAnySide(Direction side) {
        Design design = PartEdits.add(created("ann").listing(List.of()), "horn", "head");
        Design tall = PartEdits.grow(design, "horn", new Triple(0, 4, 0));
        Function<Design, Rect> area =
                now -> Art.of(new Facing(now.boxModel(), side).draw(Stance.REST).maskOf(part -> part.isNamed("horn")))
                        .visible();
        Grips grips = new Facing(tall.boxModel(), side)
                .draw(Stance.REST)
                .gripsOf("horn")
                .orElseThrow();
        Rect before = area.apply(tall);

        assertThat(area.apply(PartEdits.move(tall, "horn", grips.moveFor(new Point(3, -1)))))
                .extracting(Rect::x, Rect::y)
                .containsExactly(before.x() + 3, before.y() - 1);
        assertThat(area.apply(PartEdits.grow(tall, "horn", grips.growthFor(new Point(2, 0)))))
                .isEqualTo(new Rect(before.x() - 2, before.y(), before.width() + 4, before.height()));
        assertThat(area.apply(PartEdits.rotate(tall, "horn", grips.turned(Triple.ZERO, 90)))
                        .right())
                .isEqualTo(24 + 8);
    }

    @Test
    void aNewPartShowsEvenUnderAHatAndItsThingFollowsItsName() {
        Design added = PartEdits.add(Starts.from(created("ann"), "wizard", false), "spire", "head");
        Design renamed = PartEdits.rename(
                PartEdits.wearAs(added, "spire", PartEdits.optionFor("horns", "Spire")), "spire", "tall-horn");

        assertThat(Art.of(new Facing(added.boxModel(), Direction.DOWN)
                                .draw(Stance.REST)
                                .maskOf(part -> part.isNamed("spire")))
                        .visible()
                        .width())
                .isEqualTo(4);
        assertThat(renamed.boxModel().options()).contains("horns-tall-horn").doesNotContain("horns-spire");
    }

    @Test
    void theReleasedSamplesTakeTheNewBodyAndStillFitTheirCells() {
        Path released = Path.of("src/test/resources/frozen/bodies-1");
        Fixtures.copyFolder(released, folder);
        for (String sample : List.of("knight", "fox")) {
            save(Starts.withNewBody(Design.of(CharacterFolder.open(folder.resolve(sample + ".skin.yaml")))));
        }

        assertThat(folder.resolve("humanoid.skeleton.yaml.v1.bak"))
                .hasSameBinaryContentAs(released.resolve("humanoid.skeleton.yaml"));
        assertThat(CharacterFolder.skinsIn(folder))
                .hasSize(6)
                .allMatch(skin -> Baker.fits(BoxModel.read(CharacterFiles.read(skin))));
    }

    private Design created(String name) {
        return Design.of(CharacterFolder.create(folder, name));
    }

    private static Path save(Design design) {
        return CharacterFolder.save(
                design.characterFiles(), design.characterFiles().skin());
    }
}

package spritestage.character;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.files.BoundedFiles;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;
import spritestage.sheet.Emote;
import spritestage.testing.Invocation;

/** The built-in bodies, and what they wear. */
class WardrobeTest {
    private static final Path RELEASED = Path.of("src/test/resources/frozen/bodies-1");

    @Test
    void partsListsEachBodysWardrobe() {
        JsonNode bodies = Invocation.of("parts", "--json").succeeded().json();

        assertThat(bodies.propertyStream().map(Map.Entry::getKey))
                .contains("humanoid", "quadruped", "slime", "robot", "bird")
                .hasSizeGreaterThanOrEqualTo(6);
        assertThat(bodies.get("humanoid")
                        .valueStream()
                        .map(JsonNode::asText)
                        .filter(option -> !option.matches("(eyes|brows|mouth|cheeks)-.*")))
                .contains("hat-cap")
                .hasSizeGreaterThan(80);
    }

    @Test
    void eachThingLooksUnlikeEveryOtherAndFitsTheCellAsItWalks() {
        BoxModel bare = sample("villager").boxModel().withOptions(List.of("eyes-round", "mouth-small", "cheeks-rosy"));
        Map<List<Pixels>, String> looks = new HashMap<>();
        for (String option : bare.skeleton().options().stream()
                .filter(one -> !bare.options().contains(one))
                .toList()) {
            BoxModel dressed = bare.wearing(List.of(option));
            List<Pixels> seen = Stream.of(Direction.DOWN, Direction.UP_LEFT)
                    .map(side -> new Facing(dressed, side)
                            .draw(dressed.usual().stanceAt(2))
                            .colours())
                    .toList();

            assertThat(looks.put(seen, option)).as(option).isNull();
            assertThat(seen).as(option).noneMatch(picture -> BakedSheet.isCutOff(Art.of(picture)));
        }
    }

    @Test
    void eachSampleFitsItsCellAndHasEighteenFaces() {
        assertThat(BuiltIn.SAMPLES).hasSizeGreaterThanOrEqualTo(10).allSatisfy(name -> {
            BoxModel character = sample(name).boxModel();
            Function<Emote.Face, Pixels> front = face -> new Facing(character.with(face), Direction.DOWN)
                    .draw(Stance.REST)
                    .colours();

            assertThat(Baker.fits(character)).as(name).isTrue();
            assertThat(Emote.Face.ALL.stream().map(front)).as(name).doesNotHaveDuplicates();
        });
    }

    @Test
    void eachBodyHasAGaitOfItsOwn() {
        assertThat(Stream.of("villager", "fox", "slime", "robot", "bird", "ghost")
                        .map(name -> sample(name).boxModel().usual()))
                .doesNotHaveDuplicates()
                .allMatch(walk -> !walk.stanceAt(0).equals(walk.stanceAt(1)));
    }

    @Test
    void aRaisedArmShowsAndNothingHeldHidesAnEye() {
        BoxModel wizard = sample("wizard").boxModel();
        ToLongBiFunction<Figure, String> seen = (figure, name) -> {
            Pixels mask = figure.maskOf(part -> part.isNamed(name));
            return IntStream.range(0, 48 * 48)
                    .filter(i -> mask.buffer().get(i) != 0)
                    .count();
        };
        BoxModel unarmed = wizard.withOptions(List.of("eyes-round"));

        assertThat(seen.applyAsLong(
                        new Facing(unarmed, Direction.DOWN)
                                .draw(new Stance(Map.of("arm-left", new Triple(0, 0, 170)), Map.of(), Triple.ZERO)),
                        "hand-left"))
                .isGreaterThan(4);
        assertThat(seen.applyAsLong(
                        new Facing(unarmed.wearing(List.of("weapon-sword")), Direction.DOWN).draw(Stance.REST),
                        "blade"))
                .isGreaterThan(15);
        for (Direction side : wizard.camera().directions()) {
            assertThat(seen.applyAsLong(
                            new Facing(unarmed.wearing(List.of("weapon-staff")), side).draw(Stance.REST), "eye"))
                    .as("%s", side)
                    .isEqualTo(seen.applyAsLong(new Facing(unarmed, side).draw(Stance.REST), "eye"));
        }
    }

    @Property(tries = 6, seed = "5")
    void randomFitsItsCellAndLeavesWhatIsLocked(@ForAll long seed) {
        Design start = sample("wizard");
        BoxModel drawn = new RandomLook(
                        new RandomLook.Locks(Set.of("hat", "tail"), Set.of("hair"), false), new Random(seed))
                .draw(start.with(start.skin("bake", "facings"), "4"))
                .boxModel();

        assertThat(Baker.fits(drawn)).isTrue();
        assertThat(drawn.options())
                .contains("hat-wizard", "robe-wizard")
                .noneMatch(option -> option.startsWith("tail"));
        assertThat(drawn.options().stream().map(Wardrobe::categoryOf)).doesNotHaveDuplicates();
        assertThat(drawn.colours())
                .containsEntry("hair", start.boxModel().colours().get("hair"))
                .isNotEqualTo(start.boxModel().colours());
    }

    @ParameterizedTest
    @CsvSource({"knight,humanoid", "fox,quadruped"})
    void releasedFilesGoWithTheNewOnesInAnyMixture(String sample, String body) {
        Path skin = Path.of("a.skin.yaml");
        Function<List<String>, Design> with = files -> Design.of(CharacterFiles.of(
                skin,
                Stream.concat(
                                Stream.of(Map.entry(
                                        "a.skin.yaml", BoundedFiles.text(RELEASED.resolve(sample + ".skin.yaml")))),
                                files.stream().map(file -> Map.entry(file, BoundedFiles.text(RELEASED.resolve(file)))))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
        Design old = with.apply(List.of(body + ".skeleton.yaml"));
        Skeleton now = with.apply(List.of(body + ".motion.yaml")).skeleton();

        assertThat(now.partNames()).containsAll(old.skeleton().partNames());
        assertThat(now.options()).containsAll(old.skeleton().options());
        assertThat(now.palette().keySet()).containsAll(old.skeleton().palette().keySet());
        assertThat(now.shape()).isEqualTo(old.skeleton().shape());
        assertThat(Starts.hasOldBody(old)).isTrue();
        assertThat(Starts.withNewBody(old).skeleton()).isEqualTo(now);
    }

    private static Design sample(String name) {
        return Design.of(CharacterFiles.sample(name, Path.of("a.skin.yaml")));
    }
}

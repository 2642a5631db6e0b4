package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spritestage.io.json.Json;
import spritestage.message.UserException;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

class BoxModelPropertiesTest {
    private static Design random(Random random) {
        Design sample = Design.of(CharacterFiles.sample(
                BuiltIn.SAMPLES.get(random.nextInt(BuiltIn.SAMPLES.size())), Path.of("a.skin.yaml")));
        List<String> options = sample.skeleton().options();
        return sample.wearing(RandomEdits.any(options, random), true).wearing(RandomEdits.any(options, random), true);
    }

    @Property(tries = 60, seed = "1")
    void jointsStayClosedForAnyMultipliersAndPoses(@ForAll long seed) {
        Random random = new Random(seed);
        BoxModel drawn = random(random).boxModel();
        Skeleton skeleton = drawn.skeleton();
        Map<String, Double> shape = new HashMap<>();
        skeleton.shape().keySet().forEach(name -> shape.put(name, random.nextDouble(0.05, 8)));
        Map<String, Triple> turn = new HashMap<>();
        Map<String, Triple> stretch = new HashMap<>();
        skeleton.parts().forEach(part -> {
            turn.put(part.id(), Triple.of(axis -> random.nextDouble(-360, 360)));
            stretch.put(part.id(), Triple.of(axis -> random.nextDouble(-20, 20)));
        });
        BoxModel shaped =
                new BoxModel(skeleton, drawn.colours(), shape, skeleton.options(), drawn.modes(), drawn.camera());
        Map<String, Rig.Solid> solids =
                Rig.pose(shaped, new Stance(turn, stretch, Triple.of(axis -> random.nextDouble(-9, 9))));

        assertThat(solids.values())
                .hasSameSizeAs(shaped.shownParts())
                .filteredOn(solid -> solid.part().joint().attachment() != Joint.Attachment.CENTRE
                        && solid.part().joint().shift().equals(Triple.ZERO))
                .allMatch(solid -> holds(solid, solid.joint())
                        && holds(solids.get(solid.part().parent()), solid.joint()));
    }

    @Property(tries = 12, seed = "2")
    void aChangeToAnyInputChangesTheCacheKey(@ForAll long seed) {
        Random random = new Random(seed);
        Design design = random(random);
        Skeleton skeleton = design.boxModel().skeleton();
        String part = design.writtenName(RandomEdits.any(
                        skeleton.parts().stream()
                                .filter(one -> one.form() instanceof Form.Box)
                                .toList(),
                        random)
                .id());
        String option = RandomEdits.any(
                skeleton.options().stream()
                        .filter(one -> !design.boxModel().options().contains(one))
                        .toList(),
                random);
        Design.Spot walk = design.animation(design.motions().modes(skeleton).get("walk"));
        Design.Spot pose = design.pose(design.get(walk.in("keys", "0", "pose")).asText());
        JsonNode odd = Json.texts(List.of("0.77", "0.77", "0.77"));
        List<Design> changed = List.of(
                design,
                design.with(design.skin("colours", "eyes"), "#010203"),
                design.with(design.skin("shape", "bulk"), "1.013"),
                design.wearing(option, true),
                design.withMode("run", false),
                design.with(design.skin("bake", "style"), "flat"),
                design.with(design.skin("bake", "facings"), "16"),
                design.with(design.skin("bake", "cell"), "64"),
                design.with(design.camera("pitch"), "15"),
                design.with(design.camera("zoom"), "0.9"),
                design.with(design.camera("light"), "0"),
                design.with(design.camera("default_style"), "lit"),
                design.with(design.part(part).in("size"), odd),
                design.with(design.part(part).in("from"), odd),
                design.with(design.part(part).in("rotate"), odd),
                design.with(design.part(part).in("round"), "0.77"),
                design.with(pose.in("turn", part), odd),
                design.with(pose.in("stretch", part), odd),
                design.with(pose.in("move"), odd),
                design.with(walk.in("frames"), "5"),
                design.with(walk.in("ms"), "999"),
                design.with(walk.in("loop"), "once"),
                design.with(walk.in("keys", "0", "at"), "1"),
                design.with(walk.in("keys", "0", "ease"), "hold"));

        assertThat(changed).extracting(one -> BakeCache.key(one.boxModel())).doesNotHaveDuplicates();
        assertThat(BakeCache.key(BoxModel.read(design.characterFiles()))).isEqualTo(BakeCache.key(design.boxModel()));
    }

    @Property(tries = 200, seed = "3")
    void aDamagedFileIsReadOrExplained(@ForAll long seed) {
        Random random = new Random(seed);
        Path skin = Path.of("a.skin.yaml");
        Map<String, String> files = new TreeMap<>();
        CharacterFiles.sample("fox", skin)
                .filesFor(skin)
                .forEach((file, bytes) -> files.put(file.toString(), new String(bytes, UTF_8)));
        String file = List.copyOf(files.keySet()).get(random.nextInt(files.size()));
        StringBuilder text = new StringBuilder(files.get(file));
        int at = random.nextInt(text.length());
        String noise = "{}[]:,-&*!|>\"'#\n x9";
        files.put(
                file,
                text.replace(at, at + random.nextInt(12), "" + noise.charAt(random.nextInt(noise.length())))
                        .toString());

        Throwable failure = catchThrowable(() -> BoxModel.read(CharacterFiles.of(skin, files)));
        assertThat(Optional.ofNullable(failure).stream())
                .allSatisfy(e -> assertThat(e).isInstanceOf(UserException.class).hasMessageContaining(".yaml: line "));
    }

    private static boolean holds(Rig.Solid solid, Vector3dc point) {
        Vector3d local = solid.rotation().transformTranspose(point.sub(solid.centre(), new Vector3d()));
        return IntStream.range(0, 3)
                .allMatch(axis -> Math.abs(local.get(axis)) <= solid.half().on(axis) + 1e-6);
    }

    @Property(tries = 12, seed = "4")
    void renamesChangeNoPixelAndNoEditBreaksTheOthersOfTheFolder(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(folder -> {
            String sample = RandomEdits.any(BuiltIn.SAMPLES, random);
            Path other = CharacterFolder.save(
                    CharacterFiles.sample(sample, folder.resolve("other.skin.yaml")),
                    folder.resolve("other.skin.yaml"));
            Design start = Starts.from(Design.of(CharacterFolder.create(folder, "own")), "other", true);
            Part worn = RandomEdits.any(start.boxModel().shownParts(), random);
            String name = start.writtenName(worn.id());
            Design renamed = PartEdits.renameSlot(PartEdits.rename(start, name, "new-name"), worn.slot(), "new-slot");
            renamed = PartEdits.renameParameter(renamed, "bulk", "girth");
            renamed = MotionEdits.renamePose(
                    renamed, RandomEdits.any(List.copyOf(start.motions().poses().keySet()), random), "new-pose");
            renamed = MotionEdits.renameAnimation(
                    renamed, start.motions().modes(start.skeleton()).get("walk"), "stroll");
            Path own = CharacterFolder.save(
                    renamed.characterFiles(), renamed.characterFiles().skin());

            assertThat(List.of(own, other))
                    .allSatisfy(skin -> assertThat(Baker.frames(BoxModel.read(CharacterFiles.read(skin)))
                                    .apply(5))
                            .isEqualTo(Baker.frames(start.boxModel()).apply(5)));

            Design again = Design.of(CharacterFolder.open(own));
            String victim = again.writtenName(RandomEdits.any(
                            again.boxModel().shownParts().stream()
                                    .filter(part -> !part.parent().isEmpty())
                                    .toList(),
                            random)
                    .id());
            CharacterFolder.save(PartEdits.delete(again, victim).characterFiles(), own);

            List<String> gone = PartEdits.withDependants(again, victim);

            assertThat(BoxModel.read(CharacterFiles.read(other)).skeleton().parts())
                    .hasSize((int) again.skeleton().parts().stream()
                            .filter(part -> !gone.contains(Part.unsided(part.id())))
                            .count())
                    .noneMatch(part -> part.isNamed(victim));
        });
    }
}

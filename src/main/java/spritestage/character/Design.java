package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;
import spritestage.message.UserException;

/** A character's files and what they mean. Each change is read and checked, so a design is always valid. */
public final class Design {
    private final CharacterFiles characterFiles;
    private final SkeletonSections sections;
    private final List<Yaml> motionTrees;
    private final Motions motions;
    private final BoxModel boxModel;

    /** What has not changed since the earlier design is not read again. */
    private Design(CharacterFiles files, @Nullable Design earlier) {
        characterFiles = files;
        Yaml skin = files.parse(files.skinFile())
                .allowing("version", "skeleton", "colours", "shape", "parts", "modes", "bake");
        sections = new SkeletonSections(files, files.skeletonFile());
        Design same = earlier != null && earlier.sections.isSameAs(sections) ? earlier : null;
        Skeleton skeleton = same != null
                ? same.skeleton()
                : SkeletonReader.read(skin.get("skeleton").text(), sections);
        motionTrees = files.motionFiles().stream().map(files::parse).toList();
        motions = same != null && same.motionTrees.equals(motionTrees) ? same.motions : Motions.read(files, skeleton);
        boxModel = BoxModel.read(files, skeleton, motions);
    }

    public static Design of(CharacterFiles characterFiles) {
        return new Design(characterFiles, null);
    }

    static Optional<Design> ifSound(CharacterFiles characterFiles) {
        try {
            return Optional.of(of(characterFiles));
        } catch (CharacterFileException e) {
            return Optional.empty();
        }
    }

    /** A place in one of the files. */
    public record Spot(String file, List<String> path) {
        public Spot in(String... deeper) {
            return new Spot(
                    file, Stream.concat(path.stream(), Arrays.stream(deeper)).toList());
        }

        public String name() {
            return path.get(path.size() - 1);
        }
    }

    public CharacterFiles characterFiles() {
        return characterFiles;
    }

    public BoxModel boxModel() {
        return boxModel;
    }

    public Skeleton skeleton() {
        return boxModel.skeleton();
    }

    public Motions motions() {
        return motions;
    }

    public Spot skin(String... path) {
        return new Spot(characterFiles.skinFile(), List.of(path));
    }

    public Spot camera(String key) {
        return new Spot(CharacterFiles.CAMERA, List.of(key));
    }

    public Spot part(String name) {
        return new Spot(characterFiles.skeletonFile(), List.of("parts", name));
    }

    public Spot pose(String name) {
        return motion("poses", name);
    }

    public Spot animation(String name) {
        return motion("animations", name);
    }

    /** The names under which its parts are written, a pair's once. */
    public List<String> writtenParts() {
        return List.copyOf(sections.entries("parts", Skeleton.MAX_PARTS).keySet());
    }

    /** The name under which a part, or one side of a pair, is written. */
    public String writtenName(String id) {
        return writtenParts().contains(id) ? id : Part.unsided(id);
    }

    /** A copy of what is written there, which is a missing node if nothing is. */
    public JsonNode get(Spot spot) {
        if (spot.file.equals(characterFiles.skeletonFile())) {
            Yaml entry = sections.entries(spot.path.get(0), Skeleton.MAX_PARTS).get(spot.path.get(1));
            return entry == null
                    ? MissingNode.getInstance()
                    : Trees.get(entry.tree(), spot.path.subList(2, spot.path.size()))
                            .deepCopy();
        }
        return Trees.get(characterFiles.parse(spot.file).tree(), spot.path).deepCopy();
    }

    /** With one value set, or with null removed. */
    public Design with(Spot spot, @Nullable JsonNode value) {
        return changed(
                spot.file.equals(characterFiles.skeletonFile())
                        ? editingSkeleton(whole -> Trees.set(whole, spot.path, value))
                        : characterFiles.with(spot.file, spot.path, value));
    }

    public Design with(Spot spot, String text) {
        return with(spot, TextNode.valueOf(text));
    }

    /** Putting a thing on takes off its alternatives. */
    public Design wearing(String option, boolean worn) {
        List<String> listed =
                get(skin("parts")).valueStream().map(JsonNode::asText).toList();
        return listing(
                worn
                        ? Wardrobe.putOn(listed, List.of(option))
                        : listed.stream().filter(other -> !other.equals(option)).toList());
    }

    /** With nothing of a category on, or with its usual thing. */
    public Design without(Wardrobe.Category category) {
        return listing(get(skin("parts"))
                .valueStream()
                .map(JsonNode::asText)
                .filter(option -> !category.options().contains(option))
                .toList());
    }

    public Design withMode(String mode, boolean baked) {
        List<String> modes = motions.modes(skeleton()).keySet().stream()
                .filter(other -> other.equals(mode) ? baked : boxModel.modes().containsKey(other))
                .toList();
        if (modes.isEmpty()) {
            throw new UserException("A character needs at least one animation.");
        }
        return with(skin("modes"), Json.texts(modes));
    }

    /** The mode that an animation is baked as. Empty if another animation overrides it for that mode. */
    public Optional<String> modeOf(String animation) {
        return motions.modes(skeleton()).entrySet().stream()
                .filter(mode -> mode.getValue().equals(animation))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Design that && characterFiles.equals(that.characterFiles);
    }

    @Override
    public int hashCode() {
        return characterFiles.hashCode();
    }

    Design listing(List<String> options) {
        return with(
                skin("parts"),
                Json.texts(
                        skeleton().options().stream().filter(options::contains).toList()));
    }

    Design changed(CharacterFiles files) {
        try {
            return new Design(files, this);
        } catch (CharacterFileException e) {
            throw new UserException("That cannot be done: " + e.causeAndFix(), e);
        }
    }

    /** The change sees the included parts as the skeleton's own. A built-in skeleton that is changed takes its motions with it. */
    CharacterFiles editingSkeleton(Consumer<ObjectNode> change) {
        ObjectNode whole = sections.whole();
        change.accept(whole);
        CharacterFiles files = characterFiles;
        for (String motion : BuiltIn.FIRST_BODIES.contains(skeleton().id()) ? List.<String>of() : files.motionFiles()) {
            files = files.with(motion, files.file(motion));
        }
        return files.editing(
                files.skeletonFile(),
                root -> root.removeAll()
                        .setAll(sections.ownTreeFor(whole)
                                .put("version", String.valueOf(CharacterFiles.VERSIONS.newest()))));
    }

    /** Changes each motion file of this skeleton. */
    CharacterFiles editingMotions(CharacterFiles start, Consumer<ObjectNode> change) {
        CharacterFiles files = start;
        for (String file : characterFiles.motionFiles()) {
            files = files.editing(file, change);
        }
        return files;
    }

    /** Changes its skin, and that of every other character of its folder who has this skeleton. */
    CharacterFiles editingSkins(CharacterFiles start, Consumer<ObjectNode> change) {
        CharacterFiles files = start.editing(start.skinFile(), change);
        for (String stem : start.stems(CharacterFiles.SKIN)) {
            String file = stem + CharacterFiles.SKIN;
            if (!file.equals(start.skinFile()) && hasThisSkeleton(file)) {
                files = files.editing(file, change);
            }
        }
        return files;
    }

    /** A skin that is broken is reported when it is opened, and does not keep the others from being changed. */
    private boolean hasThisSkeleton(String skin) {
        try {
            return characterFiles
                    .parse(skin)
                    .tree()
                    .path("skeleton")
                    .asText()
                    .equals(skeleton().id());
        } catch (CharacterFileException broken) {
            return false;
        }
    }

    /** A new pose or animation goes into the skeleton's first motion file. */
    private Spot motion(String kind, String name) {
        return new Spot(
                motions.files()
                        .getOrDefault(
                                kind + "/" + name,
                                characterFiles.motionFiles().stream()
                                        .findFirst()
                                        .orElse(skeleton().id() + CharacterFiles.MOTION)),
                List.of(kind, name));
    }
}

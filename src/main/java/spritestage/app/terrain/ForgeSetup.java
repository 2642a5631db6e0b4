package spritestage.app.terrain;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.UnsavedArt;
import spritestage.io.files.Resources;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.terrain.Decals;
import spritestage.terrain.Edge;
import spritestage.terrain.SetKind;
import spritestage.terrain.TestMap;
import spritestage.terrain.TileRecipe;

/** All that the terrain forge is set to. It is kept between runs, and names its pictures without changing them. */
public record ForgeSetup(Layer upper, Layer lower, int cell, SetKind kind, Edge edge, TestMap map) {
    public static final List<String> GROUNDS = List.of("grass", "dirt", "sand", "stone", "water");
    public static final List<String> DECALS = List.of("flower", "pebble");
    public static final List<Integer> CELLS = List.of(16, 32, 48, 64, 128);

    private static final int VERSION = 1;
    private static final int VARIANTS = 4;

    /** One of the two terrains. Whatever is null is guessed from its picture. */
    public record Layer(
            String name,
            Path picture,
            @Nullable Integer colours,
            @Nullable Double pixelSize,
            List<Path> decals) {
        public Layer {
            decals = List.copyOf(decals);
            if (decals.size() > Decals.MOST) {
                throw new UserException("A terrain may have " + Decals.MOST + " decals. Take one off first.");
            }
        }

        /** With another picture, whose guesses start afresh. */
        public Layer of(String newName, Path newPicture) {
            return new Layer(newName, newPicture, null, null, decals);
        }

        public Layer withGuesses(@Nullable Integer newColours, @Nullable Double newPixelSize) {
            return new Layer(name, picture, newColours, newPixelSize, decals);
        }

        public Layer withDecals(List<Path> newDecals) {
            return new Layer(name, picture, colours, pixelSize, newDecals);
        }

        TileRecipe recipe(int cell) {
            return new TileRecipe(cell, VARIANTS, colours, pixelSize);
        }
    }

    public ForgeSetup {
        Stream.of(upper, lower).forEach(layer -> layer.recipe(cell));
    }

    /** Paths of dirt through a meadow. */
    public static ForgeSetup start(UserFolders folders) {
        return new ForgeSetup(
                new Layer("dirt", sample(folders, "dirt"), null, null, List.of()),
                new Layer("grass", sample(folders, "grass"), null, null, List.of(sample(folders, "flower"))),
                32,
                SetKind.BLOB,
                new Edge(Edge.Shape.TUFTED, Edge.Rim.SUNKEN, 1),
                TestMap.START);
    }

    /** Where a shipped ground or decal is once {@link #read} has run. */
    public static Path sample(UserFolders folders, String name) {
        return folders.forge().resolve("samples").resolve(name + ".png");
    }

    /** As it was last written, or else as it starts. */
    public static ForgeSetup read(UserFolders folders) {
        UnsavedArt.unpack(Stream.concat(GROUNDS.stream(), DECALS.stream())
                .collect(Collectors.toMap(
                        name -> sample(folders, name),
                        name -> Resources.bytes("sample-sheets/terrain/" + name + ".png"))));
        if (!Files.exists(file(folders))) {
            return start(folders);
        }
        JsonValue root = Json.read(file(folders));
        root.version(VERSION);
        List<String> rows =
                root.get("map").items().stream().map(JsonValue::text).toList();
        if (rows.size() != TestMap.START.height()
                || !rows.stream().allMatch(row -> row.length() == TestMap.START.width())) {
            throw root.get("map")
                    .expected(TestMap.START.height() + " rows of " + TestMap.START.width() + " characters");
        }
        try {
            return new ForgeSetup(
                    layer(root.get("upper"), folders.forge()),
                    layer(root.get("lower"), folders.forge()),
                    root.get("cell").integer(),
                    root.get("kind").choice(SetKind.class),
                    new Edge(
                            root.get("edge").choice(Edge.Shape.class),
                            root.get("rim").choice(Edge.Rim.class),
                            root.get("seed").integer()),
                    new TestMap(rows));
        } catch (IllegalArgumentException e) {
            throw new UserException(
                    file(folders) + ": " + e.getMessage() + " Correct it there, or delete the file.", e);
        }
    }

    public void write(UserFolders folders) {
        ObjectNode root = Json.object()
                .put("format", "spritestage-forge")
                .put("version", VERSION)
                .put("cell", cell)
                .put("kind", Choices.name(kind))
                .put("edge", Choices.name(edge.shape()))
                .put("rim", Choices.name(edge.rim()))
                .put("seed", edge.seed());
        root.set("upper", toJson(upper));
        root.set("lower", toJson(lower));
        root.set("map", Json.texts(map.rows()));
        AtomicFiles.write(file(folders), Json.spread(root));
    }

    public ForgeSetup withLayers(Layer newUpper, Layer newLower) {
        return new ForgeSetup(newUpper, newLower, cell, kind, edge, map);
    }

    public ForgeSetup withCell(int newCell) {
        return new ForgeSetup(upper, lower, newCell, kind, edge, map);
    }

    public ForgeSetup withKind(SetKind newKind) {
        return new ForgeSetup(upper, lower, cell, newKind, edge, map);
    }

    public ForgeSetup withEdge(Edge.Shape shape, Edge.Rim rim, int seed) {
        return new ForgeSetup(upper, lower, cell, kind, new Edge(shape, rim, seed), map);
    }

    public ForgeSetup withMap(TestMap newMap) {
        return new ForgeSetup(upper, lower, cell, kind, edge, newMap);
    }

    /** What its exports are called. */
    public String name() {
        return upper.name + "-on-" + lower.name;
    }

    /** The pictures that it is made from, which no export may replace. */
    public List<Path> inputs() {
        return Stream.of(upper, lower)
                .flatMap(layer -> Stream.concat(Stream.of(layer.picture), layer.decals.stream()))
                .toList();
    }

    private static Layer layer(JsonValue json, Path folder) {
        return new Layer(
                json.get("name").text(),
                json.get("picture").path(folder),
                json.get("colours").ifPresent(JsonValue::integer),
                json.get("pixelSize").ifPresent(JsonValue::number),
                json.get("decals").items().stream()
                        .map(decal -> decal.path(folder))
                        .toList());
    }

    private static ObjectNode toJson(Layer layer) {
        return Json.object()
                .put("name", layer.name)
                .put("picture", layer.picture.toString())
                .put("colours", layer.colours)
                .put("pixelSize", layer.pixelSize)
                .set(
                        "decals",
                        Json.texts(layer.decals.stream().map(Path::toString).toList()));
    }

    private static Path file(UserFolders folders) {
        return folders.forge().resolve("forge.json");
    }
}

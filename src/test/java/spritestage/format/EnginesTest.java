package spritestage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.export.Export;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Judges;

/** The exports, in the engines' own loaders. */
class EnginesTest {
    private static final int CELL = 48;

    private final Sheet sheet = Exports.awkward();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"pixi,auto", "pixi,20", "phaser,auto", "phaser,20"})
    void theEngineDrawsEveryStepInItsPlaceAndOrder(String engine, String maxSize) {
        Export export =
                Exports.write(sheet, engine, folder, Map.of("rotate", "on", "extrude", "1", "maxSize", maxSize));
        assertThat(export.previews().size() > 1).isEqualTo(maxSize.equals("20"));
        assertThat(export.files().values().stream()
                        .map(bytes -> new String(bytes, UTF_8))
                        .anyMatch(text -> text.contains("\"rotated\": true")))
                .isEqualTo(engine.equals("pixi"));

        JsonNode clips = Json.parseOrMissing(
                Judges.run("", "engines.mjs", engine, folder).getBytes(UTF_8));

        Pixels drawn = Png.read(folder.resolve("drawn.png"), Progress.NONE).keyed(0xff000000);
        assertThat(clips).hasSameSizeAs(sheet.clips());
        for (int row = 0; row < clips.size(); row++) {
            Clip clip = sheet.clips().get(row);
            List<Step> steps = Exports.played(clip);
            assertThat(clips.get(row).path("name").asText()).startsWith(clip.name());
            for (int column = 0; column < steps.size(); column++) {
                Pose pose = sheet.pose(steps.get(column));
                Rect place = pose.visibleBounds(1).moved(CELL / 2, CELL / 2);
                assertThat(drawn.crop(new Rect(column * CELL, row * CELL, CELL, CELL)))
                        .as("%s, step %d", clip.name(), column)
                        .isEqualTo(pose.pixels().crop(new Rect(-place.x(), -place.y(), CELL, CELL)));
            }
            if (engine.equals("phaser")) {
                assertThat(clips.get(row).path("ends").asBoolean()).isEqualTo(clip.passes() != null);
                assertThat(clips.get(row)
                                .path("ms")
                                .valueStream()
                                .map(JsonNode::asInt)
                                .toList())
                        .startsWith(times(clip));
            } else {
                assertThat(clips.get(row).path("count").asInt()).isEqualTo(steps.size());
            }
        }
    }

    @Test
    void phaserFindsAndTimesTheTagsOfTheAsepriteExport() {
        Exports.write(sheet.withClips(sheet.clips().subList(0, 1)), "aseprite", folder, Map.of());
        JsonNode walk = Json.parseOrMissing(
                        Judges.run("", "engines.mjs", "phaser-aseprite", folder).getBytes(UTF_8))
                .get(0);
        assertThat(walk.path("frames").valueStream().map(JsonNode::asInt)).containsExactly(0, 1, 2);
        assertThat(walk.path("ms").valueStream().map(JsonNode::asInt)).containsExactly(100, 250, 60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "20"})
    void libGdxCutsEveryStepOnOneCanvas(String maxSize) {
        Exports.write(sheet, "libgdx", folder, Map.of("rotate", "on", "maxSize", maxSize));
        TextureAtlasData atlas = new TextureAtlasData(
                new FileHandle(folder.resolve("sheet.atlas").toFile()), new FileHandle(folder.toFile()), false);
        List<TextureAtlasData.Region> regions =
                StreamSupport.stream(atlas.getRegions().spliterator(), false).toList();
        JsonNode beside = Json.read(folder.resolve("sheet.clips.json")).node();
        assertThat(regions).anyMatch(region -> region.rotate).anyMatch(region -> region.name.equals("spare"));

        for (int i = 0; i < sheet.clips().size(); i++) {
            String name = beside.at("/clips/" + i + "/name").asText();
            List<Step> steps = sheet.clips().get(i).steps();
            List<TextureAtlasData.Region> own =
                    regions.stream().filter(region -> region.name.equals(name)).toList();
            assertThat(own).hasSameSizeAs(steps);
            for (int index = 0; index < steps.size(); index++) {
                TextureAtlasData.Region region = own.get(index);
                Pixels page = Png.read(region.page.textureFile.file().toPath(), Progress.NONE);
                Pixels cut = region.rotate
                        ? page.crop(new Rect(region.left, region.top, region.height, region.width))
                                .turnedClockwise()
                        : page.crop(new Rect(region.left, region.top, region.width, region.height));
                Pose pose = sheet.pose(steps.get(index));
                assertThat(Art.of(cut).pixels()).isEqualTo(pose.pixels());
                Rect place = new Rect(
                                (int) region.offsetX,
                                region.originalHeight - region.height - (int) region.offsetY,
                                region.width,
                                region.height)
                        .moved(
                                -beside.at("/sprites/0/pivot/0").asInt(),
                                -beside.at("/sprites/0/pivot/1").asInt());
                assertThat(pose.frame().art().isBlank() ? Rect.EMPTY : place).isEqualTo(pose.visibleBounds(1));
            }
        }
    }

    /** By the rules of AtlasTexture and SpriteFrames. {@link PlayersOutside} runs Godot itself. */
    @Test
    void theGodotResourceHoldsEachStepsPixelsAndTime() {
        Exports.write(sheet, "godot", folder, Map.of());
        String text = BoundedFiles.text(folder.resolve("sheet.tres"));
        Pixels page = Png.read(folder.resolve("sheet.png"), Progress.NONE);
        JsonNode first = Json.read(folder.resolve("sheet.clips.json")).node().at("/sprites/0");
        JsonNode animations = Json.parseOrMissing(text.substring(text.indexOf("animations = ") + 13)
                .replace("\"name\": &", "\"name\": ")
                .replaceAll("SubResource\\((\"\\w+\")\\)", "$1")
                .getBytes(UTF_8));

        assertThat(animations.findValuesAsText("name"))
                .startsWith(Fixtures.clipNames(sheet).toArray(String[]::new))
                .endsWith("unused");
        for (int i = 0; i < sheet.clips().size(); i++) {
            Clip clip = sheet.clips().get(i);
            JsonNode animation = animations.get(i);
            assertThat(animation.path("loop").asBoolean()).isEqualTo(clip.passes() == null);
            assertThat(animation.findValues("duration"))
                    .extracting(duration -> (int) Math.round(
                            1000 * duration.asDouble() / animation.path("speed").asDouble()))
                    .containsExactly(times(clip));
            Iterator<String> textures = animation.findValuesAsText("texture").iterator();
            for (Step step : Exports.played(clip)) {
                int[] numbers = Pattern.compile("id=\"" + textures.next()
                                + "\"]\n.*\nregion = Rect2\\((.*)\\)\nmargin = Rect2\\((.*)\\)")
                        .matcher(text)
                        .results()
                        .flatMap(found -> Pattern.compile(", ").splitAsStream(found.group(1) + ", " + found.group(2)))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                Art art = Art.cut(
                        page,
                        new Rect(numbers[0], numbers[1], numbers[2], numbers[3]),
                        numbers[4],
                        numbers[5],
                        numbers[2] + numbers[6],
                        numbers[3] + numbers[7]);
                assertThat(art.pixels()).isEqualTo(sheet.pose(step).pixels());
                assertThat(List.of(art.width(), art.height()))
                        .containsExactly(
                                first.at("/size/0").asInt(), first.at("/size/1").asInt());
                assertThat(
                                art.isBlank()
                                        ? Rect.EMPTY
                                        : art.visible()
                                                .moved(
                                                        -first.at("/pivot/0").asInt(),
                                                        -first.at("/pivot/1").asInt()))
                        .isEqualTo(sheet.pose(step).visibleBounds(1));
            }
        }
    }

    private static Integer[] times(Clip clip) {
        return Exports.played(clip).stream()
                .map(step -> (int) (step.ms() / clip.speed()))
                .toArray(Integer[]::new);
    }
}

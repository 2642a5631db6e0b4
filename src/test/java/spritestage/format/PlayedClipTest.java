package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.format.read.EngineData;
import spritestage.format.texturepacker.PixiWriter;
import spritestage.format.write.ExportJob;
import spritestage.format.write.ExportSetting;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The written-out clips that the engines' players walk. */
class PlayedClipTest {
    /** A player that only counts spans down hears what our playback fires, visit by visit. */
    @Property(tries = 300, seed = "18")
    void walkingTheListFiresWhatPlaybackDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Ids ids = new Ids(1);
        List<Frame> frames = IntStream.range(0, 1 + random.nextInt(5))
                .mapToObj(i -> new Frame(ids.frame(), "f" + i, Art.of(Pixels.paint(1, 1, (x, y) -> 0xff000000 | i))))
                .toList();
        List<Step> steps = IntStream.range(0, frames.size())
                .mapToObj(i -> new Step(ids.step(), frames.get(i).id(), 10)
                        .withEvents(Stream.of("a", "b")
                                .filter(name -> random.nextBoolean())
                                .map(name -> new Mark(name, null, random.nextInt(frames.size() - i + 1)))
                                .toList()))
                .toList();
        Clip clip = new Clip(ids.clip(), "clip", steps)
                .withLoop(
                        List.of(LoopMode.values()).get(random.nextInt(LoopMode.values().length)),
                        random.nextBoolean() ? null : 1 + random.nextInt(3))
                .withLoopFrom(random.nextInt(steps.size()));
        Sheet sheet = Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(List.of(clip), ids);
        JsonNode written = Json.parseOrMissing(ExportJob.run(
                                new PixiWriter(),
                                new ExportJob.Request(
                                        sheet,
                                        "s",
                                        SettingValues.NONE.with(ExportSetting.RUNTIME, true),
                                        16,
                                        EngineData.NONE,
                                        ExportJob.Naming.ALONE),
                                Progress.NONE)
                        .files()
                        .get("s.json"))
                .at("/playback/clips/0");

        Playback playback = new Playback(clip);
        Map<Integer, List<String>> ending = new HashMap<>();
        int index = 0;
        for (int visit = 0; visit <= (playback.ends() ? playback.length() : 40); visit++) {
            List<String> heard = new ArrayList<>(ending.getOrDefault(visit, List.of()));
            JsonNode step = written.get("steps").path(index);
            for (JsonNode mark : step.path("marks")) {
                heard.add(mark.get("name").asText());
                ending.computeIfAbsent(visit + mark.path("lasts").asInt(), unused -> new ArrayList<>())
                        .add("end of " + mark.get("name").asText());
            }
            assertThat(heard)
                    .containsExactlyInAnyOrderElementsOf(playback.eventsBetween(visit * 10 - 5, visit * 10).stream()
                            .map(fired -> (fired.ends() ? "end of " : "")
                                    + fired.mark().name())
                            .toList());
            assertThat(step.path("frame").asInt(-1))
                    .isEqualTo(playback.ends() && visit == playback.length() ? -1 : playback.positionOf(visit));
            index = index + 1 < written.get("steps").size()
                    ? index + 1
                    : written.get("loopFrom").asInt(index + 1);
        }
    }
}

package spritestage.format.love;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spritestage.format.runtime.HelperSource;
import spritestage.format.runtime.PlaybackJson;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Writes a Lua module that holds the sheet's data and plays it, as LÖVE has no format of its own. */
public final class LoveWriter implements SheetWriter {
    /** LuaJIT allows a function 65,536 constants, and each table is one. */
    private static final int MOST_TABLES = 60_000;

    @Override
    public String name() {
        return "love";
    }

    @Override
    public String title() {
        return "LÖVE";
    }

    @Override
    public Set<Trait> traits() {
        return Trait.ofPlayer();
    }

    @Override
    public Sharing sharing() {
        return Sharing.DATA_FILE;
    }

    @Override
    public void write(ExportJob job) {
        Atlas atlas = job.pack(UnaryOperator.identity());
        ObjectNode data = Json.object();
        data.set(
                "pages",
                Json.texts(IntStream.range(0, atlas.pages().size())
                        .mapToObj(page -> job.pageName(page, ".png"))
                        .toList()));
        data.setAll(PlaybackJson.of(
                job,
                1,
                i -> picture(
                        atlas.entries().get(i),
                        job.sheet().pivotOf(job.sheet().frames().get(i)))));
        if (tablesIn(data) > MOST_TABLES) {
            throw new UserException(
                    "Written as love, the sheet would have more than the limit of 60,000 frames, steps, marks and shapes in all. Split it into smaller sheets.");
        }
        job.add(
                job.pageName(0, ".lua"),
                HelperSource.text("love.lua").replace("DATA", Lua.of(data)).getBytes(UTF_8));
        job.sidecar().placeFrames(atlas, page -> job.pageName(page, ".png"));
        job.sidecar().keep();
        if (job.stem().contains(".")) {
            job.warn("Lua's require takes the dot in " + Text.quote(job.stem())
                    + " for a folder. Load the module with love.filesystem.load, or choose another name.");
        }
    }

    private static ObjectNode picture(Atlas.Entry entry, Point pivot) {
        Rect area = entry.area();
        return Json.object()
                .put("page", entry.page() + 1)
                .<ObjectNode>set("area", Json.numbers(area.x(), area.y(), area.width(), area.height()))
                .set(
                        "origin",
                        Json.numbers(
                                pivot.x() - entry.trim().x(),
                                pivot.y() - entry.trim().y()));
    }

    private static long tablesIn(JsonNode node) {
        return node.isContainerNode()
                ? 1 + node.valueStream().mapToLong(LoveWriter::tablesIn).sum()
                : 0;
    }
}

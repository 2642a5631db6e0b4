import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import com.badlogic.gdx.utils.ScreenUtils;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.File;
import spritestage.testing.OffscreenGdx;

/** Plays script.json with hero.atlas, and writes answers.json and drawn.png. The script has y down, and libGDX has it up. */
public class Conformance {
    public static void main(String[] arguments) throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode script = mapper.readTree(new File("script.json"));
        int width = script.get("width").asInt(), height = script.get("height").asInt();
        OffscreenGdx.open(width, height);
        ClipSprite.Sheet sheet = new ClipSprite.Sheet(new TextureAtlas("hero.atlas"), Gdx.files.internal("hero.clips.json"));
        SpriteBatch batch = new SpriteBatch();
        ArrayNode answers = mapper.createArrayNode();
        ScreenUtils.clear(Color.BLACK);
        batch.begin();
        for (JsonNode run : script.get("runs")) {
            ClipSprite sprite = new ClipSprite(sheet);
            sprite.x = run.get("x").floatValue();
            sprite.y = height - run.get("y").floatValue();
            sprite.flipX = run.get("flip").asBoolean();
            ObjectNode answer = answers.addObject();
            play(sprite, run, answer.putArray("events"));
            sprite.draw(batch);
            answer.put("clip", sprite.clip());
            for (ClipSprite.Box box : sprite.boxes()) {
                answer.withArrayProperty("boxes").addObject().put("name", box.name).put("x", box.x).put("y", height - box.y - box.height)
                        .put("width", box.width).put("height", box.height).putRawValue("value", raw(box.value));
            }
            for (ClipSprite.Point point : sprite.points()) {
                answer.withArrayProperty("points").addObject().put("name", point.name).put("x", point.x).put("y", height - point.y)
                        .put("angle", -point.angle).put("behind", point.behind);
            }
        }
        batch.end();
        mapper.writeValue(new File("answers.json"), answers);
        PixmapIO.writePNG(Gdx.files.local("drawn.png"), Pixmap.createFromFrameBuffer(0, 0, width, height), 1, true);
    }

    private static void play(ClipSprite sprite, JsonNode run, ArrayNode events) {
        sprite.listener = new ClipSprite.Listener() {
            @Override
            public void mark(String name, JsonValue value) {
                events.addArray().add("mark").add(name).addRawValue(raw(value));
                if (name.equals(run.get("cutOn").asText())) sprite.restart("idle");
            }

            @Override
            public void markEnded(String name, JsonValue value) {
                events.addArray().add("end").add(name).addRawValue(raw(value));
            }

            @Override
            public void finished(String clip) {
                events.addArray().add("finished").add(clip);
            }
        };
        sprite.play(run.get("clip").asText());
        for (int tick = 0; tick < run.get("ticks").asInt(); tick++) {
            if (tick == run.get("cutAt").asInt()) sprite.restart("idle");
            if (sprite.clip().equals("idle")) sprite.play("idle");
            sprite.update((float) (run.get("tickMs").asDouble() / 1000));
        }
    }

    private static RawValue raw(JsonValue value) {
        return new RawValue(value.isString() ? JsonWriter.OutputType.json.quoteValue(value.asString())
                : value.isNull() ? "null" : value.toJson(JsonWriter.OutputType.json));
    }
}

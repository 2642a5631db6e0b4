// Written by SpriteStage. One copy plays every sheet that is exported for libGDX with --runtime.
// Move it to your sources, and add your package's line here.

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.ObjectMap;

/** Plays a sheet's clips, standing on its pivot at x and y. However late an update comes, it loses no mark. */
public class ClipSprite {
    public interface Listener {
        /** A step with a mark has started. */
        void mark(String name, JsonValue value);

        /** A mark that spans steps is over, or its clip was cut short. */
        default void markEnded(String name, JsonValue value) {}

        /** A clip has played to its end. Its next clip, if it has one, follows. */
        default void finished(String clip) {}
    }

    /** An atlas with its NAME.clips.json. Any number of sprites can share one. */
    public static class Sheet {
        final Array<JsonValue> frames = new Array<>();
        final Array<Sprite> pictures = new Array<>();
        final ObjectMap<String, JsonValue> clips = new ObjectMap<>();

        public Sheet(TextureAtlas atlas, FileHandle file) {
            JsonValue playback = new JsonReader().parse(file).get("playback");
            if (playback == null || playback.getInt("version") != 1) {
                throw new IllegalArgumentException("Export " + file + " again with --runtime, and use its ClipSprite.");
            }
            for (JsonValue frame : playback.get("frames")) {
                Sprite picture = atlas.createSprite(frame.getString("name"), frame.getInt("index"));
                JsonValue pivot = frame.get("pivot");
                picture.setOrigin(pivot.getFloat("x"), picture.getHeight() - pivot.getFloat("y"));
                frames.add(frame);
                pictures.add(picture);
            }
            for (JsonValue clip : playback.get("clips")) clips.put(clip.getString("name"), clip);
        }
    }

    /** A box in the world. */
    @SuppressWarnings("serial")
    public static class Box extends Rectangle {
        public String name;
        public JsonValue value;
    }

    /** A point in the world. Its angle is in degrees, anticlockwise from pointing right. */
    @SuppressWarnings("serial")
    public static class Point extends Vector2 {
        public String name;
        public float angle;
        public boolean behind;
    }

    private static class Span {
        JsonValue mark;
        int lasts;
    }

    public float x, y, scale = 1;
    /** Mirrors the picture, the boxes and the points about the pivot. */
    public boolean flipX;
    public Listener listener = (name, value) -> {};

    private final Sheet sheet;
    private final Array<Span> spans = new Array<>();
    private JsonValue clip, step;
    private double elapsedMs;
    private boolean playing, justStarted;

    public ClipSprite(Sheet sheet) {
        this.sheet = sheet;
    }

    /** The clip that is playing, or that played last. */
    public String clip() {
        return clip == null ? null : clip.getString("name");
    }

    /** Starts a clip, unless it is playing already. Its first step's marks fire on the next update. */
    public void play(String name) {
        if (!playing || !name.equals(clip())) restart(name);
    }

    public void restart(String name) {
        if (!sheet.clips.containsKey(name)) throw new IllegalArgumentException("The sheet has no clip named " + name);
        clip = sheet.clips.get(name);
        step = clip.getChild("steps");
        elapsedMs = 0;
        playing = justStarted = true;
        endSpans(true);
    }

    public void update(float seconds) {
        elapsedMs += seconds * 1000.0;
        if (justStarted) fireMarks();
        // The margin makes up for rounding. A listener that calls play() ends the loop.
        while (playing && !justStarted && elapsedMs + 0.01 >= step.getDouble("ms")) {
            elapsedMs -= step.getDouble("ms");
            if (step.next == null && clip.get("loopFrom").isNull()) {
                finish();
            } else {
                step = step.next != null ? step.next : clip.get("steps").get(clip.getInt("loopFrom"));
                fireMarks();
            }
        }
    }

    /** Draws in the batch's colour. */
    public void draw(Batch batch) {
        Sprite picture = sheet.pictures.get(frame());
        picture.setColor(batch.getColor());
        picture.setScale(flipX ? -scale : scale, scale);
        picture.setPosition(x - picture.getOriginX(), y - picture.getOriginY());
        picture.draw(batch);
    }

    /** The boxes that are on. */
    public Array<Box> boxes() {
        Array<Box> boxes = new Array<>();
        for (JsonValue data = sheet.frames.get(frame()).getChild("boxes"); data != null; data = data.next) {
            float left = data.getFloat("x"), width = data.getFloat("width"), height = data.getFloat("height");
            Box box = new Box();
            box.setPosition(x + (flipX ? -left - width : left) * scale, y - (data.getFloat("y") + height) * scale);
            box.setSize(width * scale, height * scale);
            box.name = data.getString("name");
            box.value = data.get("value");
            boxes.add(box);
        }
        return boxes;
    }

    /** The points that are on. */
    public Array<Point> points() {
        Array<Point> points = new Array<>();
        for (JsonValue data = sheet.frames.get(frame()).getChild("points"); data != null; data = data.next) {
            Point point = new Point();
            point.set(x + data.getFloat("x") * (flipX ? -scale : scale), y - data.getFloat("y") * scale);
            point.name = data.getString("name");
            point.angle = flipX ? 180 + data.getFloat("angle") : -data.getFloat("angle");
            point.behind = data.getBoolean("behind");
            points.add(point);
        }
        return points;
    }

    private int frame() {
        return step == null ? 0 : step.getInt("frame");
    }

    private void finish() {
        String ended = clip(), next = clip.getString("next", null);
        double leftOver = elapsedMs;
        playing = false;
        endSpans(true);
        listener.finished(ended);
        if (next == null || playing) return;
        restart(next);
        elapsedMs = leftOver;
        fireMarks();
    }

    private void fireMarks() {
        justStarted = false;
        endSpans(false);
        for (JsonValue mark = step.getChild("marks"); mark != null && !justStarted; mark = mark.next) {
            if (mark.has("lasts")) {
                Span span = new Span();
                span.mark = mark;
                span.lasts = mark.getInt("lasts");
                spans.add(span);
            }
            listener.mark(mark.getString("name"), mark.get("value"));
        }
    }

    private void endSpans(boolean all) {
        if (spans.isEmpty()) return;
        Array<Span> ended = new Array<>();
        for (Span span : spans) {
            if (all || --span.lasts == 0) ended.add(span);
        }
        spans.removeAll(ended, true);
        for (Span span : ended) listener.markEnded(span.mark.getString("name"), span.mark.get("value"));
    }
}

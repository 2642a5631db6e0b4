package samples;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the hero as an Aseprite hash sheet: an untrimmed grid with tags, cel marks and slices. */
final class HeroSheet {
    private static final int COLUMNS = 8;
    private static final Box HURT = new Box(18, 15, 12, 21);
    private static final int PIVOT_X = 24;
    private static final int PIVOT_Y = 36;

    private HeroSheet() {}

    static void write(Path folder) throws IOException {
        List<Hero.Clip> clips = Hero.clips();
        List<Hero.Frame> frames =
                clips.stream().flatMap(clip -> clip.frames().stream()).toList();
        int rows = (frames.size() + COLUMNS - 1) / COLUMNS;
        Picture sheet = Picture.blank(COLUMNS * Hero.SIZE, rows * Hero.SIZE);
        for (int i = 0; i < frames.size(); i++) {
            sheet = sheet.with(frames.get(i).picture(), cell(i).x(), cell(i).y());
        }
        sheet.writePng(folder.resolve("hero.png"));
        Files.writeString(folder.resolve("hero.json"), json(sheet, clips, frames), StandardCharsets.UTF_8);
    }

    private static Box cell(int index) {
        return new Box(index % COLUMNS * Hero.SIZE, index / COLUMNS * Hero.SIZE, Hero.SIZE, Hero.SIZE);
    }

    private static String json(Picture sheet, List<Hero.Clip> clips, List<Hero.Frame> frames) {
        return Json.format(
                """
                {
                  "frames": {
                %s
                  },
                  "meta": {
                    "app": "SpriteStage sample generator",
                    "version": "1",
                    "image": "hero.png",
                    "format": "RGBA8888",
                    "size": { "w": %d, "h": %d },
                    "scale": "1",
                    "frameTags": [
                %s
                    ],
                    "layers": [
                      { "name": "hero", "opacity": 255, "blendMode": "normal", "cels": [
                %s
                      ] }
                    ],
                    "slices": [
                      { "name": "hurt", "color": "#3a96c4ff", "keys": [
                        { "frame": 0, "bounds": %s, "pivot": { "x": %d, "y": %d } }
                      ] },
                      { "name": "hit", "color": "#e03a4cff", "keys": [
                %s
                      ] }
                    ]
                  }
                }
                """,
                Json.members(entries(frames), 4),
                sheet.width(),
                sheet.height(),
                Json.members(tags(clips), 6),
                Json.members(cels(frames), 8),
                HURT.json(),
                PIVOT_X - HURT.x(),
                PIVOT_Y - HURT.y(),
                Json.members(hitKeys(frames), 8));
    }

    private static List<String> entries(List<Hero.Frame> frames) {
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            entries.add(Json.format(
                    """
                    "hero %d.aseprite": {
                      "frame": %s,
                      "rotated": false,
                      "trimmed": false,
                      "spriteSourceSize": %s,
                      "sourceSize": { "w": %d, "h": %d },
                      "duration": %d
                    }
                    """,
                    i,
                    cell(i).json(),
                    cell(0).json(),
                    Hero.SIZE,
                    Hero.SIZE,
                    frames.get(i).millis()));
        }
        return entries;
    }

    private static List<String> tags(List<Hero.Clip> clips) {
        List<String> tags = new ArrayList<>();
        int from = 0;
        for (Hero.Clip clip : clips) {
            int to = from + clip.frames().size() - 1;
            tags.add(Json.format(
                    "{ \"name\": \"%s\", \"from\": %d, \"to\": %d, \"direction\": \"forward\"%s }",
                    clip.name(), from, to, clip.once() ? ", \"repeat\": \"1\"" : ""));
            from = to + 1;
        }
        return tags;
    }

    private static List<String> cels(List<Hero.Frame> frames) {
        List<String> cels = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            String mark = frames.get(i).mark();
            if (!mark.isEmpty()) {
                cels.add(Json.format("{ \"frame\": %d, \"data\": \"%s\" }", i, mark));
            }
        }
        return cels;
    }

    /** A slice key holds until the next one, so each strike is followed by an empty key that hides the slice. */
    private static List<String> hitKeys(List<Hero.Frame> frames) {
        List<String> keys = new ArrayList<>();
        Box held = Box.EMPTY;
        for (int i = 0; i < frames.size(); i++) {
            Box hit = frames.get(i).hit();
            if (!hit.equals(held)) {
                keys.add(Json.format("{ \"frame\": %d, \"bounds\": %s }", i, hit.json()));
                held = hit;
            }
        }
        return keys;
    }
}

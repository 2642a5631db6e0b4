package samples;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An Aseprite hash sheet: an untrimmed grid with tags, cel marks and slices. The hurt box may be empty. */
record AsepriteSheet(String app, String name, List<Clip> clips, Box hurt, int pivotX, int pivotY) {
    private static final int COLUMNS = 8;

    void write(Path folder) throws IOException {
        List<Frame> frames =
                clips.stream().flatMap(clip -> clip.frames().stream()).toList();
        int columns = Math.min(COLUMNS, frames.size());
        int rows = (frames.size() + COLUMNS - 1) / COLUMNS;
        Picture sheet = Picture.blank(columns * cell(0).w(), rows * cell(0).h());
        for (int i = 0; i < frames.size(); i++) {
            sheet = sheet.with(frames.get(i).picture(), cell(i).x(), cell(i).y());
        }
        sheet.writePng(folder.resolve(name + ".png"));
        Files.writeString(folder.resolve(name + ".json"), json(sheet, frames), StandardCharsets.UTF_8);
    }

    private Box cell(int index) {
        Picture first = clips.get(0).frames().get(0).picture();
        return new Box(
                index % COLUMNS * first.width(), index / COLUMNS * first.height(), first.width(), first.height());
    }

    private String json(Picture sheet, List<Frame> frames) {
        return Json.format(
                """
                {
                  "frames": {
                %s
                  },
                  "meta": {
                    "app": "%s",
                    "version": "1",
                    "image": "%s.png",
                    "format": "RGBA8888",
                    "size": { "w": %d, "h": %d },
                    "scale": "1",
                    "frameTags": [
                %s
                    ],
                    "layers": [
                      { "name": "%s", "opacity": 255, "blendMode": "normal", "cels": [
                %s
                      ] }
                    ],
                    "slices": [
                %s
                    ]
                  }
                }
                """,
                Json.members(entries(frames), 4),
                app,
                name,
                sheet.width(),
                sheet.height(),
                Json.members(tags(), 6),
                name,
                Json.members(cels(frames), 8),
                Json.members(slices(frames), 6));
    }

    /** Only a slice can hold a pivot, so a sheet without a hurt box gets one over the whole cell. */
    private List<String> slices(List<Frame> frames) {
        boolean hurts = !hurt.equals(Box.EMPTY);
        Box holder = hurts ? hurt : cell(0);
        String key = Json.format(
                "{ \"frame\": 0, \"bounds\": %s, \"pivot\": { \"x\": %d, \"y\": %d } }",
                holder.json(), pivotX - holder.x(), pivotY - holder.y());
        String pivot = slice(hurts ? "hurt" : "pivot", "#3a96c4ff", List.of(key));
        List<String> hits = hitKeys(frames);
        return hits.isEmpty() ? List.of(pivot) : List.of(pivot, slice("hit", "#e03a4cff", hits));
    }

    private static String slice(String name, String colour, List<String> keys) {
        return Json.format("""
                { "name": "%s", "color": "%s", "keys": [
                %s
                ] }
                """, name, colour, Json.members(keys, 2));
    }

    private List<String> entries(List<Frame> frames) {
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            entries.add(Json.format(
                    """
                    "%s %d.aseprite": {
                      "frame": %s,
                      "rotated": false,
                      "trimmed": false,
                      "spriteSourceSize": %s,
                      "sourceSize": { "w": %d, "h": %d },
                      "duration": %d
                    }
                    """,
                    name,
                    i,
                    cell(i).json(),
                    cell(0).json(),
                    cell(0).w(),
                    cell(0).h(),
                    frames.get(i).millis()));
        }
        return entries;
    }

    private List<String> tags() {
        List<String> tags = new ArrayList<>();
        int from = 0;
        for (Clip clip : clips) {
            int to = from + clip.frames().size() - 1;
            tags.add(Json.format(
                    "{ \"name\": \"%s\", \"from\": %d, \"to\": %d, \"direction\": \"forward\"%s }",
                    clip.name(), from, to, clip.once() ? ", \"repeat\": \"1\"" : ""));
            from = to + 1;
        }
        return tags;
    }

    private static List<String> cels(List<Frame> frames) {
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
    private static List<String> hitKeys(List<Frame> frames) {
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

package samples;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Writes the slime as a TexturePacker hash atlas with Pixi animations: trimmed, rotated and packed on shelves. */
final class SlimeSheet {
    private static final int WIDTH = 128;
    private static final int GAP = 1;

    /** A frame, and the part of its canvas that is kept. */
    private record Sprite(String name, Picture canvas, Box trim) {
        /** Tall frames lie on their side, which keeps the shelves low. */
        boolean rotated() {
            return trim.h() > trim.w();
        }

        Picture stored() {
            Picture kept = canvas.cropped(trim);
            return rotated() ? kept.turnedClockwise() : kept;
        }
    }

    private record Placed(Sprite sprite, int x, int y) {}

    private SlimeSheet() {}

    static void write(Path folder) throws IOException {
        List<Sprite> sprites = new ArrayList<>();
        List<String> animations = new ArrayList<>();
        for (Slime.Animation animation : Slime.animations()) {
            StringJoiner names = new StringJoiner("\", \"", "[\"", "\"]");
            for (int i = 0; i < animation.frames().size(); i++) {
                String name = animation.name() + "_" + i + ".png";
                Picture canvas = animation.frames().get(i);
                sprites.add(new Sprite(name, canvas, canvas.bounds()));
                names.add(name);
            }
            animations.add("\"" + animation.name() + "\": " + names);
        }

        List<Placed> packed = pack(sprites);
        Picture atlas = paint(packed);
        atlas.writePng(folder.resolve("slime.png"));
        Files.writeString(folder.resolve("slime.json"), json(atlas, packed, animations), StandardCharsets.UTF_8);
    }

    /** Fills shelves with the tallest sprites first, and returns the places in name order, as packers list them. */
    private static List<Placed> pack(List<Sprite> sprites) {
        List<Sprite> tallestFirst = new ArrayList<>(sprites);
        tallestFirst.sort(Comparator.comparingInt(sprite -> -sprite.stored().height()));
        List<Placed> packed = new ArrayList<>();
        int x = GAP;
        int y = GAP;
        int nextShelf = GAP;
        for (Sprite sprite : tallestFirst) {
            Picture stored = sprite.stored();
            if (x + stored.width() + GAP > WIDTH) {
                x = GAP;
                y = nextShelf;
            }
            packed.add(new Placed(sprite, x, y));
            x += stored.width() + GAP;
            nextShelf = Math.max(nextShelf, y + stored.height() + GAP);
        }
        packed.sort(Comparator.comparing(placed -> placed.sprite().name()));
        return packed;
    }

    private static Picture paint(List<Placed> packed) {
        int height = 0;
        for (Placed placed : packed) {
            height = Math.max(height, placed.y() + placed.sprite().stored().height() + GAP);
        }
        Picture atlas = Picture.blank(WIDTH, height);
        for (Placed placed : packed) {
            atlas = atlas.with(placed.sprite().stored(), placed.x(), placed.y());
        }
        return atlas;
    }

    private static String json(Picture atlas, List<Placed> packed, List<String> animations) {
        return Json.format(
                """
                {
                  "frames": {
                %s
                  },
                  "animations": {
                %s
                  },
                  "meta": {
                    "app": "SpriteStage sample generator",
                    "version": "1",
                    "image": "slime.png",
                    "format": "RGBA8888",
                    "size": { "w": %d, "h": %d },
                    "scale": "1"
                  }
                }
                """,
                Json.members(packed.stream().map(SlimeSheet::entry).toList(), 4),
                Json.members(animations, 4),
                atlas.width(),
                atlas.height());
    }

    private static String entry(Placed placed) {
        Sprite sprite = placed.sprite();
        // The format gives the upright size even for a frame that is stored turned.
        Box frame =
                new Box(placed.x(), placed.y(), sprite.trim().w(), sprite.trim().h());
        return Json.format(
                """
                "%s": {
                  "frame": %s,
                  "rotated": %b,
                  "trimmed": true,
                  "spriteSourceSize": %s,
                  "sourceSize": { "w": %d, "h": %d },
                  "pivot": { "x": 0.5, "y": %s }
                }
                """,
                sprite.name(),
                frame.json(),
                sprite.rotated(),
                sprite.trim().json(),
                Slime.SIZE,
                Slime.SIZE,
                (double) Slime.GROUND / Slime.SIZE);
    }
}

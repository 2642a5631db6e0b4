package bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.document.Document;
import spritestage.document.edit.Edit;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.format.options.ImportOptions;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Step;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;

/** The seeded art that both sides are given. */
final class Inputs {
    static final int CELL = 64;

    private Inputs() {}

    /** A speckled oval of a few colours that fills its canvas but for a margin. */
    static Pixels figure(int width, int height, int margin, long seed) {
        Random random = new Random(seed);
        int[] colours = random.ints(6).map(colour -> colour | 0xff000000).toArray();
        int[] patches = random.ints(256, 0, colours.length).toArray();
        return Pixels.paint(width, height, (x, y) -> {
            double across = (x + 0.5 - width / 2.0) / (width / 2.0 - margin);
            double down = (y + 0.5 - height / 2.0) / (height / 2.0 - margin);
            return across * across + down * down > 1 ? 0 : colours[patches[x / 3 % 16 + y / 3 % 16 * 16]];
        });
    }

    static List<Pixels> cells(int count, int margin) {
        return IntStream.range(0, count)
                .mapToObj(i -> figure(CELL, CELL, margin, i))
                .toList();
    }

    /** Writes an image and its Aseprite JSON, with a tag for each run of {@code perClip} frames. */
    static Path asepriteJson(Path folder, List<Pixels> cells, int columns, int perClip) {
        int side = cells.get(0).width();
        Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(cells, columns, 0, 0));
        ObjectNode root = Json.object();
        ArrayNode frames = root.putArray("frames");
        ArrayNode tags = root.putObject("meta")
                .put("app", "https://www.aseprite.org/")
                .put("image", "sheet.png")
                .putArray("frameTags");
        for (int i = 0; i < cells.size(); i++) {
            frames.addObject()
                    .put("filename", "sheet " + i + ".aseprite")
                    .put("duration", 100)
                    .putObject("frame")
                    .put("x", i % columns * side)
                    .put("y", i / columns * side)
                    .put("w", side)
                    .put("h", side);
            if (i % perClip == 0) {
                tags.addObject()
                        .put("name", "clip " + i / perClip)
                        .put("from", i)
                        .put("to", Math.min(i + perClip, cells.size()) - 1);
            }
        }
        return Fixtures.write(folder.resolve("sheet.json"), Json.pretty(root));
    }

    /** 4,096 frames that fill a 4096×4096 image, with nothing to trim. */
    static Path largeSheet(Path folder) {
        return asepriteJson(folder, cells(4096, 0), 64, 16);
    }

    static Path aseprite(Path folder, List<Pixels> cells) {
        AseFile file =
                new AseFile(CELL, CELL, 32).layer("art", AseFile.IMAGE, 0).cel(0, 0, 0, cells.get(0));
        cells.stream().skip(1).forEach(cell -> file.nextFrame(100).cel(0, 0, 0, cell));
        return Fixtures.write(folder.resolve("sheet.aseprite"), file.bytes());
    }

    /** A change of a pivot, a time or a mark, by turns. */
    static Edit edit(Document document, int number, Random random) {
        List<Clip> clips = document.sheet().clips();
        Clip clip = clips.get(random.nextInt(clips.size()));
        Step step = clip.steps().get(random.nextInt(clip.steps().size()));
        return switch (number % 3) {
            case 0 -> new PivotEdit.NudgePivot(List.of(step.frame()), new Point(1, 0));
            case 1 -> new TimeEdit.SetTime(clip.id(), Set.of(step.id()), 200 + number);
            default -> new MarkEdit.AddMark(clip.id(), null, Set.of(step.id()), "mark " + number);
        };
    }

    static Opened open(Path file) {
        return Opener.open(file, ImportOptions.DEFAULT, Progress.NONE);
    }
}

package spritestage.format.aseprite.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import spritestage.format.aseprite.Slice;
import spritestage.format.aseprite.Tag;
import spritestage.format.aseprite.Unkept;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** Reads the chunks that hold no pixels: tags and slices. */
final class Annotations {
    private Annotations() {}

    static List<Tag> tags(Chunk chunk) throws DamageException {
        List<Tag> tags = new ArrayList<>();
        int count = chunk.word();
        chunk.skip(8);
        for (int i = 0; i < count; i++) {
            int from = chunk.word();
            int to = chunk.word();
            int direction = chunk.unsignedByte();
            int repeat = chunk.word();
            chunk.skip(10);
            tags.add(new Tag(
                    chunk.string(),
                    from,
                    to,
                    direction == 1 || direction == 3,
                    direction == 2 || direction == 3,
                    repeat));
        }
        return tags;
    }

    static Slice slice(Chunk chunk, Consumer<String> unkept) throws DamageException {
        int count = chunk.count();
        int flags = chunk.dword();
        chunk.skip(4);
        String name = chunk.string();
        if ((flags & 1) != 0) {
            unkept.accept(Unkept.CENTRES);
        }
        List<Slice.Key> keys = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int frame = chunk.count();
            Box bounds = new Box(coordinate(chunk), coordinate(chunk), coordinate(chunk), coordinate(chunk));
            chunk.skip((flags & 1) != 0 ? 16 : 0);
            keys.add(new Slice.Key(
                    frame, bounds, (flags & 2) != 0 ? new Point(coordinate(chunk), coordinate(chunk)) : null));
        }
        return new Slice(name, keys);
    }

    private static int coordinate(Chunk chunk) throws DamageException {
        int value = chunk.dword();
        if (value != value << 8 >> 8) {
            throw chunk.damage();
        }
        return value;
    }
}

package spritestage.format.aseprite.binary;

import java.util.stream.IntStream;

/** The colours that an indexed sprite's pixels can name. It is equal only to itself, which is all that frames need. */
final class Palette {
    static final int SIZE = 256;
    static final Palette BLACK =
            new Palette(IntStream.range(0, SIZE).map(unused -> 0xff000000).toArray());

    private final int[] colours;

    private Palette(int[] colours) {
        this.colours = colours;
    }

    int colour(int index) {
        return colours[index];
    }

    Palette afterChunk(Chunk chunk) throws DamageException {
        int[] changed = colours.clone();
        chunk.skip(4);
        int first = chunk.count();
        int last = chunk.count();
        chunk.skip(8);
        for (int index = first; index <= last && index < SIZE; index++) {
            boolean named = (chunk.word() & 1) != 0;
            changed[index] = Integer.rotateRight(Integer.reverseBytes(chunk.dword()), 8);
            if (named) {
                chunk.string();
            }
        }
        return new Palette(changed);
    }

    /** The oldest chunk has channels from 0 to 63. */
    Palette afterOldChunk(Chunk chunk, boolean sixBit) throws DamageException {
        int[] changed = colours.clone();
        int index = 0;
        for (int packets = chunk.word(); packets > 0; packets--) {
            index += chunk.unsignedByte();
            int count = chunk.unsignedByte();
            for (int left = count == 0 ? SIZE : count; left > 0; left--, index++) {
                int colour = 0xff;
                for (int channel = 0; channel < 3; channel++) {
                    int value = chunk.unsignedByte();
                    colour = colour << 8 | (sixBit ? (value << 2 | value >> 4) & 0xff : value);
                }
                if (index < SIZE) {
                    changed[index] = colour;
                }
            }
        }
        return new Palette(changed);
    }
}

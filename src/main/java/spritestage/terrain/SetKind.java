package spritestage.terrain;

import java.util.List;
import java.util.stream.IntStream;

/** Which tiles a set has. Each is known by the mask of the sides and corners that the upper terrain reaches. */
public enum SetKind {
    /** 47 tiles. A map's cells are painted, and a corner counts only when both sides beside it do. */
    BLOB,
    /** 16 tiles. The points where a map's cells meet are painted. */
    CORNER;

    /** The mask of a tile whose neighbours, or whose corners, are painted as in this one. */
    public int reduced(int painted) {
        return Neighbour.mask(at -> at.isIn(painted)
                && (this == CORNER
                        ? at.isCorner()
                        : !at.isCorner()
                                || (Neighbour.at(at.dx(), 0).isIn(painted)
                                        && Neighbour.at(0, at.dy()).isIn(painted))));
    }

    /** From the tile with no neighbour to the one that is filled. */
    public List<Integer> masks() {
        return IntStream.range(0, 256)
                .map(this::reduced)
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    public int filled() {
        return reduced(0xff);
    }
}

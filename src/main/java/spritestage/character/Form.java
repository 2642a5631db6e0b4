package spritestage.character;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** What a part is: a solid of some shape, or a mark on its parent's surface. */
public sealed interface Form {
    /** The letter in a decal's rows for the part's own colour. */
    char OWN_INK = 'x';

    /** The word for it in a file and in the workshop. */
    enum Kind {
        BOX,
        BALL,
        CONE,
        DOT,
        PAINT
    }

    Kind kind();

    default boolean isSolid() {
        return kind() != Kind.DOT && kind() != Kind.PAINT;
    }

    /** Paint takes its parent's, and rows of pixels are as large as they are drawn. */
    default boolean hasSize() {
        return isSolid() || equals(new Dot(List.of()));
    }

    /** For the right one of a pair. */
    default Form mirrored() {
        return this;
    }

    /** {@code round} is how much is cut off its edges. */
    record Box(double round) implements Form {
        @Override
        public Kind kind() {
            return Kind.BOX;
        }
    }

    record Ball() implements Form {
        @Override
        public Kind kind() {
            return Kind.BALL;
        }
    }

    /** {@code top} is its width at the top, as a share of that at the bottom. At 1 it is a tube. */
    record Cone(double top) implements Form {
        @Override
        public Kind kind() {
            return Kind.CONE;
        }
    }

    /**
     * A patch that keeps its size from every side, as an eye should.
     *
     * @param rows the palette slot of each of its pixels, or nothing where it is clear; with no rows it is one colour all over
     */
    record Dot(List<List<String>> rows) implements Form {
        @Override
        public Kind kind() {
            return Kind.DOT;
        }

        @Override
        public Form mirrored() {
            return new Dot(rows.stream()
                    .map(row -> IntStream.range(0, row.size())
                            .mapToObj(i -> row.get(row.size() - 1 - i))
                            .toList())
                    .toList());
        }
    }

    /** Another colour on a region of its parent, from -1 to 1 along each axis. It fits the parent at any size. */
    record Paint(Triple low, Triple high) implements Form {
        @Override
        public Kind kind() {
            return Kind.PAINT;
        }

        @Override
        public Form mirrored() {
            return new Paint(new Triple(-high.x(), low.y(), low.z()), new Triple(-low.x(), high.y(), high.z()));
        }

        /** A region that reaches an end of an axis goes on past it. */
        boolean covers(Vector3dc place) {
            return IntStream.range(0, 3)
                    .allMatch(axis -> (low.on(axis) <= -1 || place.get(axis) >= low.on(axis))
                            && (high.on(axis) >= 1 || place.get(axis) <= high.on(axis)));
        }
    }
}

package spritestage.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pieces that are still to be placed, grouped by size. A search asks about them millions of times, so they are kept in plain arrays. */
final class Stock {
    private final List<List<Piece>> bySize;
    private final boolean rotation;
    private final double meanArea;

    /** The first {@link #sizes} items of these describe the sizes of which some are left. */
    private final int[] groups;

    private final int[] widths;
    private final int[] heights;
    private final int[] left;
    private final double[] favour;
    private int sizes;

    private final Sides across;
    private final Sides down;

    /** How many of the pieces could take up each length, along one axis of the page. */
    static final class Sides {
        private final int[] counts;
        private int shortest;

        private Sides(int longest) {
            counts = new int[longest + 1];
        }

        int shortest() {
            return shortest;
        }

        boolean has(int length) {
            return length < counts.length && counts[length] > 0;
        }

        private void add(int length, int count) {
            counts[length] += count;
            shortest = Math.min(shortest, length);
        }

        private void findShortest() {
            while (shortest < counts.length - 1 && counts[shortest] == 0) {
                shortest++;
            }
        }
    }

    Stock(List<Piece> pieces, boolean rotation) {
        this.bySize = List.copyOf(pieces.stream()
                .collect(Collectors.groupingBy(
                        piece -> (long) piece.width() << 32 | piece.height(), TreeMap::new, Collectors.toList()))
                .descendingMap()
                .values());
        this.rotation = rotation;
        this.meanArea = pieces.stream().mapToLong(Piece::area).average().orElse(1);
        groups = new int[bySize.size()];
        widths = new int[bySize.size()];
        heights = new int[bySize.size()];
        left = new int[bySize.size()];
        favour = new double[bySize.size()];
        int longest = pieces.stream()
                .mapToInt(piece -> Math.max(piece.width(), piece.height()))
                .max()
                .orElse(0);
        across = new Sides(longest);
        down = rotation ? across : new Sides(longest);
        refill(0.5, () -> 0);
    }

    /**
     * Takes every piece back. Each size is favoured by its area, and by a number from {@code luck}.
     *
     * @param forLength from 0 to 1, how far a piece counts as the square on its longer side, since a long thin one is hard to place late
     */
    void refill(double forLength, DoubleSupplier luck) {
        Arrays.fill(across.counts, 0);
        Arrays.fill(down.counts, 0);
        sizes = bySize.size();
        for (int size = 0; size < sizes; size++) {
            Piece piece = bySize.get(size).get(0);
            groups[size] = size;
            widths[size] = piece.width();
            heights[size] = piece.height();
            left[size] = bySize.get(size).size();
            double side = Math.max(piece.width(), piece.height());
            favour[size] = (piece.area() + forLength * (side * side - piece.area())) / meanArea + luck.getAsDouble();
            across.add(piece.width(), left[size]);
            down.add(piece.height(), left[size]);
        }
        across.findShortest();
        down.findShortest();
    }

    /** The positions of the other sizes may change. */
    Piece take(int size) {
        List<Piece> group = bySize.get(groups[size]);
        Piece piece = group.get(group.size() - left[size]);
        across.add(piece.width(), -1);
        down.add(piece.height(), -1);
        across.findShortest();
        down.findShortest();
        if (--left[size] == 0) {
            sizes--;
            groups[size] = groups[sizes];
            widths[size] = widths[sizes];
            heights[size] = heights[sizes];
            left[size] = left[sizes];
            favour[size] = favour[sizes];
        }
        return piece;
    }

    List<Piece> remaining() {
        return IntStream.range(0, sizes)
                .boxed()
                .flatMap(size -> {
                    List<Piece> group = bySize.get(groups[size]);
                    return group.subList(group.size() - left[size], group.size()).stream();
                })
                .toList();
    }

    int sizes() {
        return sizes;
    }

    int width(int size) {
        return widths[size];
    }

    int height(int size) {
        return heights[size];
    }

    double favour(int size) {
        return favour[size];
    }

    boolean mayRotate() {
        return rotation;
    }

    double meanArea() {
        return meanArea;
    }

    Sides across() {
        return across;
    }

    Sides down() {
        return down;
    }
}

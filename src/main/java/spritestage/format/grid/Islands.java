package spritestage.format.grid;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Finds the sprites of a sheet that is no grid, as groups of touching pixels. */
public final class Islands {
    /** A piece this many times smaller than a typical sprite, such as a spark, belongs to a sprite near it. */
    private static final int SPECK_RATIO = 8;

    private static final int SMALLEST_TILE = 16;
    private static final Comparator<Rect> READING_ORDER =
            Comparator.comparingInt(Rect::y).thenComparingInt(Rect::x);

    private Islands() {}

    /** The sprites' rectangles, in rows from the top and from left to right. */
    public static List<List<Rect>> inRows(Pixels image) {
        // A frame is a rectangle, so pieces whose rectangles overlap have to be one frame.
        List<Rect> sprites = Overlaps.merged(attachSpecks(Overlaps.merged(pieces(image))));
        sprites.sort(READING_ORDER);
        List<List<Rect>> rows = new ArrayList<>();
        int rowBottom = 0;
        for (Rect sprite : sprites) {
            if (rows.isEmpty() || sprite.y() + sprite.height() / 4 >= rowBottom) {
                rows.add(new ArrayList<>());
                rowBottom = sprite.bottom();
            }
            rows.get(rows.size() - 1).add(sprite);
        }
        rows.forEach(row -> row.sort(Comparator.comparingInt(Rect::x)));
        return rows;
    }

    /** Whether no one island is most of the art, as a sprite is beside its shadow or its sword. */
    static boolean areSeveral(Pixels image) {
        try {
            LongSummaryStatistics areas = inRows(image).stream()
                    .flatMap(List::stream)
                    .mapToLong(Rect::area)
                    .summaryStatistics();
            return 3 * areas.getMax() < 2 * areas.getSum();
        } catch (UnfitGridException tooMany) {
            return true;
        }
    }

    /** Floods a row's run at a time, so that the work and the stack follow the pixels. */
    private static List<Rect> pieces(Pixels image) {
        int width = image.width();
        BitSet open = new BitSet();
        IntBuffer colours = image.buffer();
        IntStream.range(0, colours.limit()).filter(i -> colours.get(i) != 0).forEach(open::set);
        List<Rect> pieces = new ArrayList<>();
        Deque<Integer> seeds = new ArrayDeque<>();
        for (int start = open.nextSetBit(0); start >= 0; start = open.nextSetBit(start)) {
            Progress.stopIfCancelled();
            Rect piece = Rect.EMPTY;
            seeds.push(start);
            while (!seeds.isEmpty()) {
                int seed = seeds.pop();
                if (!open.get(seed)) {
                    continue;
                }
                int y = seed / width;
                int left = seed % width;
                int right = left + 1;
                while (left > 0 && open.get(y * width + left - 1)) {
                    left--;
                }
                while (right < width && open.get(y * width + right)) {
                    right++;
                }
                open.clear(y * width + left, y * width + right);
                piece = piece.union(new Rect(left, y, right - left, 1));
                for (int row = y == 0 ? 1 : y - 1; row <= y + 1; row += 2) {
                    int from = row * width + Math.max(0, left - 1);
                    for (int i = from; i < row * width + Math.min(width, right + 1); i++) {
                        if (open.get(i) && (i == from || !open.get(i - 1))) {
                            seeds.push(i);
                        }
                    }
                }
            }
            pieces.add(piece);
            if (pieces.size() > SheetBuilder.MAX_FRAMES) {
                throw new UnfitGridException(
                        "has more islands of pixels than the limit of 65,536 frames. Cut it as a grid.");
            }
        }
        return pieces;
    }

    private static List<Rect> attachSpecks(List<Rect> pieces) {
        // The median by area rather than by count, which a cloud of specks would swing.
        List<Rect> bySize =
                pieces.stream().sorted(Comparator.comparingLong(Rect::area)).toList();
        long half = bySize.stream().mapToLong(Rect::area).sum() / 2;
        long typical = 0;
        for (int i = 0; i < bySize.size() && half >= 0; i++) {
            typical = bySize.get(i).area();
            half -= typical;
        }
        long speckArea = typical / SPECK_RATIO;
        int reach = (int) (Math.sqrt((double) typical) / 4);
        List<Rect> bodies =
                pieces.stream().filter(piece -> piece.area() >= speckArea).toList();
        int side = Math.max(SMALLEST_TILE, reach);
        Map<Rect, List<Integer>> bodiesByTile = new TreeMap<>(READING_ORDER);
        for (int i = 0; i < bodies.size(); i++) {
            for (Rect tile : tilesUnder(bodies.get(i), side)) {
                bodiesByTile.computeIfAbsent(tile, unused -> new ArrayList<>()).add(i);
            }
        }
        List<Rect> sprites = new ArrayList<>(bodies);
        pieces.stream().filter(piece -> piece.area() < speckArea).forEach(speck -> {
            Progress.stopIfCancelled();
            tilesUnder(speck.grown(reach + 1), side).stream()
                    .flatMap(tile -> bodiesByTile.getOrDefault(tile, List.of()).stream())
                    .filter(i -> gap(speck, bodies.get(i)) <= reach)
                    .min(Comparator.comparingInt((Integer i) -> gap(speck, bodies.get(i)))
                            .thenComparingInt(i -> i))
                    .ifPresentOrElse(
                            nearest -> sprites.set(nearest, sprites.get(nearest).union(speck)),
                            () -> sprites.add(speck));
        });
        return sprites;
    }

    /** The squares of a fixed grid that an area touches. */
    private static List<Rect> tilesUnder(Rect area, int side) {
        int left = Math.floorDiv(area.x(), side) * side;
        int top = Math.floorDiv(area.y(), side) * side;
        return new Rect(
                        left,
                        top,
                        (area.right() - left + side - 1) / side * side,
                        (area.bottom() - top + side - 1) / side * side)
                .tiles(side);
    }

    private static int gap(Rect a, Rect b) {
        return Math.max(
                Math.max(a.x() - b.right(), b.x() - a.right()), Math.max(a.y() - b.bottom(), b.y() - a.bottom()));
    }
}

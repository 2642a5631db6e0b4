package spritestage.pixelate;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;

/** Art whose every pixel became a square of whole pixels, with nothing else done to it. It is undone exactly. */
record WholeEnlargement(int factor, int left, int top) {
    /** With fewer edges than this, plain art may have them all on a grid by chance. */
    private static final int LEAST_EDGES = 10;

    /** The largest such enlargement that the picture can be, whatever the backdrop's own pattern is. */
    static Optional<WholeEnlargement> of(Pixels picture, BackdropTones tones) {
        BitSet columns = new BitSet();
        BitSet rows = new BitSet();
        int[] above = new int[picture.width()];
        int[] line = new int[picture.width()];
        IntBuffer all = picture.buffer();
        for (int y = 0; y < picture.height(); y++) {
            Progress.stopIfCancelled();
            all.get(line);
            if (y > 0 && Arrays.equals(line, above)) {
                continue;
            }
            for (int x = 0; x < line.length; x++) {
                if (x > 0 && isEdge(line[x - 1], line[x], tones)) {
                    columns.set(x);
                }
                if (y > 0 && isEdge(above[x], line[x], tones)) {
                    rows.set(y);
                }
            }
            if (commonGap(columns, commonGap(rows, 0)) == 1) {
                return Optional.empty();
            }
            System.arraycopy(line, 0, above, 0, line.length);
        }
        int factor = commonGap(columns, commonGap(rows, 0));
        return columns.cardinality() + rows.cardinality() < LEAST_EDGES || factor > Recipe.MAX_PIXEL_SIZE
                ? Optional.empty()
                : Optional.of(new WholeEnlargement(
                        factor, Math.max(0, columns.nextSetBit(0)), Math.max(0, rows.nextSetBit(0))));
    }

    /** The same grid with finer cells, if some whole number of them make one of these. */
    Optional<WholeEnlargement> withFactor(double finer) {
        return finer == Math.rint(finer) && factor % finer == 0
                ? Optional.of(new WholeEnlargement((int) finer, left, top))
                : Optional.empty();
    }

    /** One pixel for each cell, those that the picture's edge cuts included. */
    Pixels undone(Pixels picture) {
        int cutLeft = Math.floorMod(-left, factor);
        int cutTop = Math.floorMod(-top, factor);
        return Pixels.paint(
                (picture.width() + cutLeft + factor - 1) / factor,
                (picture.height() + cutTop + factor - 1) / factor,
                (x, y) -> picture.at(Math.max(0, x * factor - cutLeft), Math.max(0, y * factor - cutTop)));
    }

    private static boolean isEdge(int a, int b, BackdropTones tones) {
        return a != b && !(tones.isTone(a) && tones.isTone(b));
    }

    /** The greatest divisor of a number and of all the gaps between places. */
    private static int commonGap(BitSet places, int number) {
        int divisor = number;
        int first = places.nextSetBit(0);
        for (int place = first; place >= 0; place = places.nextSetBit(place + 1)) {
            for (int rest = place - first; rest != 0; ) {
                int next = divisor % rest;
                divisor = rest;
                rest = next;
            }
        }
        return divisor;
    }
}

package spritestage.pixelate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixelate.Findings.BackdropKind;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** The outermost pixels of a picture, in order around it, from which its backdrop is guessed. */
final class Border {
    /** The share of the border that a backdrop covers at least. The subject may touch the rest. */
    private static final double COVER = 0.7;

    private static final int CLEAR_ALPHA = 32;
    private static final int MOST_SHADING = 14;
    private static final int MOST_SPREAD = 45;
    private static final int LEAST_SQUARES = 6;
    private static final int LEAST_SQUARE_SIDE = 3;

    private final int[] ring;

    Border(Pixels picture) {
        int right = picture.width() - 1;
        int bottom = picture.height() - 1;
        ring = Stream.of(
                        IntStream.rangeClosed(0, right).map(x -> picture.at(x, 0)),
                        IntStream.rangeClosed(1, bottom).map(y -> picture.at(right, y)),
                        IntStream.rangeClosed(1, right).map(x -> picture.at(right - x, bottom)),
                        IntStream.range(1, bottom).map(y -> picture.at(0, bottom - y)))
                .flatMapToInt(side -> side)
                .toArray();
    }

    BackdropTones tones(Backdrop wanted) {
        Integer colour = wanted.colour();
        if (colour != null) {
            BackdropTones given = new BackdropTones(BackdropKind.FLAT, colour, colour, 0);
            return new BackdropTones(BackdropKind.FLAT, colour, colour, spreadWithin(given, MOST_SPREAD));
        }
        if (Arrays.stream(ring).filter(pixel -> Argb.alpha(pixel) < CLEAR_ALPHA).count() * 50 > ring.length) {
            return BackdropTones.TRANSPARENT;
        }
        return wanted.automatic() ? checkerboard().or(this::flat).orElse(BackdropTones.NONE) : BackdropTones.NONE;
    }

    /** How far from the backdrop most of those pixels are that lie within a limit of it. */
    int spreadWithin(BackdropTones tones, int limit) {
        return most(Arrays.stream(ring)
                .filter(pixel -> pixel != 0)
                .map(tones::distance)
                .filter(distance -> distance <= limit));
    }

    private Optional<BackdropTones> flat() {
        int colour = Colours.median(ring, ring.length) | 0xff000000;
        return measured(new BackdropTones(BackdropKind.FLAT, colour, colour, 0));
    }

    /** Two tones are a checkerboard when they take turns at an even pace, which noise and scenery do not. */
    private Optional<BackdropTones> checkerboard() {
        int[] levels = Arrays.stream(ring).map(Colours::brightness).sorted().toArray();
        int low = levels[levels.length / 4];
        int high = levels[levels.length * 3 / 4];
        int third = (high - low) / 3;
        if (third < 5) {
            return Optional.empty();
        }
        List<Integer> runs = new ArrayList<>();
        boolean inLight = false;
        int start = 0;
        for (int i = 0; i < ring.length; i++) {
            int level = Colours.brightness(ring[i]);
            if (inLight ? level < low + third : level > high - third) {
                runs.add(i - start);
                start = i;
                inLight = !inLight;
            }
        }
        int side = most(runs.stream().mapToInt(run -> run));
        int[] squares = runs.stream()
                .mapToInt(run -> run)
                .filter(run -> Math.abs(run - side) <= Math.max(1, side / 6))
                .toArray();
        if (side < LEAST_SQUARE_SIDE
                || squares.length < LEAST_SQUARES
                || Arrays.stream(squares).sum() < 0.45 * ring.length) {
            return Optional.empty();
        }
        return measured(new BackdropTones(
                BackdropKind.CHECKERBOARD,
                toneOf(level -> level >= high - third),
                toneOf(level -> level <= low + third),
                0));
    }

    private int toneOf(IntPredicate isLevel) {
        int[] pixels = Arrays.stream(ring)
                .filter(pixel -> isLevel.test(Colours.brightness(pixel)))
                .toArray();
        return Colours.median(pixels, pixels.length) | 0xff000000;
    }

    /** The tones with their spread, unless that is more than the border's grain and a little shading explain. */
    private Optional<BackdropTones> measured(BackdropTones tones) {
        int spread = most(Arrays.stream(ring).map(tones::distance));
        int grain = most(IntStream.range(0, ring.length)
                .map(i -> Colours.difference(ring[i], ring[(i + 2) % ring.length])));
        return spread > Math.min(MOST_SPREAD, MOST_SHADING + grain)
                ? Optional.empty()
                : Optional.of(new BackdropTones(tones.kind(), tones.light(), tones.dark(), spread));
    }

    /** The value that most of these are no larger than. */
    private static int most(IntStream values) {
        int[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(int) (sorted.length * COVER)];
    }
}

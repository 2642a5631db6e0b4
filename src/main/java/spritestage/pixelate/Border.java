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
import spritestage.pixels.Rect;

/** The outermost pixels of a picture, in order around it, from which its backdrop is guessed. */
final class Border {
    /** The share of the border that a backdrop covers at least. The subject may touch the rest. */
    private static final double COVER = 0.7;

    private static final int CLEAR_ALPHA = 32;
    private static final int MOST_SHADING = 14;
    private static final int MOST_SPREAD = 45;
    private static final int LEAST_SQUARES = 6;
    private static final int LEAST_SQUARE_SIDE = 3;

    /** Noise makes many runs that are no longer than this. */
    private static final int NOISE_RUN = 6;

    private static final int SIDE_PER_HAIRLINE = 200;
    private static final int WHITE_BRIGHTNESS = 3 * 240;

    private final int[] ring;
    private final int[] corners;

    Border(Pixels picture) {
        this(picture, picture.bounds());
    }

    private Border(Pixels picture, Rect area) {
        int left = area.x();
        int top = area.y();
        int right = area.right() - 1;
        int bottom = area.bottom() - 1;
        ring = Stream.of(
                        IntStream.rangeClosed(left, right).map(x -> picture.at(x, top)),
                        IntStream.rangeClosed(top + 1, bottom).map(y -> picture.at(right, y)),
                        IntStream.range(1, area.width()).map(x -> picture.at(right - x, bottom)),
                        IntStream.range(1, area.height() - 1).map(y -> picture.at(left, bottom - y)))
                .flatMapToInt(side -> side)
                .toArray();
        corners = new int[] {
            picture.at(left, top), picture.at(right, top), picture.at(left, bottom), picture.at(right, bottom)
        };
    }

    /** Without the hairline that a generator or a screenshot may leave between the backdrop and the picture's edge. */
    static Pixels unframed(Pixels picture) {
        int inset = Math.min(picture.width(), picture.height()) / SIDE_PER_HAIRLINE;
        if (inset == 0) {
            return picture;
        }
        Rect inside = picture.bounds().grown(-inset);
        BackdropTones tones = new Border(picture, inside).tones(Backdrop.AUTO);
        int spread = most(Arrays.stream(new Border(picture).ring).map(tones::distance));
        // A subject that is cropped closely covers much of both rings, so the inner one must be nearly all backdrop.
        boolean framed = tones.kind() != BackdropKind.NONE
                && spread > tones.tolerance()
                && new Border(picture, inside).cover(tones) > 0.9;
        boolean drawn = tones.kind() == BackdropKind.TRANSPARENT && FinishedArt.hasFewColours(picture);
        return framed && !drawn ? picture.crop(inside) : picture;
    }

    BackdropTones tones(Backdrop wanted) {
        Integer colour = wanted.colour();
        if (colour != null) {
            return withNoise(BackdropTones.flat(colour));
        }
        if (Arrays.stream(ring).filter(pixel -> Argb.alpha(pixel) < CLEAR_ALPHA).count() * 50 > ring.length) {
            return BackdropTones.TRANSPARENT;
        }
        return wanted.automatic()
                ? checkerboard().or(this::flat).or(this::inCorners).orElse(BackdropTones.NONE)
                : BackdropTones.NONE;
    }

    /** The share of the border that is backdrop. */
    double cover(BackdropTones tones) {
        return (double) Arrays.stream(ring)
                        .filter(pixel -> tones.distance(pixel) <= tones.tolerance())
                        .count()
                / ring.length;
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
        return measured(BackdropTones.flat(colour));
    }

    /** White or a pure colour in three corners, which is all that shows of a backdrop when the subject is cropped closely. */
    private Optional<BackdropTones> inCorners() {
        return Arrays.stream(corners)
                .filter(corner ->
                        Colours.chroma(corner) >= Colours.PURE_CHROMA || Colours.brightness(corner) >= WHITE_BRIGHTNESS)
                .mapToObj(corner -> Arrays.stream(ring)
                        .filter(pixel -> Colours.difference(pixel, corner) <= MOST_SHADING)
                        .toArray())
                .map(alike -> withNoise(BackdropTones.flat(Colours.median(alike, alike.length) | 0xff000000)))
                .filter(tones -> cover(tones) > 0.25
                        && Arrays.stream(corners)
                                        .filter(corner -> tones.distance(corner) <= tones.tolerance())
                                        .count()
                                >= 3)
                .findFirst();
    }

    private BackdropTones withNoise(BackdropTones tones) {
        return tones.withSpread(spreadWithin(tones, MOST_SPREAD));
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
        // Shading also rises and falls a few times around a picture, but it passes slowly through the tones between.
        long between = Arrays.stream(levels)
                .filter(level -> level > low + third && level < high - third)
                .count();
        if (runs.size() < 2 * LEAST_SQUARES && between * 10 > levels.length) {
            return Optional.empty();
        }
        int side = most(runs.stream().mapToInt(run -> run));
        int[] squares = runs.stream()
                .mapToInt(run -> run)
                .filter(run -> Math.abs(run - side) <= Math.max(1, side / 6))
                .toArray();
        if (side < LEAST_SQUARE_SIDE
                || squares.length < LEAST_SQUARES
                || Arrays.stream(squares).sum() < (side > NOISE_RUN ? 0.45 : 0.75) * ring.length) {
            return Optional.empty();
        }
        return measured(new BackdropTones(
                BackdropKind.CHECKERBOARD,
                toneOf(level -> level >= high - third),
                toneOf(level -> level <= low + third),
                0,
                side));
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
                : Optional.of(tones.withSpread(spread));
    }

    /** The value that most of these are no larger than. */
    private static int most(IntStream values) {
        int[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(int) (sorted.length * COVER)];
    }
}

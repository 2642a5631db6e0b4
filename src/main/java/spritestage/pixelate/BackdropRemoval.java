package spritestage.pixelate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Makes a painted backdrop transparent: what the border reaches of it, the gaps that show it, and its specks. */
final class BackdropRemoval {
    /** The share of a gap's rim that has the colours of the subject's outline. */
    private static final double OUTLINED = 0.8;
    /** The share of the subject's box above which a patch is no eye or highlight. */
    private static final double LARGE = 0.03;
    /** How far down the subject its eyes may be. */
    private static final double EYE_LINE = 0.45;

    private static final double SLIGHT_BLEED = 0.1;
    private static final double HEAVY_BLEED = 0.15;
    private static final int OUTLINE_TOLERANCE = 40;
    private static final int MOST_OUTLINE_COLOURS = 64;

    private final Regions regions;
    private final int[] argb;
    private final boolean[] backdrop;
    private final BackdropTones tones;
    private final int tolerance;
    private final double pixelSize;
    private final Set<Message> doubts = new LinkedHashSet<>();

    private BackdropRemoval(Pixels art, BackdropTones tones, int tolerance, double pixelSize) {
        this.regions = new Regions(art.width(), art.height());
        this.argb = new int[art.width() * art.height()];
        this.backdrop = new boolean[argb.length];
        this.tones = tones;
        this.tolerance = tolerance;
        this.pixelSize = pixelSize;
        art.buffer().get(argb);
    }

    /**
     * The art without its backdrop.
     *
     * @param bleed the share of a neighbour's colour that blur may have mixed into a pixel of the backdrop
     * @param pixelSize how many of the picture's pixels make one of this art's
     */
    static CutOut strip(Pixels art, BackdropTones tones, int tolerance, double bleed, double pixelSize) {
        return tones.isPainted()
                ? new BackdropRemoval(art, tones, tolerance, pixelSize).stripped(bleed)
                : new CutOut(art, List.of());
    }

    private CutOut stripped(double bleed) {
        for (int i = 0; i < argb.length; i++) {
            backdrop[i] = tones.distance(argb[i]) <= tolerance;
        }
        if (bleed > 0) {
            markBleed(bleed);
        }
        List<int[]> enclosed = new ArrayList<>();
        for (int[] region : regions.of(i -> backdrop[i])) {
            if (Arrays.stream(region).anyMatch(regions::isOnBorder)) {
                clear(region);
            } else {
                enclosed.add(region);
            }
        }
        if (bleed > 0) {
            regions.of(i -> argb[i] != 0).stream().filter(this::isSpeck).forEach(this::clear);
        }
        clearGaps(enclosed);
        return new CutOut(Pixels.adopt(regions.width(), regions.height(), argb), List.copyOf(doubts));
    }

    /** Slight bleeding comes and goes along an edge, so what looks like it all the way round is a faint outline. */
    private void markBleed(double bleed) {
        if (!tones.isKeyColour() && bleedsAllRound(bleed)) {
            if (bleed <= SLIGHT_BLEED) {
                return;
            }
            doubts.add(Warnings.FAINT_EDGE);
        }
        for (int i = 0; i < argb.length; i++) {
            backdrop[i] = backdrop[i] || isBleed(i, bleed);
        }
    }

    private void clearGaps(List<int[]> enclosed) {
        int[] outline = outlineColours();
        Pixels solid = Pixels.adopt(regions.width(), regions.height(), argb.clone());
        Rect subject = solid.visibleBounds(solid.bounds());
        for (int[] region : enclosed) {
            Progress.stopIfCancelled();
            boolean gap = isGap(region, outline, subject);
            boolean large = count(region, colour -> tones.distance(colour) <= tolerance) >= LARGE * subject.area();
            if (large
                    && !tones.isKeyColour()
                    && !showsSquares(region)
                    && (gap || tones.kind() == Findings.BackdropKind.FLAT)) {
                doubts.add(gap ? Warnings.PATCH_CLEARED : Warnings.PATCH_KEPT);
            }
            if (gap) {
                clear(region);
            }
        }
    }

    private boolean bleedsAllRound(double bleed) {
        int[] edge = regions.rim(IntStream.range(0, argb.length)
                .map(i -> backdrop[i] ? 0 : argb[i])
                .toArray());
        return 2 * Arrays.stream(edge).filter(i -> isBleed(i, bleed)).count() > edge.length;
    }

    private boolean isBleed(int i, double bleed) {
        int distance = tones.distance(argb[i]);
        return (distance <= bleed * 0xff && distance <= bleed * contrastBeside(i))
                || (bleed > HEAVY_BLEED && tones.isShadeOfKey(argb[i]));
    }

    private int contrastBeside(int i) {
        return regions.around(i, 1)
                .map(beside -> tones.distance(argb[beside]))
                .max()
                .orElse(0);
    }

    /** Whether an island is only the backdrop's noise, a little stronger than elsewhere. */
    private boolean isSpeck(int[] island) {
        return island.length <= 4 + argb.length / 2000
                && Arrays.stream(island).allMatch(i -> tones.distance(argb[i]) <= 3 * tolerance);
    }

    /**
     * Whether an enclosed patch of the backdrop's colour is a gap in the subject. White, grey and black are also the colours
     * of eyes, teeth and highlights, so such a patch must be outlined as the subject is, and not be where eyes are.
     */
    private boolean isGap(int[] region, int[] outline, Rect subject) {
        if (tones.isKeyColour()) {
            return count(region, colour -> tones.distance(colour) <= 2 * tolerance) > 0;
        }
        if (2 * count(region, colour -> tones.distance(colour) <= tolerance) < region.length) {
            return false;
        }
        if (showsSquares(region)) {
            return true;
        }
        int top = region[0] / regions.width();
        if (lacksSquares(region)
                || (top < subject.y() + EYE_LINE * subject.height() && region.length < LARGE * subject.area())) {
            return false;
        }
        int[] rim = Arrays.stream(region)
                .flatMap(i -> IntStream.range(0, Regions.SIDES).map(side -> regions.neighbour(i, side)))
                .filter(i -> !backdrop[i])
                .toArray();
        return count(rim, colour -> isAmong(colour, outline)) >= OUTLINED * rim.length;
    }

    private boolean showsSquares(int[] region) {
        return hasDistinctTones()
                && Math.min(countTone(region, tones.light()), countTone(region, tones.dark())) > 1 + region.length / 6;
    }

    /** Whether a patch is wide enough to show several of a checkerboard's squares, and yet has one tone. */
    private boolean lacksSquares(int[] region) {
        return hasDistinctTones()
                && regions.extent(region) > 3 + 2 * tones.square() / pixelSize
                && Math.max(countTone(region, tones.light()), countTone(region, tones.dark())) > 0.9 * region.length;
    }

    private boolean hasDistinctTones() {
        return Colours.difference(tones.light(), tones.dark()) > 2 * tolerance;
    }

    private long countTone(int[] region, int tone) {
        int third = Colours.difference(tones.light(), tones.dark()) / 3;
        return count(region, colour -> Colours.difference(colour, tone) <= third);
    }

    private long count(int[] places, IntPredicate isColour) {
        return Arrays.stream(places).filter(i -> isColour.test(argb[i])).count();
    }

    /** An even sample of the colours along the subject's outer edge. */
    private int[] outlineColours() {
        int[] edge = regions.rim(argb);
        int step = edge.length / MOST_OUTLINE_COLOURS + 1;
        return IntStream.iterate(0, i -> i < edge.length, i -> i + step)
                .map(i -> argb[edge[i]])
                .toArray();
    }

    private static boolean isAmong(int colour, int[] colours) {
        return Arrays.stream(colours).anyMatch(other -> Colours.difference(colour, other) <= OUTLINE_TOLERANCE);
    }

    private void clear(int[] region) {
        for (int i : region) {
            argb[i] = 0;
        }
    }
}

package spritestage.pixelate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;

/** The rim of a cut-out subject, where a smooth edge has mixed it with the backdrop. */
final class Fringe {
    /** How far a colour may be from a true mixture, which JPEG's coarse chroma makes wide. */
    private static final int SLACK = 40;
    /** A smooth edge leaves half of its rim mostly backdrop. A drawn edge has fewer pixels than this that look so. */
    private static final double SOFT = 0.35;

    private static final int MOST_OUTLINE_COLOURS = 16;

    private final Regions regions;
    private final int[] argb;
    private final BackdropTones tones;

    /** The subject's own colour at a pixel, and its share of the colour that is seen there. */
    private record Mixture(int place, int colour, double share) {}

    Fringe(Pixels cutOut, BackdropTones tones) {
        this.regions = new Regions(cutOut.width(), cutOut.height());
        this.argb = new int[cutOut.width() * cutOut.height()];
        this.tones = tones;
        cutOut.buffer().get(argb);
    }

    /** Whether the subject's edge is smooth, and not drawn pixel by pixel. */
    boolean isSoft() {
        List<Mixture> rim = rim(1);
        int[] faint = rim.stream()
                .filter(mixture -> mixture.share < 0.5)
                .mapToInt(mixture -> argb[mixture.place])
                .toArray();
        return faint.length > SOFT * rim.size()
                && Arrays.stream(faint).distinct().count() > MOST_OUTLINE_COLOURS;
    }

    /** The share of the rim that is within this distance of the backdrop's colour. */
    double shareWithin(int distance) {
        return Arrays.stream(regions.rim(argb))
                .map(i -> tones.distance(argb[i]) <= distance ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** What is mostly backdrop is peeled off to a depth, and the rest of the rim gets the subject's own colour. */
    Pixels removed(int depth) {
        for (int layer = 0; layer < depth; layer++) {
            rim(depth).stream().filter(mixture -> mixture.share < 0.5).forEach(mixture -> argb[mixture.place] = 0);
        }
        rim(depth).stream()
                .filter(mixture -> mixture.share < 0.93)
                .forEach(mixture -> argb[mixture.place] = mixture.colour);
        return Pixels.adopt(regions.width(), regions.height(), argb.clone());
    }

    private List<Mixture> rim(int radius) {
        Progress.stopIfCancelled();
        return Arrays.stream(regions.rim(argb))
                .mapToObj(i -> mixtureAt(i, radius))
                .toList();
    }

    /** Of the colours nearby that give this pixel's when mixed with the backdrop, the one that is least like the backdrop. */
    private Mixture mixtureAt(int place, int radius) {
        int seen = argb[place];
        int behind = tones.nearest(seen);
        int distance = Colours.difference(seen, behind);
        return regions.around(place, radius)
                .map(i -> argb[i])
                .filter(own -> own != 0 && Colours.difference(own, behind) > distance)
                .mapToObj(own -> new Mixture(place, own, (double) distance / Colours.difference(own, behind)))
                .filter(mixture ->
                        Colours.difference(seen, Colours.blend(behind, mixture.colour, mixture.share)) <= SLACK)
                .min(Comparator.comparingDouble(Mixture::share))
                .orElse(new Mixture(place, seen, 1));
    }
}

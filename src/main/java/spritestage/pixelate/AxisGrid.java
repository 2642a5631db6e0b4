package spritestage.pixelate;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixelate.Blur.Enlargement;

/**
 * Where the art's cells meet along one axis of the picture.
 *
 * @param error the mean square of what the cells leave unexplained
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the cuts never change.
record AxisGrid(double[] cuts, double pitch, Blur blur, double error) {
    /** The blur of a step that only falls within one pixel. */
    static final double SHARP = 0.2;
    /** Drifting cuts have more freedom than even ones, so they must explain this much more to be believed. */
    private static final double DRIFT_GAIN = 1.1;

    /** The best grid near a pitch, whose cuts lie on the profile's peaks or, for bends, halfway between them. */
    static AxisGrid fit(ScanLines lines, EdgeProfile profile, boolean bends, double roughPitch) {
        double pitch = profile.pitchNear(profile.pitchNear(roughPitch));
        UnaryOperator<double[]> toCuts = peaks -> inside(bends ? halfway(peaks) : peaks, lines.length());
        double[] evenCuts = toCuts.apply(profile.evenPeaks(pitch));
        AxisGrid even = bestBlur(lines, evenCuts, evenCuts.length < 2 ? pitch : evenCuts[1] - evenCuts[0])
                .refined(lines);
        AxisGrid drifting = bestBlur(lines, toCuts.apply(profile.driftingPeaks(pitch)), pitch)
                .refined(lines);
        return drifting.error * DRIFT_GAIN < even.error ? drifting : even;
    }

    /** The error of cuts through the middles of these cells. Only a true grid is much better than that. */
    double shiftedError(ScanLines lines) {
        double[] shifted = halfway(cuts);
        return Math.min(
                lines.error(shifted, blur), lines.error(shifted, new Blur(Enlargement.BLOCKY, pitch, pitch / 3)));
    }

    /** With the blur measured closely on these lines, and the cuts moved to suit. */
    AxisGrid polished(ScanLines lines) {
        return withMeasuredBlur(lines).refined(lines).withMeasuredBlur(lines);
    }

    AxisGrid withMeasuredBlur(ScanLines lines) {
        AxisGrid best = of(lines, cuts, pitch, blur);
        for (Enlargement enlargement : Enlargement.values()) {
            double last = Double.POSITIVE_INFINITY;
            for (double sigma = SHARP; sigma < pitch * 0.6; sigma = sigma * 1.15 + 0.1) {
                AxisGrid tried = of(lines, cuts, pitch, new Blur(enlargement, pitch, sigma));
                best = better(best, tried);
                if (tried.error > 1.1 * last) {
                    break;
                }
                last = Math.min(last, tried.error);
            }
        }
        return best;
    }

    /** Where a cell starts; the cell after the last starts at the length. */
    double start(int cell, int length) {
        return cell == 0 ? 0 : cell > cuts.length ? length : cuts[cell - 1];
    }

    private AxisGrid refined(ScanLines lines) {
        return better(this, of(lines, lines.refined(cuts, blur, pitch), pitch, blur));
    }

    private static AxisGrid bestBlur(ScanLines lines, double[] cuts, double pitch) {
        return Stream.of(
                        new Blur(Enlargement.BLOCKY, pitch, SHARP),
                        new Blur(Enlargement.BLOCKY, pitch, SHARP + pitch / 10),
                        new Blur(Enlargement.BLOCKY, pitch, SHARP + pitch / 4.5),
                        new Blur(Enlargement.BILINEAR, pitch, SHARP),
                        new Blur(Enlargement.BICUBIC, pitch, SHARP))
                .map(blur -> of(lines, cuts, pitch, blur))
                .reduce(AxisGrid::better)
                .orElseThrow();
    }

    private static AxisGrid of(ScanLines lines, double[] cuts, double pitch, Blur blur) {
        double[] ordered = Arrays.stream(cuts).sorted().toArray();
        return new AxisGrid(ordered, pitch, blur, lines.error(ordered, blur));
    }

    private static AxisGrid better(AxisGrid a, AxisGrid b) {
        return b.error < a.error ? b : a;
    }

    private static double[] halfway(double[] places) {
        return IntStream.range(1, places.length)
                .mapToDouble(i -> (places[i - 1] + places[i]) / 2)
                .toArray();
    }

    private static double[] inside(double[] places, int length) {
        return Arrays.stream(places).filter(x -> x > 0.6 && x < length - 0.6).toArray();
    }
}

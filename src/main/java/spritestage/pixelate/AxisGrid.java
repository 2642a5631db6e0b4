package spritestage.pixelate;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the art's cells meet along one axis of the picture.
 *
 * @param even whether the cuts are exactly a pitch apart, as when a program enlarged the art
 * @param error the mean square of what the cells leave unexplained
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the cuts never change.
record AxisGrid(double[] cuts, double pitch, boolean even, Blur blur, double error) {
    /** Drifting cuts have more freedom than even ones, so they must explain this much more to be believed. */
    private static final double DRIFT_GAIN = 1.15;

    /** No smooth enlargement has a blur as narrow as this share of a cell. */
    private static final double SHARPER_THAN_SMOOTH = 0.21;

    private static final int PHASES = 5;

    /** The best grid near a pitch, whose cuts lie on the profile's peaks or, for bends, halfway between them. */
    static AxisGrid fit(ScanLines lines, EdgeProfile profile, boolean bends, double roughPitch) {
        double pitch = profile.pitchNear(profile.pitchNear(roughPitch));
        UnaryOperator<double[]> toCuts = peaks -> inside(bends ? halfway(peaks) : peaks, lines.length());
        double[] evenCuts = toCuts.apply(profile.evenPeaks(pitch));
        AxisGrid even = bestBlur(lines, evenCuts, evenCuts.length < 2 ? pitch : evenCuts[1] - evenCuts[0], true)
                .refined(lines);
        AxisGrid drifting = bestBlur(lines, toCuts.apply(profile.driftingPeaks(pitch)), pitch, false)
                .refined(lines);
        return believed(even.loosened(lines), drifting);
    }

    /** The best grid with this blur and its pitch, wherever it starts. */
    static AxisGrid spaced(ScanLines lines, Blur blur) {
        double pitch = blur.pitch();
        return IntStream.range(0, PHASES)
                .mapToObj(phase -> DoubleStream.iterate(pitch * phase / PHASES, x -> x < lines.length(), x -> x + pitch)
                        .toArray())
                .map(cuts -> of(lines, inside(cuts, lines.length()), pitch, true, blur))
                .reduce(AxisGrid::better)
                .orElseThrow()
                .refined(lines)
                .loosened(lines);
    }

    /** The error of cuts through the middles of these cells. Only a true grid is much better than that. */
    double shiftedError(ScanLines lines) {
        double[] shifted = halfway(cuts);
        return Math.min(
                lines.error(shifted, blur), lines.error(shifted, new Blur(Enlargement.BLOCKY, pitch, pitch / 3)));
    }

    /** With the blur measured closely on these lines, and the cuts moved to suit. */
    AxisGrid polished(ScanLines lines) {
        AxisGrid measured = withMeasuredBlur(lines);
        return even
                ? measured.refined(lines).loosened(lines)
                : believed(measured.moved(lines, true).refined(lines), measured.refined(lines));
    }

    AxisGrid withMeasuredBlur(ScanLines lines) {
        AxisGrid best = of(lines, cuts, pitch, even, blur);
        for (Enlargement enlargement : Enlargement.values()) {
            AxisGrid fitted = of(lines, cuts, pitch, even, new Blur(enlargement, pitch, Blur.SHARP));
            for (double sigma = Blur.SHARP + pitch / 16; sigma < pitch * 0.6; sigma += pitch / 16) {
                AxisGrid tried = fitted.withSigma(sigma, lines);
                if (tried.error > 1.03 * fitted.error) {
                    break;
                }
                fitted = better(fitted, tried);
            }
            for (double change = pitch / 32; change > pitch / 100; change /= 2) {
                double sigma = fitted.blur.sigma();
                fitted = better(fitted, fitted.withSigma(sigma + change, lines));
                if (sigma - change > Blur.SHARP) {
                    fitted = better(fitted, fitted.withSigma(sigma - change, lines));
                }
            }
            best = better(best, fitted);
            if (best.blur.width() < SHARPER_THAN_SMOOTH * pitch) {
                break;
            }
        }
        return best;
    }

    /** Where a cell starts; the cell after the last starts at the length. */
    double start(int cell, int length) {
        return cell == 0 ? 0 : cell > cuts.length ? length : cuts[cell - 1];
    }

    /** The middle of a cell, which for the first and the last may lie outside the picture. */
    double centre(int cell) {
        return cuts.length == 0
                ? pitch / 2
                : cell == 0
                        ? cuts[0] - pitch / 2
                        : cell == cuts.length ? cuts[cell - 1] + pitch / 2 : (cuts[cell - 1] + cuts[cell]) / 2;
    }

    private AxisGrid withSigma(double sigma, ScanLines lines) {
        return of(lines, cuts, pitch, even, new Blur(blur.enlargement(), pitch, sigma));
    }

    /** With each cut free to leave its even place, as those of a blocky enlargement do by up to half a pixel. */
    private AxisGrid loosened(ScanLines lines) {
        return believed(this, new AxisGrid(cuts, pitch, false, blur, error).refined(lines));
    }

    private AxisGrid refined(ScanLines lines) {
        AxisGrid once = better(this, moved(lines, even));
        return once.error == error ? once : better(once, once.moved(lines, even));
    }

    private AxisGrid moved(ScanLines lines, boolean even) {
        ScanLines.Nudged nudged = lines.nudged(cuts, blur, pitch);
        if (!even || cuts.length < 3) {
            return of(lines, nudged.cuts(), pitch, even, blur);
        }
        double[] straight = Vectors.straightened(nudged.cuts(), nudged.certainty());
        double spacing = Math.max(1, straight[1] - straight[0]);
        return of(lines, straight, spacing, true, new Blur(blur.enlargement(), spacing, blur.sigma()));
    }

    private static AxisGrid bestBlur(ScanLines lines, double[] cuts, double pitch, boolean even) {
        return Stream.of(
                        new Blur(Enlargement.BLOCKY, pitch, Blur.SHARP),
                        new Blur(Enlargement.BLOCKY, pitch, Blur.SHARP + pitch / 10),
                        new Blur(Enlargement.BLOCKY, pitch, Blur.SHARP + pitch / 4.5),
                        new Blur(Enlargement.BILINEAR, pitch, Blur.SHARP),
                        new Blur(Enlargement.BICUBIC, pitch, Blur.SHARP),
                        new Blur(Enlargement.LANCZOS, pitch, Blur.SHARP))
                .filter(blur -> even || !blur.enlargement().overshoots())
                .map(blur -> of(lines, cuts, pitch, even, blur))
                .reduce(AxisGrid::better)
                .orElseThrow();
    }

    private static AxisGrid of(ScanLines lines, double[] cuts, double pitch, boolean even, Blur blur) {
        double[] ordered = Arrays.stream(cuts).sorted().toArray();
        return new AxisGrid(ordered, pitch, even, blur, lines.error(ordered, blur));
    }

    private static AxisGrid believed(AxisGrid even, AxisGrid drifting) {
        return drifting.error * DRIFT_GAIN < even.error ? drifting : even;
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

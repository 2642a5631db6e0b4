package spritestage.pixelate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Finds a picture's own pixels: the rhythm of its edges proposes pitches, and how well each explains it decides. */
final class GridSearch {
    private static final double LEAST_PITCH = 2;
    private static final double PITCH_RATIO = 1.035;
    private static final int LEAST_CELLS = 5;
    private static final int PROPOSALS_FROM_STEPS = 5;
    private static final int PROPOSALS_FROM_BENDS = 3;
    private static final int FINALISTS = 2;
    /** How far from a given pitch the picture's own may be. */
    private static final double LEEWAY = 0.04;
    /** A grid of half the pitch explains as much as the true one, so the coarser of two clear grids is preferred. */
    private static final double COARSENESS = 0.3;
    /** A pitch whose rhythm is below this share of the strongest is not tried. */
    private static final double LEAST_RHYTHM = 0.4;
    /** The strength of evidence for a blocky grid, above which smooth enlargements are not tried. */
    private static final double BEYOND_DOUBT = 30;

    private final Rect area;
    private final int extent;
    private final ScanLines rows;
    private final ScanLines columns;
    private final Map<Integer, List<EdgeProfile>> profiles = new HashMap<>();

    private record Proposal(double pitch, boolean bends, double rhythm) {}

    private record Trial(AxisGrid across, AxisGrid down, GridEvidence evidence) {
        double score() {
            return StrictMath.log(evidence.strength()) * StrictMath.pow(across.pitch() + down.pitch(), COARSENESS);
        }

        boolean isNear(double pitch) {
            return Math.abs(across.pitch() / pitch - 1) <= LEEWAY && Math.abs(down.pitch() / pitch - 1) <= LEEWAY;
        }
    }

    GridSearch(Pixels picture, BackdropTones tones, Rect subject) {
        extent = Math.max(subject.width(), subject.height());
        area = subject.grown(4 + extent / 10).intersection(picture.bounds());
        // A checkerboard's squares are a grid too, so they are levelled.
        int middle = Colours.blend(tones.dark(), tones.light(), 0.5);
        IntBinaryOperator colourAt = tones.kind() == Findings.BackdropKind.CHECKERBOARD
                ? (x, y) -> levelled(picture.at(x, y), tones, middle)
                : picture::at;
        int channels = tones.kind() == Findings.BackdropKind.TRANSPARENT ? 4 : 3;
        rows = ScanLines.of(
                (x, y) -> colourAt.applyAsInt(area.x() + x, y), area.width(), subject.y(), subject.bottom(), channels);
        columns = ScanLines.of(
                (y, x) -> colourAt.applyAsInt(x, area.y() + y), area.height(), subject.x(), subject.right(), channels);
    }

    /** The clearest grid, unless the picture is unlikely to have one. */
    Optional<PixelGrid> find() {
        List<Trial> trials = new ArrayList<>(
                proposals(false).limit(PROPOSALS_FROM_STEPS).map(this::trial).toList());
        if (trials.stream()
                .noneMatch(trial -> trial.evidence.strength() > BEYOND_DOUBT
                        && trial.across.blur().enlargement() == Enlargement.BLOCKY)) {
            proposals(true).limit(PROPOSALS_FROM_BENDS).map(this::trial).forEach(trials::add);
        }
        return trials.stream()
                .sorted(Comparator.comparingDouble(Trial::score).reversed())
                .limit(FINALISTS)
                .flatMap(this::squared)
                .max(Comparator.comparingDouble(Trial::score))
                .filter(trial -> trial.evidence.isLikely())
                .map(this::polished);
    }

    /** The clearest grid of about this pitch, unless the picture has none. */
    Optional<PixelGrid> findNear(double pitch) {
        if (pitch < LEAST_PITCH || pitch > extent / 2.0) {
            return Optional.empty();
        }
        Stream<Trial> fitted = Stream.of(false, true).map(bends -> trial(new Proposal(pitch, bends, 0)));
        Stream<Trial> even = Stream.of(Enlargement.values())
                .map(enlargement -> new Blur(enlargement, pitch, Blur.SHARP + pitch / 20))
                .map(blur -> trial(AxisGrid.spaced(rows, blur), AxisGrid.spaced(columns, blur)));
        return Stream.concat(fitted, even)
                .filter(trial -> trial.isNear(pitch) && trial.evidence.isPossible())
                .max(Comparator.comparingDouble(Trial::score))
                .map(this::polished);
    }

    /** The pitches at which the edges repeat more strongly than at those beside them, the strongest first. */
    private Stream<Proposal> proposals(boolean bends) {
        double most = Math.min(Recipe.MAX_PIXEL_SIZE, (double) extent / LEAST_CELLS);
        List<Proposal> all = DoubleStream.iterate(LEAST_PITCH, pitch -> pitch <= most, pitch -> pitch * PITCH_RATIO)
                .mapToObj(pitch -> new Proposal(
                        pitch,
                        bends,
                        profiles(pitch, bends).stream()
                                        .mapToDouble(profile -> profile.rhythm(pitch))
                                        .sum()
                                * trust(pitch)))
                .toList();
        double strongest = all.stream().mapToDouble(Proposal::rhythm).max().orElse(0);
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).rhythm >= LEAST_RHYTHM * strongest)
                .filter(i -> all.subList(Math.max(0, i - 2), Math.min(all.size(), i + 3)).stream()
                        .allMatch(other -> other.rhythm <= all.get(i).rhythm))
                .mapToObj(all::get)
                .sorted(Comparator.comparingDouble(Proposal::rhythm).reversed());
    }

    private Trial trial(Proposal proposal) {
        List<EdgeProfile> edges = profiles(proposal.pitch, proposal.bends);
        return trial(
                AxisGrid.fit(rows, edges.get(0), proposal.bends, proposal.pitch),
                AxisGrid.fit(columns, edges.get(1), proposal.bends, proposal.pitch));
    }

    /** Pixels are nearly always square, so the axis that shows its grid better may correct the other. */
    private Stream<Trial> squared(Trial trial) {
        return trial.evidence.stretch() < 1.005
                ? Stream.of(trial)
                : Stream.of(
                        trial,
                        trial(trial.across, AxisGrid.spaced(columns, trial.across.blur())),
                        trial(AxisGrid.spaced(rows, trial.down.blur()), trial.down));
    }

    private Trial trial(AxisGrid across, AxisGrid down) {
        double pitch = (across.pitch() + down.pitch()) / 2;
        double variance = rows.variance() + columns.variance();
        // Errors too small to see say nothing about which grid is right.
        double slight = 0.5 + 0.002 * variance;
        double shifted = across.shiftedError(rows) + down.shiftedError(columns);
        double error = across.error() + down.error();
        double ratio = (shifted + slight) / (error + slight + 0.03 * shifted);
        // A few large cells can fit by luck, and they leave much of the picture unexplained.
        double unexplained = Math.min(1, error / (variance + 1));
        return new Trial(
                across,
                down,
                new GridEvidence(
                        StrictMath.pow(ratio, (1 - unexplained) * trust(pitch)),
                        Math.max(regularity(across, down, false), regularity(across, down, true)),
                        unexplained,
                        Math.max(across.pitch() / down.pitch(), down.pitch() / across.pitch())));
    }

    private double regularity(AxisGrid across, AxisGrid down, boolean bends) {
        double pitch = (across.pitch() + down.pitch()) / 2;
        List<EdgeProfile> edges = profiles(pitch, bends);
        return (edges.get(0).rhythm(across.pitch()) + edges.get(1).rhythm(down.pitch()))
                / (edges.get(0).rhythmAround(pitch) + edges.get(1).rhythmAround(pitch) + 1e-9);
    }

    /** From 0 to 1, rising with the number of cells across the subject. */
    private double trust(double pitch) {
        double cells = extent / pitch;
        return cells * cells / (cells * cells + LEAST_CELLS * LEAST_CELLS);
    }

    private PixelGrid polished(Trial trial) {
        AxisGrid across = trial.across.polished(rows.channels(0, 3));
        AxisGrid down = trial.down.polished(columns.channels(0, 3));
        return new PixelGrid(
                area,
                across.withMeasuredBlur(rows.channels(0, 1)),
                down.withMeasuredBlur(columns.channels(0, 1)),
                across.withMeasuredBlur(rows.channels(1, 3)),
                down.withMeasuredBlur(columns.channels(1, 3)),
                trial.evidence);
    }

    /** The profiles across and down, measured over about a quarter of a cell. */
    private List<EdgeProfile> profiles(double pitch, boolean bends) {
        int span = Integer.highestOneBit((int) Math.max(1, pitch / 3));
        return profiles.computeIfAbsent(
                bends ? -span : span, key -> List.of(rows.profile(span, bends), columns.profile(span, bends)));
    }

    private static int levelled(int colour, BackdropTones tones, int middle) {
        int distance = tones.distance(colour);
        int tolerance = tones.tolerance();
        return distance >= 2 * tolerance
                ? colour
                : Colours.blend(middle, colour, Math.max(0, (double) distance / tolerance - 1));
    }
}

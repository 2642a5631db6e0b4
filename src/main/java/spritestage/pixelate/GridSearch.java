package spritestage.pixelate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Finds a picture's own pixels: the rhythm of its edges proposes pitches, and how well each explains it decides. */
final class GridSearch {
    private static final double LEAST_PITCH = 2;
    private static final double PITCH_RATIO = 1.035;
    private static final int LEAST_CELLS = 5;
    private static final int PROPOSALS_FROM_STEPS = 5;
    private static final int PROPOSALS_FROM_BENDS = 3;
    /** A grid of half the pitch explains as much as the true one, so the coarser of two clear grids is preferred. */
    private static final double COARSENESS = Double.parseDouble(System.getProperty("co", "0.3"));

    private final Rect area;
    private final int extent;
    private final ScanLines rows;
    private final ScanLines columns;
    private final Map<Integer, List<EdgeProfile>> profiles = new HashMap<>();

    private record Proposal(double pitch, boolean bends, double rhythm) {}

    private record Trial(AxisGrid across, AxisGrid down, double clarity) {
        double score() {
            return StrictMath.log(clarity) * StrictMath.pow(across.pitch() + down.pitch(), COARSENESS);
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

    /** The clearest grid, near the pitch if one is given. It is empty if the subject has no room for one. */
    Optional<PixelGrid> find(@Nullable Double pitch) {
        Stream<Proposal> proposals = pitch == null
                ? Stream.concat(
                        proposals(false).limit(PROPOSALS_FROM_STEPS),
                        proposals(true).limit(PROPOSALS_FROM_BENDS))
                : Stream.of(new Proposal(pitch, false, 0), new Proposal(pitch, true, 0));
        return proposals
                .map(this::trial)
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
        return IntStream.range(0, all.size())
                .filter(i -> all.subList(Math.max(0, i - 2), Math.min(all.size(), i + 3)).stream()
                        .allMatch(other -> other.rhythm <= all.get(i).rhythm))
                .mapToObj(all::get)
                .sorted(Comparator.comparingDouble(Proposal::rhythm).reversed());
    }

    private Trial trial(Proposal proposal) {
        List<EdgeProfile> edges = profiles(proposal.pitch, proposal.bends);
        AxisGrid across = AxisGrid.fit(rows, edges.get(0), proposal.bends, proposal.pitch);
        AxisGrid down = AxisGrid.fit(columns, edges.get(1), proposal.bends, proposal.pitch);
        // Errors too small to see say nothing about which grid is right.
        double slight =
                0.5 + Double.parseDouble(System.getProperty("sl", "0.002")) * (rows.variance() + columns.variance());
        double shifted = across.shiftedError(rows) + down.shiftedError(columns);
        double error = across.error() + down.error();
        double ratio = (shifted + slight) / (error + slight + 0.03 * shifted);
        // A few large cells can fit by luck, and they leave much of the picture unexplained.
        double explained = Math.max(0, 1 - error / (rows.variance() + columns.variance() + 1));
        Trial t =
                new Trial(across, down, StrictMath.pow(ratio, explained * trust((across.pitch() + down.pitch()) / 2)));
        if (Boolean.getBoolean("dbg"))
            System.out.printf(
                    "   %s -> %.2f %.2f %s err %.1f sh %.1f cl %.2f sc %.2f%n",
                    proposal, across.pitch(), down.pitch(), across.blur(), error, shifted, t.clarity, t.score());
        return t;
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
                trial.clarity);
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

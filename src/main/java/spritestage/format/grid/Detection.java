package spritestage.format.grid;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;

/** The grids that an image's pixels and name suggest. */
public final class Detection {
    private static final int OFFERED = 5;

    /** How much of the odds the best guess must hold to pass without a warning. */
    private static final double SURE = 0.9;

    /** What a cell size gains from being that of the sheets which were opened with this one. */
    private static final double SHARED_CELL = 5;

    private final List<Guess> ranked;
    private final boolean doubted;

    /** {@code doubted} is for a doubt that the scores do not show. The guesses are never empty. */
    Detection(List<Guess> guesses, boolean doubted) {
        this.ranked = guesses.stream().sorted(Guess.BEST_FIRST).toList();
        this.doubted = doubted;
    }

    /** Sheets that are opened together mostly have one size of cell, so those that are clear help those that are not. */
    public static List<Detection> sharingEvidence(List<Detection> sheets) {
        Map<GridOptions.CellSize, Double> votes = new LinkedHashMap<>();
        sheets.forEach(sheet -> votes.merge(sheet.best().cellSize(), sheet.vote(), Double::sum));
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(usual -> sheets.stream()
                        .map(sheet -> {
                            // A sheet's own vote is no evidence for it.
                            double others = usual.getValue()
                                    - (sheet.best().cellSize().equals(usual.getKey()) ? sheet.vote() : 0);
                            return sheet.favouring(usual.getKey(), SHARED_CELL * Math.min(1, others));
                        })
                        .toList())
                .orElse(sheets);
    }

    public Grid best() {
        return ranked.get(0).grid();
    }

    /** The best first, and one for each way to divide the image. */
    public List<Grid> guesses() {
        Set<List<Integer>> layouts = new HashSet<>();
        return ranked.stream()
                .filter(guess -> layouts.add(guess.layout()))
                .limit(OFFERED)
                .map(Guess::grid)
                .toList();
    }

    /** Whether the best guess stands well clear of the others. */
    public boolean sure() {
        return !doubted && !ranked.get(0).trimmed() && confidence() >= SURE;
    }

    /** With a grid first that the pixels did not clearly choose. It is sure if they chose it at all. */
    Detection preferring(Grid grid) {
        double lead = grid.equals(best()) ? SHARED_CELL : 0.1;
        return new Detection(
                Stream.concat(Stream.of(new Guess(grid, ranked.get(0).score() + lead, true, false)), ranked.stream())
                        .toList(),
                !grid.equals(best()));
    }

    /** What to tell a person who has not chosen the grid, when the guess may be wrong. */
    public Optional<Message> doubt() {
        if (sure()) {
            return Optional.empty();
        }
        String others = guesses().stream()
                .map(Detection::cell)
                .distinct()
                .skip(1)
                .limit(2)
                .collect(Collectors.joining(" or "));
        return Optional.of(new Message(
                "The grid is a guess: cells of " + cell(best())
                        + (others.isEmpty() ? "" : ", though it may be " + others)
                        + ". If that is wrong, give the cell size, or slice by islands.",
                Remedy.CHOOSE_CUT));
    }

    private Detection favouring(GridOptions.CellSize cell, double by) {
        List<Guess> raised = ranked.stream()
                .map(guess -> guess.grid().cellSize().equals(cell) ? guess.raised(by) : guess)
                .toList();
        return new Detection(
                raised,
                doubted
                        && (by < SHARED_CELL
                                || !Collections.min(raised, Guess.BEST_FIRST)
                                        .grid()
                                        .cellSize()
                                        .equals(cell)));
    }

    /** An image that is not cut says little, since any picture is that. */
    private double vote() {
        return confidence() * (best().count() > 1 ? 1 : 0.25);
    }

    private double confidence() {
        Guess best = ranked.get(0);
        Map<Boolean, Double> odds = ranked.stream()
                .collect(Collectors.partitioningBy(
                        guess -> guess.layout().equals(best.layout()),
                        Collectors.summingDouble(guess -> Math.exp(guess.score() - best.score()))));
        return 1 / (1 + odds.getOrDefault(false, 0.0) / odds.getOrDefault(true, 1.0));
    }

    private static String cell(Grid grid) {
        return Text.size(grid.cellWidth(), grid.cellHeight());
    }
}

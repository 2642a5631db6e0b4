package spritestage.format.grid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.options.Grid;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;

/**
 * The grids that an image's pixels suggest.
 *
 * @param guesses the best first; never empty
 * @param sure whether the best one cuts no art and stands well clear of the next
 */
public record Detection(List<Grid> guesses, boolean sure) {
    public Grid best() {
        return guesses.get(0);
    }

    /** With a grid first that the pixels did not clearly choose. */
    Detection preferring(Grid grid) {
        return new Detection(
                Stream.concat(Stream.of(grid), guesses.stream()).distinct().toList(), grid.equals(best()));
    }

    /** What to tell a person who has not chosen the grid, when the guess may be wrong. */
    Optional<Message> doubt() {
        if (sure) {
            return Optional.empty();
        }
        String others = guesses.stream().skip(1).limit(2).map(Detection::cell).collect(Collectors.joining(" or "));
        return Optional.of(new Message(
                "The grid is a guess: cells of " + cell(best())
                        + (others.isEmpty() ? "" : ", though it may be " + others)
                        + ". If that is wrong, give the cell size, or slice by islands.",
                Remedy.CHOOSE_CUT));
    }

    private static String cell(Grid grid) {
        return Text.size(grid.cellWidth(), grid.cellHeight());
    }
}

package spritestage.format.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

class IslandsTest {
    private static final int INK = 0xff102030;

    @Test
    void eachOfManySpecksJoinsTheFirstOfItsNearestSprites() {
        // Each speck lies midway between two sprites.
        Pixels image = Pixels.paint(
                1800, 1800, (x, y) -> (x % 10 < 7 && y % 10 < 7) || (x % 10 == 8 && y % 10 == 3) ? INK : 0);

        List<List<Rect>> rows = Islands.inRows(image);

        assertThat(rows)
                .hasSize(180)
                .allSatisfy(row -> assertThat(row)
                        .hasSize(180)
                        .allMatch(sprite -> sprite.x() % 10 == 0 && sprite.width() == 9 && sprite.height() == 7));
    }

    @Test
    void aChainInWhichEachMergeBringsAboutTheNextIsOneRectangle() {
        int links = 8000;
        List<Rect> pieces = new ArrayList<>(List.of(new Rect(0, links, 2 * links, 2)));
        IntStream.range(0, links).forEach(i -> pieces.add(new Rect(2 * i, links - 1 - i, 1, 2)));
        List<Rect> apart = IntStream.range(0, 50_000)
                .mapToObj(i -> new Rect(i % 8000 * 2, links + 4 + i / 8000 * 2, 1, 1))
                .toList();
        pieces.addAll(apart);

        assertThat(Set.copyOf(Overlaps.merged(pieces)))
                .isEqualTo(Stream.concat(Stream.of(new Rect(0, 0, 2 * links, links + 2)), apart.stream())
                        .collect(Collectors.toSet()));
    }

    @Test
    void mergingGivesWhatMergingPairByPairDoes() {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            // A long chain beside the others makes the sweeps give way to the search for chains.
            int links = round % 2 * 40;
            List<Rect> pieces = new ArrayList<>(List.of(new Rect(100, 50, 90, 2)));
            IntStream.range(0, links).forEach(i -> pieces.add(new Rect(100 + 2 * i, 49 - i, 1, 2)));
            IntStream.range(0, 120)
                    .forEach(i -> pieces.add(new Rect(
                            random.nextInt(110), random.nextInt(70), 1 + random.nextInt(5), 1 + random.nextInt(5))));

            assertThat(Overlaps.merged(pieces)).containsExactlyInAnyOrderElementsOf(pairByPair(pieces));
        }
    }

    private static List<Rect> pairByPair(List<Rect> pieces) {
        Deque<Rect> waiting = new ArrayDeque<>(pieces);
        List<Rect> apart = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Rect piece = waiting.pop();
            apart.stream()
                    .filter(other -> !other.intersection(piece).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(
                            other -> {
                                apart.remove(other);
                                waiting.push(piece.union(other));
                            },
                            () -> apart.add(piece));
        }
        return apart;
    }
}

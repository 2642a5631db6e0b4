package spritestage.avatar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.format.options.GridOptions;
import spritestage.pixels.Pixels;
import spritestage.testing.Fixtures;

class AvatarPropertiesTest {
    @Property(tries = 60, seed = "16")
    void anyGridWithSomeArtFillsEveryCellFromItsOwnColours(@ForAll long seed) {
        Random random = new Random(seed);
        int columns = 1 + random.nextInt(12);
        int rows = 1 + random.nextInt(9);
        int side = 50 + random.nextInt(3) * 7;
        int drawn = random.nextInt(columns * rows);
        Pixels image = Walkers.sheet(
                columns,
                rows,
                side,
                (x, y) -> y * columns + x != drawn && random.nextInt(4) == 0
                        ? Pixels.EMPTY
                        : Walkers.cell(0, Geometry.ROWS.get(random.nextInt(4)), random.nextInt(3), side));
        GridOptions.ClipLayout clips = List.of(GridOptions.ClipLayout.values()).get(random.nextInt(3));
        Fixtures.inFolder(folder -> {
            ComposedAvatar composed = Walkers.compose(
                    folder,
                    image,
                    GridOptions.cells(side, side).withClips(clips).withCells(random.nextBoolean(), false));

            for (int i = 0; i < 12; i++) {
                assertThat(Walkers.cellOf(composed, i % 3, i / 3).isBlank()).isFalse();
            }
            assertThat(Walkers.colours(composed.avatar().image())).isSubsetOf(Walkers.colours(image));
            assertThat(composed.warnings()).isNotEmpty().doesNotHaveDuplicates();
        });
    }
}

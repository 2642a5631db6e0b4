package spritestage.ui.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Rect;
import spritestage.project.source.ArtRows;

class SheetLayoutTest {
    private static final Rect ART = new Rect(0, 0, 16, 16);

    @Test
    void aGridKeepsItsColumnsInANarrowPanelAndOnlyWhatIsInSightIsListed() {
        SheetLayout layout = SheetLayout.of(List.of(section(0, 10_000, 100)), 200, 300, 0);

        assertThat(layout.cell(99).y()).isEqualTo(layout.cell(0).y());
        assertThat(layout.cell(9_900).x()).isEqualTo(layout.cell(0).x());
        assertThat(layout.width()).isGreaterThan(layout.cell(99).right());
        assertThat(layout.within(layout.cell(5_050))).containsExactly(5_050);
        assertThat(layout.within(new Rect(500, 500, 200, 300)).count()).isBetween(50L, 120L);
    }

    @Test
    void eachSourceStartsBelowTheLastAndTheArrowKeysCrossBetweenThem() {
        SheetLayout layout =
                SheetLayout.of(List.of(section(0, 6, 3), section(6, 4, 2), section(10, 40, 40)), 300, 300, 0);

        assertThat(layout.cell(6).x()).isEqualTo(layout.cell(0).x());
        assertThat(layout.cell(6).y()).isGreaterThan(layout.cell(5).bottom() + SheetLayout.TITLE_HEIGHT);
        assertThat(layout.width()).as("a long strip wraps").isLessThanOrEqualTo(300);
        assertThat(IntStream.of(1, 5, 49).map(position -> layout.inNextRow(position, true)))
                .containsExactly(4, 7, 49);
        assertThat(IntStream.of(1, 7).map(position -> layout.inNextRow(position, false)))
                .containsExactly(1, 4);
    }

    private static SheetSections.Section section(int first, int count, int columns) {
        return new SheetSections.Section("art.png", first, ArtRows.filled(count, columns), ART);
    }
}

package spritestage.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.avatar.Walkers.art;
import static spritestage.avatar.Walkers.cell;
import static spritestage.avatar.Walkers.cellOf;
import static spritestage.avatar.Walkers.compose;
import static spritestage.avatar.Walkers.sheet;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.open.AvatarArt;
import spritestage.format.grid.Presets;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.sheet.Direction;
import spritestage.sheet.Playback;
import spritestage.testing.Fixtures;

class SheetReadingTest {
    private static final int SIDE = 50;
    private static final GridOptions CELLS = GridOptions.cells(SIDE, SIDE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "3, down left right up",
        "3, up right down left",
        "4, down left right up",
        "4, down up left right",
        "4, down up right left",
        "4, up left down right",
        "4, left right up down"
    })
    void rowsAreTurnedToFaceTheRightWayAndTheirOrderIsSaid(int columns, String words) {
        List<Direction> order = GridOptions.parseRowOrder(words);
        Pixels image = sheet(columns, 4, SIDE, (x, y) -> cell(0, order.get(y), Playback.thereAndBack(x, 3), SIDE));

        for (GridOptions grid : List.of(CELLS, CELLS.withClips(GridOptions.ClipLayout.ROWS))) {
            ComposedAvatar composed = compose(folder, image, grid);

            assertWalks(composed, 0);
            assertThat(composed.warnings()).singleElement().satisfies(note -> {
                assertThat(note.text()).contains("rows facing " + Text.list(order));
                assertThat(note.remedy()).isEqualTo(Remedy.ORDER_ROWS);
            });
        }
    }

    @Test
    void columnsThatFaceFourWaysAreReadDownwards() {
        List<Direction> order = GridOptions.parseRowOrder("down up left right");
        ComposedAvatar composed = compose(
                folder, sheet(4, 4, SIDE, (x, y) -> cell(0, order.get(x), Playback.thereAndBack(y, 3), SIDE)), CELLS);

        assertWalks(composed, 0);
        assertThat(composed.warnings()).extracting(Message::remedy).containsExactly(Remedy.ORDER_COLUMNS);
    }

    @Test
    void eightCharactersGiveTheFirstThatIsDrawnOrTheOneThatIsChosen() {
        Pixels image = sheet(
                12,
                8,
                SIDE,
                (x, y) ->
                        x < 3 && y < 4 ? Pixels.EMPTY : cell(x / 3 + y / 4 * 4, Geometry.ROWS.get(y % 4), x % 3, SIDE));

        ComposedAvatar first = compose(folder, image, CELLS);

        assertWalks(first, 1);
        assertThat(first.warnings()).singleElement().satisfies(note -> {
            assertThat(note.text()).contains("RPG Maker", "character 2 of 8");
            assertThat(note.remedy()).isEqualTo(Remedy.CHOOSE_CHARACTER);
        });
        assertWalks(compose(folder, image, CELLS.withCharacter(6)), 5);
        assertWalks(compose(folder, image, CELLS.withRowOrder(Geometry.ROWS)), 1);
    }

    @Test
    void anLpcSheetWalksInItsThirdBlock() {
        Pixels image = sheet(
                13,
                21,
                64,
                (x, y) -> y < 8 || y > 11
                        ? cell(1, Direction.UP, 0, 64)
                        : x < 9
                                ? cell(
                                        0,
                                        Facings.LPC.get(y - 8),
                                        x == 0 ? 1 : Playback.thereAndBack((x - 1) / 2, 3),
                                        64)
                                : Pixels.EMPTY);

        ComposedAvatar composed = compose(folder, image, GridOptions.cells(64, 64));

        assertWalks(composed, 0);
        assertThat(composed.avatar().speedMs()).isEqualTo(200);
        assertThat(composed.warnings()).singleElement().asString().contains("LPC");
    }

    @Test
    void aStripGivesNeitherAnEmptyFrameNorAnotherCharacter() {
        Pixels image = sheet(
                7,
                1,
                SIDE,
                (x, y) -> x == 0 || x == 2 ? Pixels.EMPTY : cell(x > 4 ? x : 0, Direction.RIGHT, x % 3, SIDE));

        ComposedAvatar composed = compose(folder, image, CELLS);

        for (int column = 0; column < 3; column++) {
            assertThat(cellOf(composed, column, 2).pixels())
                    .isIn(art(0, Direction.RIGHT, 0), art(0, Direction.RIGHT, 1));
        }
        assertThat(composed.warnings()).extracting(Message::remedy).containsExactly(Remedy.CHOOSE_PRESET);
    }

    @Test
    void anotherCharactersIdleIsNotTheStandingCell() {
        List<Pixels> frames = List.of(
                cell(3, Direction.DOWN, 1, SIDE), cell(0, Direction.RIGHT, 0, SIDE), cell(0, Direction.RIGHT, 2, SIDE));
        ComposedAvatar composed = AvatarArt.compose(
                Fixtures.open(Fixtures.aseprite(
                        folder, frames, Fixtures.tag("Frog_Idle", 0, 0), Fixtures.tag("Hero_Run", 1, 2))),
                Progress.NONE);

        assertThat(cellOf(composed, 1, 2).pixels()).isIn(art(0, Direction.RIGHT, 0), art(0, Direction.RIGHT, 2));
    }

    @Test
    void theGridDialogSuggestsTheOrderThatTheAvatarReads() {
        Pixels image = sheet(3, 4, SIDE, (x, y) -> cell(0, Facings.RPG_MAKER_2000.get(y), x, SIDE));
        Grid grid = new Grid(SIDE, SIDE, 3, 4);

        assertThat(compose(folder, image, Presets.suggestedFor(image, grid).withCut(grid))
                        .avatar())
                .isEqualTo(compose(folder, image, CELLS).avatar());
    }

    private static void assertWalks(ComposedAvatar composed, int character) {
        for (int row = 0; row < 4; row++) {
            Direction facing = Geometry.ROWS.get(row);
            assertThat(cellOf(composed, 1, row).pixels()).as("%s", facing).isEqualTo(art(character, facing, 1));
            assertThat(List.of(
                            cellOf(composed, 0, row).pixels(),
                            cellOf(composed, 2, row).pixels()))
                    .containsExactlyInAnyOrder(art(character, facing, 0), art(character, facing, 2));
        }
    }
}

package spritestage.avatar;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import spritestage.app.open.AvatarArt;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;
import spritestage.testing.Fixtures;

/** The mushroom sample's twelve cells, to be laid out again in the ways that other people's sheets are. */
final class Walkers {
    private static final Pixels SHEET = Pictures.read(Fixtures.MUSHROOM, Progress.NONE);

    private Walkers() {}

    /** Step 1 stands. Each other character has its colours turned further round, and a square cell of this side. */
    static Pixels cell(int character, Direction facing, int step, int side) {
        Pixels art = art(character, facing, step);
        return art.crop(new Rect((art.width() - side) / 2, art.height() - side, side, side));
    }

    static Pixels art(int character, Direction facing, int step) {
        return Art.cut(SHEET, Geometry.STANDARD.cell(step, Geometry.ROWS.indexOf(facing)))
                .pixels()
                .mapped(colour -> colour == 0 ? 0 : colour ^ (character * 0x1f3d5b & 0xffffff));
    }

    static Pixels sheet(int columns, int rows, int side, BiFunction<Integer, Integer, Pixels> cellAt) {
        int[] image = new int[columns * side * rows * side];
        for (int i = 0; i < columns * rows; i++) {
            cellAt.apply(i % columns, i / columns)
                    .copyInto(image, columns * side, rows * side, i % columns * side, i / columns * side);
        }
        return Pixels.adopt(columns * side, rows * side, image);
    }

    static ComposedAvatar compose(Path folder, Pixels image, GridOptions grid) {
        Path file = Fixtures.write(folder.resolve("sheet.png"), image);
        return AvatarArt.compose(
                AvatarArt.open(List.of(file), ImportOptions.DEFAULT.withGrid(grid), ProgramAccess.NONE, Progress.NONE)
                        .whole(),
                Progress.NONE);
    }

    static Art cellOf(ComposedAvatar composed, int column, int row) {
        return Art.cut(composed.avatar().image(), Geometry.STANDARD.cell(column, row));
    }

    static List<Integer> colours(Pixels image) {
        return IntStream.range(0, image.buffer().limit())
                .mapToObj(image.buffer()::get)
                .distinct()
                .toList();
    }
}

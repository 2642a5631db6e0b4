package spritestage.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.HERO;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.tag;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.app.open.Opener;
import spritestage.document.Document;
import spritestage.document.edit.PivotEdit;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

class ComposedAvatarTest {
    private static final AvatarSettings NATIVE = AvatarSettings.DEFAULT.withLayout(AvatarSettings.Layout.NATIVE);

    @TempDir
    Path folder;

    @Test
    void directionClipsFillTheRowsEnlargedAndAMissingSideIsMirrored() {
        ComposedAvatar composed = composed(aseprite(
                folder,
                pictures(0, 1, 2, 3, 4, 5, 6, 7, 8),
                tag("IdleUp", 0, 0),
                tag("WalkUp", 1, 2),
                tag("front idle", 3, 3),
                tag("walk_south", 4, 5),
                tag("IdleLeft", 6, 6),
                tag("WalkLeft", 7, 8)));
        List<Pixels> left = Stream.of(7, 6, 8).map(ComposedAvatarTest::enlarged).toList();
        assertThat(cells(composed, 0)).containsExactly(enlarged(4), enlarged(3), enlarged(5));
        assertThat(cells(composed, 1)).isEqualTo(left);
        assertThat(cells(composed, 2))
                .isEqualTo(left.stream().map(Pixels::mirrored).toList());
        assertThat(cells(composed, 3)).containsExactly(enlarged(1), enlarged(0), enlarged(2));
        assertThat(composed.warnings()).isEmpty();
    }

    @Test
    void theHerosStridesAreItsFootfallsAndItsLossesAreListed() {
        Sheet sheet = open(HERO).sheet();
        ComposedAvatar composed = ComposedAvatar.of(sheet, AvatarSettings.DEFAULT);
        assertThat(cells(composed, 1))
                .isEqualTo(Stream.of(26, 5, 29)
                        .map(i -> sheet.frames().get(i).art().pixels().enlarged(2))
                        .toList());
        assertThat(composed.avatar().speedMs()).isEqualTo(160);
        assertThat(String.join(" ", composed.leftOut())).contains("attack-down", "\"hit\"", "boxes");
    }

    @Test
    void withNoIdleTheMostUprightStepStands() {
        IntFunction<Pixels> legs = spread -> Pixels.paint(
                16,
                16,
                (x, y) ->
                        (y < 8 ? Math.abs(x - 7.5) < 2 : Math.abs(x - 7.5) <= spread + 0.5) ? 0xff000000 + spread : 0);
        ComposedAvatar composed = composed(
                aseprite(folder, Stream.of(3, 6, 0, 2, 5, 1).map(legs::apply).toList(), tag("walk-right", 0, 5)));
        assertThat(cells(composed, 2))
                .isEqualTo(Stream.of(6, 0, 5)
                        .map(spread -> Art.of(legs.apply(spread)).pixels().enlarged(3))
                        .toList());
    }

    @Test
    void aSheetWithNoDirectionsStillBakesWithWarnings() {
        ComposedAvatar composed =
                composed(edit(aseprite(folder, pictures(0, 1), tag("back", 1, 1), tag("walk", 0, 0)), ":100", ":10"));
        assertThat(Message.texts(composed.warnings()))
                .hasSize(2)
                .anyMatch(warning -> warning.contains("every direction shows \"walk\""))
                .anyMatch(warning -> warning.contains("a waddle was added"));
        assertThat(cells(composed, 0).get(1)).isEqualTo(enlarged(0));
    }

    @Test
    void aWalkThatIsTooFastForTheRecordIsSlowedWithANotice() {
        ComposedAvatar composed = composed(edit(aseprite(folder, pictures(0, 1), tag("walk", 0, 1)), ":100", ":10"));

        assertThat(composed.avatar().speedMs()).isEqualTo(50);
        assertThat(Message.texts(composed.warnings())).anyMatch(warning -> warning.contains("plays at 50 ms"));
    }

    @Test
    void largeArtIsShrunkAndBarelyLargeArtIsCropped() {
        IntFunction<String> warnings =
                height -> composed(aseprite(folder, List.of(Pixels.paint(10, height, (x, y) -> Argb.of(255, x, y, 0)))))
                        .warnings()
                        .toString();

        assertThat(warnings.apply(120)).contains("shrunk to 40%").doesNotContain("cropped");
        assertThat(warnings.apply(50)).contains("cropped").doesNotContain("shrunk");
    }

    @ParameterizedTest
    @EnumSource(
            value = GridOptions.ClipLayout.class,
            names = {"ALL", "ROWS", "RPG_ACTOR"})
    void aStandardSheetGoesThroughUntilAPivotIsEdited(GridOptions.ClipLayout clips) {
        Pixels image = Pixels.paint(
                144, 192, (x, y) -> x % 48 > 20 && x % 48 < 30 && y % 48 > 9 && y % 48 < 20 ? Argb.of(y, x, y, 7) : 0);
        Document document = Opener.open(
                        write(folder.resolve("a.png"), image),
                        ImportOptions.DEFAULT.withGrid(GridOptions.cells(48, 48).withClips(clips)),
                        Progress.NONE)
                .document();
        assertThat(ComposedAvatar.of(document.sheet(), AvatarSettings.DEFAULT)
                        .avatar()
                        .image())
                .isEqualTo(image);
        assertThat(ComposedAvatar.of(document.sheet(), NATIVE).avatar().image()).isEqualTo(image);

        Sheet edited = new PivotEdit.NudgePivot(
                        List.of(document.sheet().frames().get(0).id()), new Point(3, 0))
                .applyTo(document)
                .sheet();
        assertThat(ComposedAvatar.of(edited, AvatarSettings.DEFAULT).avatar().image())
                .isEqualTo(Pixels.paint(144, 192, (x, y) -> image.at(x < 48 && y < 48 ? x + 3 : x, y)));
    }

    @Test
    void nativeKeepsTheCellsAndEveryStep() {
        Sheet sheet = open(HERO).sheet();
        Avatar avatar = ComposedAvatar.of(sheet, NATIVE).avatar();
        assertThat(avatar.geometry()).isEqualTo(new Geometry(6, 4, 48, 48));
        assertThat(avatar.image()).isEqualTo(grid(canvases(sheet).subList(20, 44), 6, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "16,4,256,512,",
        "4,16,512,256,",
        "17,1,8,8,16 columns by 1 row",
        "1,17,8,8,1 column by 16 rows",
        "13,5,8,8,12 columns by 5 rows",
        "1,1,513,8,512×8",
        "9,1,500,8,8 columns by 1 row"
    })
    void eachLimitOfTheGeometryNamesTheNearestThatFits(int columns, int rows, int width, int height, String nearest) {
        Sheet sheet = read(
                        write(
                                folder.resolve("a.png"),
                                Pixels.paint(columns * width, rows * height, (x, y) -> 0x80000000)),
                        ImportOptions.DEFAULT.withGrid(GridOptions.cells(width, height)))
                .sheet();
        if (nearest == null) {
            assertThat(ComposedAvatar.of(sheet, NATIVE).avatar().geometry())
                    .isEqualTo(new Geometry(columns, rows, width, height));
        } else {
            assertThatThrownBy(() -> ComposedAvatar.of(sheet, NATIVE))
                    .hasMessageContainingAll("the record allows", nearest);
        }
    }

    @Test
    void anImageOfMoreThanTenMegabytesIsRefused() {
        Random random = new Random(1);
        Sheet sheet = read(
                        write(folder.resolve("a.png"), Pixels.paint(2048, 1536, (x, y) -> random.nextInt())),
                        ImportOptions.DEFAULT.withGrid(GridOptions.cells(512, 512)))
                .sheet();
        assertThatThrownBy(() -> ComposedAvatar.of(sheet, NATIVE)).hasMessageContaining("10,000,000");
    }

    @Test
    void aNameIsLimitedInBytesAndInGraphemes() {
        Lexicon.checkName("é".repeat(50));
        Lexicon.checkName("👨‍👩‍👧‍👦" + "a".repeat(49));
        assertThatThrownBy(() -> Lexicon.checkName("跳".repeat(34))).hasMessageContainingAll("102 bytes", "100");
        assertThatThrownBy(() -> Lexicon.checkName("a".repeat(51))).hasMessageContainingAll("51 characters", "50");
    }

    private static ComposedAvatar composed(Path file) {
        return ComposedAvatar.of(open(file).sheet(), AvatarSettings.DEFAULT);
    }

    private static Pixels enlarged(int number) {
        return Art.of(picture(number)).pixels().enlarged(8);
    }

    private static List<Pixels> cells(ComposedAvatar composed, int row) {
        return IntStream.range(0, 3)
                .mapToObj(column -> Art.cut(composed.avatar().image(), Geometry.STANDARD.cell(column, row))
                        .pixels())
                .toList();
    }
}

package spritestage.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.avatar.Walkers.colours;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.open.AvatarArt;
import spritestage.document.Document;
import spritestage.document.edit.PivotEdit;
import spritestage.format.options.GridOptions;
import spritestage.io.json.Json;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Silhouette;
import spritestage.testing.Fixtures;

class FittingTest {
    private static final int BODY = 0xff3050c0;
    private static final int SPEAR = 0xffc0a030;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"8,200", "6,150", "4,100", "1,200"})
    void aWalkKeepsItsPace(int steps, int ms) {
        Path file = Fixtures.aseprite(
                folder,
                Fixtures.pictures(IntStream.range(0, steps).toArray()),
                Fixtures.tag("walk-down", 0, steps - 1));

        assertThat(AvatarArt.compose(Fixtures.open(file), Progress.NONE)
                        .avatar()
                        .speedMs())
                .isEqualTo(ms);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7})
    void enlargedArtGivesTheAvatarOfTheOriginal(int factor) {
        Pixels small =
                Fixtures.open(Fixtures.HERO).sheet().frames().get(0).art().canvas();

        ComposedAvatar enlarged = still(small.enlarged(factor), AvatarSettings.DEFAULT);

        assertThat(enlarged.avatar())
                .isEqualTo(still(small, AvatarSettings.DEFAULT).avatar());
        assertThat(enlarged.warnings().toString()).doesNotContain("shrunk");
    }

    @Test
    void artThatMustShrinkGainsNoColour() {
        Pixels art = Walkers.art(0, Direction.DOWN, 1);
        Pixels large = Pixels.paint(130, 130, (x, y) -> art.at(x * 10 / 27, y * 10 / 27));

        ComposedAvatar composed = still(large, AvatarSettings.DEFAULT);

        assertThat(colours(composed.avatar().image()))
                .isSubsetOf(colours(large))
                .hasSizeGreaterThan(5);
        assertThat(composed.warnings()).extracting(Message::remedy).contains(Remedy.KEEP_OWN_SIZE);
    }

    @Test
    void theBodyStaysInTheMiddleWhenItTurnsThoughItHoldsASpearAndIsOffItsPivot() {
        Pixels spearman = Pixels.paint(
                80, 40, (x, y) -> x >= 3 && x < 13 && y >= 12 ? BODY : x >= 13 && x < 30 && y == 21 ? SPEAR : 0);

        ComposedAvatar composed = still(spearman, AvatarSettings.DEFAULT);

        for (int row = 0; row < 4; row++) {
            Pixels body = Walkers.cellOf(composed, 1, row).canvas().keyed(SPEAR);
            assertThat(body.visibleBounds(body.bounds())).isEqualTo(new Rect(19, 20, 10, 28));
        }
    }

    @Test
    void feetIgnoreASpearAndATail() {
        IntBinaryOperator figure =
                (x, y) -> x >= 20 && x < 32 && y >= 6 && y < 30 && (y < 24 || x < 23 || x >= 29) ? BODY : 0;
        Pixels armed = Pixels.paint(48, 36, (x, y) -> {
            boolean spear = x == 36 || (y == 15 && x >= 32 && x < 36);
            boolean tail = (x >= 4 && x < 18 && y >= 28 && y < 30) || (x >= 17 && x < 20 && y == 47 - x - 2);
            return spear || tail ? SPEAR : figure.applyAsInt(x, y);
        });

        assertThat(Silhouette.feet(Art.of(armed))).contains(new Point(26, 30));
    }

    @ParameterizedTest
    @CsvSource({"1,0", "-1,0", "0,1", "0,-1"})
    void movingOnePivotByAPixelKeepsTheScaleAndCropsNothing(int dx, int dy) {
        Document hero = Fixtures.open(Fixtures.HERO);
        ComposedAvatar before = AvatarArt.compose(hero, Progress.NONE);
        List<FrameId> walk = hero.sheet().clipNamed("walk-down").orElseThrow().frames();

        ComposedAvatar after =
                AvatarArt.compose(new PivotEdit.NudgePivot(walk, new Point(dx, dy)).applyTo(hero), Progress.NONE);

        assertThat(after.warnings()).isEmpty();
        for (int row = 0; row < 4; row++) {
            assertThat(Walkers.cellOf(after, 1, row).pixels())
                    .isEqualTo(Walkers.cellOf(before, 1, row).pixels());
        }
    }

    @ParameterizedTest
    @CsvSource({"WADDLE,3", "BOB,2", "NONE,1"})
    void aStillMovesUnlessThatIsSwitchedOff(StillMotion motion, int pictures) {
        Pixels art = Walkers.art(0, Direction.DOWN, 1);

        ComposedAvatar composed = still(art, AvatarSettings.DEFAULT.withMotion(motion));

        assertThat(IntStream.range(0, 3)
                        .mapToObj(column -> Walkers.cellOf(composed, column, 0))
                        .distinct())
                .hasSize(pictures);
        assertThat(Walkers.cellOf(composed, 1, 0).pixels()).isEqualTo(art);
        assertThat(composed.warnings())
                .extracting(Message::remedy)
                .isEqualTo(motion == StillMotion.NONE ? List.of() : List.of(Remedy.KEEP_STILL));
    }

    @Test
    void aCharactersNameIsTheRecordsOnlyOnAFirstPublish() {
        ComposedAvatar composed =
                AvatarArt.compose(Fixtures.open(Path.of("sample-sheets/characters/fox.skin.yaml")), Progress.NONE);
        ObjectNode old = Json.object().put("name", "Old");

        assertThat(SpriteRecord.first(composed, Instant.now()).path("name").asText())
                .isEqualTo("fox");
        assertThat(SpriteRecord.over(old, composed, null, Map.of(), false, Instant.now())
                        .path("name")
                        .asText())
                .isEqualTo("Old");
    }

    @Test
    void aPictureLosesItsBackdropAndItsEnlargement() {
        Pixels art = Walkers.art(0, Direction.DOWN, 1);
        Pixels picture = art.crop(art.bounds().grown(6))
                .enlarged(9)
                .mapped(colour -> colour == 0 ? 0xff00ff00 : colour | 0xff000000);

        ComposedAvatar composed = Walkers.compose(folder, picture, GridOptions.DEFAULT);

        assertThat(Walkers.cellOf(composed, 1, 0).pixels())
                .isEqualTo(art.mapped(colour -> colour == 0 ? 0 : colour | 0xff000000));
    }

    private ComposedAvatar still(Pixels art, AvatarSettings settings) {
        return ComposedAvatar.of(
                Fixtures.open(Fixtures.aseprite(folder, List.of(art))).sheet(), settings);
    }
}

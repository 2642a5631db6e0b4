package spritestage.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.avatar.AvatarSettings.Cell;
import spritestage.avatar.AvatarSettings.Slot;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

class CompositionTest {
    private static final Slot SLOT = new Slot(2, 1);

    @ParameterizedTest
    @ValueSource(strings = {"sample-sheets/hero.json", "sample-sheets/mushroom.png"})
    void aCellTakesAFrameAMirrorAndANudgeAndTheOthersStay(String sample) {
        Sheet sheet = Fixtures.open(Path.of(sample)).sheet();
        Frame frame = sheet.frames().get(1);
        Pixels plain = image(sheet, AvatarSettings.DEFAULT);
        int scale = sample.contains("hero") ? 2 : 1;

        AvatarSettings replaced = AvatarSettings.DEFAULT.withCell(SLOT, cell -> Cell.showing(frame.id()));
        Art put = cell(image(sheet, replaced));
        Art mirrored = cell(image(sheet, replaced.withCell(SLOT, Cell::mirrored)));
        Pixels nudgedImage = image(sheet, replaced.withCell(SLOT, cell -> cell.nudged(1, -1)));

        assertThat(put.pixels()).isEqualTo(frame.art().pixels().enlarged(scale));
        assertThat(mirrored.canvas()).isEqualTo(put.canvas().mirrored());
        assertThat(cell(nudgedImage).canvas()).isEqualTo(put.canvas().crop(new Rect(-1, 1, 48, 48)));
        Rect others = new Rect(0, 0, 96, 192);
        assertThat(nudgedImage.crop(others)).isEqualTo(plain.crop(others));
    }

    @Test
    void aChosenScaleIsUsedAndWhatItCropsIsSaid() {
        Sheet hero = Fixtures.open(Fixtures.HERO).sheet();
        Pixels small = cell(image(hero, AvatarSettings.DEFAULT.withScale(1))).pixels();
        assertThat(cell(image(hero, AvatarSettings.DEFAULT)).pixels()).isEqualTo(small.enlarged(2));
        assertThat(ComposedAvatar.of(hero, AvatarSettings.DEFAULT.withScale(4)).warnings())
                .singleElement()
                .asString()
                .contains("cropped");

        AvatarSettings own = AvatarSettings.DEFAULT.withLayout(AvatarSettings.Layout.NATIVE);
        assertThat(image(hero, own.withScale(3))).isEqualTo(image(hero, own).enlarged(3));
        assertThatThrownBy(() -> ComposedAvatar.of(hero, own.withScale(11))).hasMessageContaining("512 pixels a side");
    }

    @Test
    void aFrameThatHasGoneLeavesItsCellToTheClipsWithAWarning() {
        Sheet hero = Fixtures.open(Fixtures.HERO).sheet();
        ComposedAvatar composed =
                ComposedAvatar.of(hero, AvatarSettings.DEFAULT.withCell(SLOT, cell -> Cell.showing(new FrameId(9999))));
        assertThat(composed.avatar().image()).isEqualTo(image(hero, AvatarSettings.DEFAULT));
        assertThat(composed.warnings()).singleElement().asString().contains("cell 3 of the left row");
    }

    @Test
    void theBlobsSizeAndTypeAreCheckedOnBothSidesOfTheLimit() {
        ObjectNode record = SpriteRecord.first(
                ComposedAvatar.of(Fixtures.open(Fixtures.HERO).sheet(), AvatarSettings.DEFAULT), Instant.now());
        ObjectNode blob = record.withObjectProperty("spriteSheet").put("size", 10_000_000);
        assertThatCode(() -> Lexicon.check(record)).doesNotThrowAnyException();
        blob.put("size", 10_000_001);
        assertThatThrownBy(() -> Lexicon.check(record)).hasMessageContaining("10,000,001 bytes");
        blob.put("size", 1).put("mimeType", "image/gif");
        assertThatThrownBy(() -> Lexicon.check(record)).hasMessageContaining("not a PNG");
    }

    private static Pixels image(Sheet sheet, AvatarSettings settings) {
        return ComposedAvatar.of(sheet, settings).avatar().image();
    }

    private static Art cell(Pixels image) {
        return Art.cut(image, Geometry.STANDARD.cell(SLOT.column(), SLOT.row()));
    }
}

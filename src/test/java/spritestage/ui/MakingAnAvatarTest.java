package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.avatar.Geometry;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Artist;
import spritestage.testing.Fixtures;
import spritestage.testing.PictureFiles;
import spritestage.testing.Waiting;

class MakingAnAvatarTest {
    @TempDir
    Path folder;

    @Test
    void aDroppedJpegIsPublishedInFiveClicksAndCanBeRemoved() {
        Artist artist = new Artist(folder.resolve("home"));
        try (Editor editor = new Editor(artist.home)) {
            editor.drop(List.of(jpeg()));
            editor.awaitText("#picture-summary", "colours");
            editor.click("Import").click("#open-publish");
            Node handle = editor.find("#account");
            Waiting.until("the handle has the keyboard", () -> Editor.read(handle::isFocused));
            assertThat(Stream.of("#cells", "#layout", "#avatarSource", ".meter", "#password"))
                    .noneMatch(editor::has);
            editor.findAccount(artist.user)
                    .type("#password", artist.user.appPassword())
                    .click("#publish");
            editor.awaitText("#address", artist.user.did());

            Pixels image = Png.decode("The avatar", artist.pds.image(artist.user));
            assertThat(image.at(0, 0)).isZero();
            assertThat(image.crop(Geometry.STANDARD.cell(0, 0))).isNotEqualTo(image.crop(Geometry.STANDARD.cell(1, 0)));
            editor.click("Copy the Address");
            assertThat(Editor.read(() -> Clipboard.getSystemClipboard().getString()))
                    .isEqualTo("at://" + artist.user.did() + "/actor.rpg.sprite/self");

            editor.click("Done").click("#open-publish").click("None").awaitText("#changes", "The picture changes.");
            assertThat(editor.text("#changes")).doesNotContain("baf", "spriteSheet");
            editor.type("#password", artist.user.appPassword())
                    .click("#remove-avatar")
                    .click("Remove Avatar");
            editor.awaitText("#placeholder", "no avatar");
            assertThat(artist.backups()).hasSize(1);
        }
    }

    @Test
    void theProjectKeepsThePicturesRecipeAndTheWelcomeScreenLeadsToPublishing() {
        Path picture = jpeg();
        byte[] before = BoundedFiles.bytes(picture, 1);
        Path project = folder.resolve("picture.spritestage");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.picked.set(List.of(picture));
            editor.click("#avatar-from-picture").type("#colours", "300").awaitText("#fieldComplaint", "1 to 256");
            editor.type("#colours", "5").type("#fit", "32").awaitText("#picture-summary", "32×32 pixels in 5 colours");
            editor.click("It Is a Sheet…")
                    .click("It Is One Picture…")
                    .type("#colours", "4")
                    .type("#fit", "32");
            editor.click("Import").find("#publish");
            editor.press("Esc").saveAs(project);
        }

        Document reopened = Fixtures.open(project);
        assertThat(reopened.sources().get(0).options().recipe())
                .isEqualTo(Recipe.AUTO.withColours(4).withCell(32));
        assertThat(reopened.sheet().frames())
                .singleElement()
                .satisfies(frame -> assertThat(frame.art().width()).isEqualTo(32));
        assertThat(picture).hasBinaryContent(before);
    }

    @Test
    void aNewCharacterIsProgressWhileItBakesAndThenAnAvatar() {
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("#avatar-from-character")
                    .click("Witch")
                    .click("#look-shape")
                    .enter("#workshop-bulk", "1.17")
                    .click("#use-character");
            editor.find("#publish");
            assertThat(editor.has("#bake-failure")).isFalse();
            editor.click("#fold").awaitText("#avatar-facts", "3×4");
        }
    }

    private Path jpeg() {
        Pixels art = Fixtures.open(Fixtures.HERO).sheet().frames().get(0).art().canvas();
        Pixels large = art.enlarged(12).mapped(colour -> Argb.alpha(colour) < 0x80 ? -1 : colour | 0xff000000);
        return Fixtures.write(folder.resolve("generated.jpg"), PictureFiles.encode(large, "jpeg"));
    }
}

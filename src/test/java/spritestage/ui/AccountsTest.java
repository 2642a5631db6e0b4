package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.avatar.AvatarSettings;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.testing.Artist;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Judges;
import spritestage.testing.Waiting;

/** The composer, the browser sign-in, backups and opening from an account, in a real window with the official PDS. */
class AccountsTest {
    @TempDir
    Path folder;

    @Test
    void composeSignInPublishRestoreAndPull() {
        Artist artist = new Artist(folder.resolve("home"));
        ObjectNode old = artist.existing(BoundedFiles.bytes(Fixtures.MUSHROOM, 1));
        Path project = folder.resolve("hero.spritestage");
        byte[] published;
        try (Editor editor = new Editor(artist.home, Fixtures.HERO)) {
            editor.click("#open-publish").click("#fold").awaitText("#avatar-facts", "3×4");
            editor.drag(editor.onScreen(".frame-strip", 80, 25), editor.onScreen("#cells", 80, 140));
            editor.click("#mirror-cell").click("#nudge-up").click("#nudge-up").press("Ctrl+Z");
            editor.type("#avatarName", "n".repeat(45));
            assertThat(editor.has(".meter.near")).isTrue();

            editor.findAccount(artist.user).awaitText("#currentFacts", "Old");
            editor.click("#browser").find("Copy the Link");
            editor.click("Cancel").awaitText("#outcome", "Cancelled");
            editor.click("#browser").find("Copy the Link");
            Waiting.until("the browser is opened", () -> editor.pages.size() == 2);
            Judges.approve(editor.pages.get(1).toString(), "Authorize");
            editor.awaitText("#outcome", "memory only");
            editor.awaitText("#signedInAs", "Signed in");

            artist.pds.put(artist.user, old.put("name", "Theirs"));
            editor.click("#keepEmotes").click("Replace Avatar").awaitText("#outcome", "from \"Old\" to \"Theirs\"");
            editor.click("Replace Avatar").awaitText("#address", artist.user.did());
            assertThat(artist.record().has("emotes")).isFalse();
            published = artist.pds.image(artist.user);
            Document saved = editor.click("Done").saveAs(project);
            assertThat(saved.avatar().cells())
                    .isEqualTo(Map.of(
                            new AvatarSettings.Slot(0, 1),
                            new AvatarSettings.Cell(
                                    saved.sheet().frames().get(1).id(), true, 0, -1)));

            editor.click("File").clickMenuItem("Avatar Backups…").awaitText("#currentFacts", "nnn");
            editor.click("#restore-" + FileNames.name(artist.backups().get(0))).awaitText("#outcome", "Restored");
            assertThat(artist.record()).isEqualTo(old);
            editor.click("Sign Out").awaitText("#outcome", "revoked");

            editor.press("Esc")
                    .click("File")
                    .clickMenuItem("Open from an Account…")
                    .enter("#account", "@" + artist.user.handle());
            editor.awaitText("#dialog-message", "inferred");
            editor.click("OK").awaitTitle(artist.user.handle() + " — SpriteStage");
            assertThat(Fixtures.clipNames(
                            editor.saveAs(folder.resolve("pulled.spritestage")).sheet()))
                    .contains("walk-up", "idle-left");
        }
        Invocation.of("export", project, "--format", "rpg-actor", "--out", folder)
                .succeeded();
        assertThat(folder.resolve("sprite.png")).hasBinaryContent(published);
    }
}

package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.atproto.BlobRef;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Artist;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;

/** Publishing and restoring from the command line, with the official PDS. */
class PublishTest {
    private final LoopbackPds pds = LoopbackPds.get();
    private Artist artist;
    private LoopbackPds.User user;
    private Path home;

    @BeforeEach
    void signUp(@TempDir Path folder) {
        home = folder;
        artist = new Artist(folder);
        user = artist.user;
    }

    @Test
    void aFirstPublishSendsWhatExportWrites() {
        Invocation.of("export", Fixtures.HERO, "--format", "rpg-actor", "--out", home, "--name", "Zoé")
                .succeeded();

        assertThat(artist.publish(Fixtures.HERO, "--name", "Zoé").succeeded().out())
                .isEqualToIgnoringNewLines("at://" + user.did() + "/actor.rpg.sprite/self");

        assertThat(home.resolve("sprite.png")).hasBinaryContent(pds.image(user));
        assertThat(untimed(artist.record()))
                .isEqualTo(untimed(Json.read(home.resolve("record.json")).node()));
    }

    @Test
    void aStandardGridIsPublishedPixelForPixel() {
        Random random = new Random(1);
        Pixels noise = Pixels.paint(144, 192, (x, y) -> random.nextInt());
        artist.publish(Fixtures.write(home.resolve("grid.png"), noise), "--cell", "48x48")
                .succeeded();
        assertThat(Png.decode("blob", pds.image(user))).isEqualTo(noise);
    }

    @Test
    void nothingIsWrittenForALongNameAWrongPasswordOrADryRun() {
        artist.publish(Fixtures.HERO, "--name", "跳".repeat(34)).failed(1, "102 bytes");
        artist.publish(Fixtures.HERO, "--source", "https://example.com").failed(1, "not an AT-URI");
        artist.environment.put("SPRITESTAGE_APP_PASSWORD", "wrong");
        artist.publish(Fixtures.HERO).failed(1, "did not accept");
        artist.environment.remove("SPRITESTAGE_APP_PASSWORD");
        artist.publish(Fixtures.HERO).failed(1, "SPRITESTAGE_APP_PASSWORD", "login");
        assertThat(artist.publish(Fixtures.HERO, "--dry-run").succeeded().out()).contains("Would create", "columns: 3");
        assertThat(artist.record().isMissingNode()).isTrue();
    }

    @Test
    void replacingKeepsWhatIsNotOursAndBacksUpEveryBlob() throws IOException {
        ObjectNode old = artist.existing();
        artist.publish(Fixtures.HERO).failed(1, "--yes");
        assertThat(artist.record()).isEqualTo(old);

        artist.publish(Fixtures.HERO, "--yes").succeeded();

        JsonNode record = artist.record();
        assertThat(List.of("createdAt", "name", "emotes", "future"))
                .allMatch(field -> record.path(field).equals(old.path(field)));
        assertThat(record.has("source")).isFalse();
        assertThat(record.path("isCustom").asBoolean()).isTrue();
        Path backup = artist.backups().get(0);
        assertThat(Json.read(backup.resolve("backup.json")).node().path("record"))
                .isEqualTo(old);
        assertThat(BlobRef.allIn(old))
                .extracting(ref -> Png.read(backup.resolve(ref.cid() + ".png"), Progress.NONE))
                .containsExactlyInAnyOrder(Fixtures.picture(0), Fixtures.picture(1));
        assertThat(Files.readString(backup.resolve("backup.json"))).doesNotContain(user.appPassword());
    }

    @Test
    void theSamePixelsKeepTheirBlobAndItsSource() {
        ObjectNode old = artist.existing(BoundedFiles.bytes(Fixtures.MUSHROOM, 1));
        artist.publish(Fixtures.MUSHROOM, "--yes", "--drop-emotes", "--speed", 300)
                .succeeded();
        JsonNode record = artist.record();
        assertThat(List.of("spriteSheet", "source"))
                .allMatch(field -> record.path(field).equals(old.path(field)));
        assertThat(record.path("animationSpeed").asInt()).isEqualTo(300);
        assertThat(record.has("emotes")).isFalse();
    }

    @Test
    void aSourceThatThePersonSetsIsWrittenAndAKeptValueThatBreaksTheLexiconIsNot() {
        pds.put(user, artist.existing().put("name", "n".repeat(51)).put("createdAt", "yesterday"));
        String source = "at://" + user.did() + "/actor.rpg.generator/new";

        assertThat(artist.publish(Fixtures.HERO, "--dry-run").out()).contains("nnn\" → removed");
        artist.publish(Fixtures.HERO, "--yes", "--source", source).succeeded();

        assertThat(artist.record().path("source").asText()).isEqualTo(source);
        assertThat(artist.record().has("name")).isFalse();
        assertThat(artist.record().path("createdAt")).isEqualTo(artist.record().path("updatedAt"));
    }

    @Test
    void ifTheBackupFailsNothingIsReplaced() {
        ObjectNode old = artist.existing();
        Fixtures.write(home.resolve("backups"), "a file in the way");
        artist.publish(Fixtures.HERO, "--yes").failed(1, "could not be backed up");
        assertThat(artist.record()).isEqualTo(old);
    }

    @Test
    void aRecordThatChangesWhileThePersonIsAskedIsShownAndAskedAboutAgain() {
        ObjectNode theirs = artist.existing().put("name", "Changed meanwhile");
        Iterator<String> answers = List.of("y", "n", "d").iterator();
        artist.answers(question -> {
            pds.put(user, theirs);
            return answers.next();
        });

        artist.publish(Fixtures.HERO)
                .failed(1, "changed the record meanwhile", "name: \"Old\" → \"Changed meanwhile\"");
        assertThat(artist.record()).isEqualTo(theirs);

        artist.publish(Fixtures.HERO).succeeded();
        assertThat(artist.record().has("emotes")).isFalse();
        assertThat(Backup.read(artist.backups().get(0)).record()).isEqualTo(theirs);
    }

    @Test
    void aRestoreGivesBackTheOriginalCidAndBytesAndIsItselfBackedUp() {
        ObjectNode old = artist.existing();
        String oldCid = pds.cid(user);
        byte[] oldImage = pds.image(user);
        artist.publish(Fixtures.HERO, "--yes", "--drop-emotes").succeeded();
        String ourCid = pds.cid(user);
        assertThat(pds.blob(user, old.path("spriteSheet")))
                .as("the PDS has deleted it")
                .isNotEqualTo(oldImage);

        artist.restore().failed(1, "--yes");
        assertThat(artist.restore("--dry-run").succeeded().out()).contains("Would replace", "emotes: 2 items");
        artist.restore("--yes").succeeded();

        assertThat(pds.cid(user)).isEqualTo(oldCid);
        assertThat(pds.image(user)).isEqualTo(oldImage);
        assertThat(pds.blob(user, old.at("/emotes/wave/emoteSheet"))).isEqualTo(Png.encode(Fixtures.picture(1)));
        List<String> listed = artist.restore("--list").succeeded().out().lines().toList();
        assertThat(listed)
                .satisfiesExactly(
                        newest -> assertThat(newest).contains(ourCid),
                        first -> assertThat(first).contains(oldCid));

        artist.restore(listed.get(0).split(" ", -1)[0], "--yes").succeeded();
        assertThat(pds.cid(user)).isEqualTo(ourCid);
    }

    @Test
    void aBackupThatIsDamagedNewerOrSomeoneElsesIsRefused() {
        artist.restore("--yes").failed(1, "no backup");
        ObjectNode old = artist.existing();
        artist.publish(Fixtures.HERO, "--yes").succeeded();
        JsonNode ours = artist.record();
        Path backup = artist.backups().get(0);

        artist.restore("nonesuch", "--yes").failed(1, "--list");
        new Artist(home).restore(backup, "--yes").failed(1, "is a backup of", user.handle());
        Fixtures.write(backup.resolve(old.at("/spriteSheet/ref/$link").asText() + ".png"), Fixtures.picture(5));
        artist.restore("--yes").failed(1, "no longer the file");
        Fixtures.edit(backup.resolve("backup.json"), "'version': 1", "'version': 2");
        artist.restore("--yes").failed(1, "newer SpriteStage");
        assertThat(artist.record()).isEqualTo(ours);
    }

    private static JsonNode untimed(JsonNode record) {
        return record.<ObjectNode>deepCopy().without(List.of("createdAt", "updatedAt"));
    }
}

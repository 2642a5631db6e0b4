package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.pixels.Png;
import spritestage.testing.Artist;
import spritestage.testing.FaultProxy;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Removing an avatar from the real PDS. */
class UnpublishTest {
    private final FaultProxy proxy = new FaultProxy();
    private Artist artist;
    private ObjectNode old;

    @BeforeEach
    void start(@TempDir Path folder) {
        artist = new Artist(folder);
        old = artist.existing();
    }

    @AfterEach
    void stop() {
        proxy.close();
    }

    @Test
    void aRemovedAvatarComesBackWithItsCidAndEveryImage() {
        String cid = artist.pds.cid(artist.user);
        assertThat(artist.unpublish("--yes").succeeded().out()).startsWith("Removed at://" + artist.user.did());
        assertThat(artist.record().isMissingNode()).isTrue();

        artist.environment.remove("SPRITESTAGE_APP_PASSWORD");
        assertThat(artist.unpublish().succeeded().err()).contains("has no avatar");
        assertThat(artist.unpublish("--dry-run").succeeded().out()).isEmpty();
        assertThat(artist.backups()).hasSize(1);

        artist.environment.put("SPRITESTAGE_APP_PASSWORD", artist.user.appPassword());
        artist.restore().succeeded();
        assertThat(artist.pds.cid(artist.user)).isEqualTo(cid);
        assertThat(artist.pds.image(artist.user)).isEqualTo(Png.encode(Fixtures.picture(0)));
        assertThat(artist.pds.blob(artist.user, old.at("/emotes/wave/emoteSheet")))
                .isEqualTo(Png.encode(Fixtures.picture(1)));
    }

    @Test
    void nothingIsRemovedWithoutAYes() {
        assertThat(Invocation.of("unpublish", "--help").succeeded().out()).contains("spritestage unpublish --account");
        assertThat(artist.unpublish("--dry-run", "--yes").succeeded().out()).startsWith("Would remove at://");
        artist.unpublish().failed(1, "Add --yes to remove it");
        artist.answers(question -> "");
        artist.unpublish().failed(1, "Nothing was written");
        assertThat(artist.record()).isEqualTo(old);

        artist.answers(question -> question.startsWith("Remove the avatar of") ? "y" : "n");
        artist.unpublish().succeeded();
        assertThat(artist.record().isMissingNode()).isTrue();
    }

    @Test
    void nothingIsRemovedWithoutABackup() {
        Path inTheWay = Fixtures.write(artist.home.resolve("backups"), "a file");
        artist.unpublish("--yes").failed(1, "could not be backed up");
        assertThat(inTheWay.toFile().delete()).isTrue();

        proxy.on("getBlob", call -> call.answer(400, "{'error':'BlobNotFound'}", Map.of()));
        artist.unpublish("--yes").failed(1, "whole backup cannot be made", "--allow-part-backup");
        assertThat(artist.record()).isEqualTo(old);

        artist.unpublish("--yes", "--allow-part-backup").succeeded();
        assertThat(Backup.read(artist.backups().get(0)).record()).isEqualTo(old);
    }

    @Test
    void aRecordThatAnotherAppWroteMeanwhileIsKept() {
        ObjectNode theirs = old.deepCopy().put("name", "Theirs");
        proxy.on("deleteRecord", call -> {
            artist.pds.put(artist.user, theirs);
            call.pass();
        });
        artist.unpublish("--yes").failed(1, "changed the record meanwhile", "again to remove");
        assertThat(artist.record()).isEqualTo(theirs);
    }

    @Test
    void aLostOrEmptyReplyIsSettledByReadingTheRecord() {
        proxy.on("deleteRecord", call -> {});
        artist.unpublish("--yes").failed(1, "was lost", "was not changed");
        proxy.on("deleteRecord", call -> call.answer(200, "{}", Map.of()));
        artist.unpublish("--yes").failed(1, "was not changed");
        proxy.set(call -> {
            if (!proxy.requests.contains("deleteRecord")) {
                call.pass();
            }
        });
        artist.unpublish("--yes").failed(1, "either the whole old avatar or none");
        assertThat(artist.record()).isEqualTo(old);

        proxy.on("deleteRecord", FaultProxy.Call::deliver);
        artist.unpublish("--yes").succeeded();
        assertThat(proxy.requests).containsOnlyOnce("deleteRecord");
        assertThat(artist.record().isMissingNode()).isTrue();
    }
}

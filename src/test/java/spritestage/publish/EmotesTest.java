package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.avatar.SpriteRecord;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Emote;
import spritestage.testing.Artist;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;

/** Emotes from characters, clips and files, exported and on the official PDS. */
class EmotesTest {
    private static final int BODY = 0xff4060a0;
    private static final int SMILE = 0xffffe000;

    @TempDir
    Path folder;

    @Test
    void anAvatarWithEmotesIsPublishedReplacedRestoredAndPulled() {
        Artist artist = new Artist(folder.resolve("home"));
        Path slime = character("slime", "slime");
        artist.existing();
        artist.publish(slime, "--emotes", "--yes").succeeded();
        JsonNode first = artist.record();
        String cid = artist.pds.cid(artist.user);
        Invocation.of("export", slime, "--format", "rpg-actor", "--emotes", "--out", folder.resolve("out"))
                .succeeded();
        Runnable intact = () -> assertThat(Emote.Face.ALL)
                .allSatisfy(face -> assertThat(folder.resolve("out/emotes/" + face.name() + ".png"))
                        .hasBinaryContent(artist.pds.blob(
                                artist.user,
                                artist.record()
                                        .path("emotes")
                                        .path(Choices.name(face.emote()))
                                        .path(face.talking() ? "talkSheet" : "emoteSheet"))));
        intact.run();
        assertThat(first.path("emotes").path("version").asInt()).isEqualTo(1);
        assertThat(first.path("emotes").has("wave")).isTrue();

        assertThat(artist.publish(character("ghost", "ghost"), "--emotes", "--drop-emotes", "--yes")
                        .succeeded()
                        .err())
                .doesNotContain("old character");
        assertThat(SpriteRecord.emoteCids(artist.record()))
                .hasSize(18)
                .doesNotContainAnyElementsOf(SpriteRecord.emoteCids(first));

        artist.restore("--yes").succeeded();
        assertThat(artist.pds.cid(artist.user)).isEqualTo(cid);
        intact.run();

        Path pulled = folder.resolve("pulled");
        assertThat(artist.pull("--out", pulled, "--stem", "me").succeeded().err())
                .contains("other names", "slime.skin.yaml");
        assertThat(pulled.resolve("me-emotes/happy-talk.png"))
                .hasSameBinaryContentAs(folder.resolve("out/emotes/happy-talk.png"));
        artist.publish(pulled.resolve("me.spritestage"), "--drop-emotes", "--yes")
                .succeeded();
        intact.run();
    }

    @Test
    void aCharactersEmotesDifferFromItsSheetOnlyInTheFace() {
        Invocation.of("export", character("knight", "humanoid"), "--format", "project", "--out", folder)
                .succeeded();
        Path project = Games.edit(
                folder.resolve("knight.spritestage"),
                "{'edit':'set-avatar-cell','column':0,'row':0,'frame':1,'mirror':true,'nudge':[1,0]}",
                "{'edit':'set-avatar-emotes','included':true}",
                "{'edit':'add-variant','name':'odd','hue':120}");
        Invocation.of("export", project, "--format", "rpg-actor", "--variant", "odd", "--out", folder)
                .succeeded();
        Pixels base = read("sprite.png");
        Pixels happy = read("emotes/happy.png");
        Pixels changed = Pixels.paint(144, 192, (x, y) -> base.at(x, y) == happy.at(x, y) ? 0 : -1);

        assertThat(read("emotes/neutral.png")).isEqualTo(base);
        assertThat(List.of(0, 1, 2))
                .allSatisfy(column -> assertThat(changed.visibleBounds(new Rect(48 * column, 0, 48, 48))
                                .height())
                        .isBetween(3, 8));
        assertThat(changed.visibleBounds(new Rect(0, 144, 144, 48)).isEmpty())
                .as("from behind")
                .isTrue();
    }

    @Test
    void aDrawnSheetTakesEmotesFromItsClipsAndFromFiles() {
        Pixels plain = Pixels.paint(12, 20, (x, y) -> y < 4 || x + y < 6 ? 0 : BODY);
        Pixels smiling = Pixels.paint(12, 20, (x, y) -> x == 6 && (y == 0 || y == 8) ? SMILE : plain.at(x, y));
        Path sheet = Fixtures.aseprite(
                folder,
                List.of(plain, smiling),
                Fixtures.tag("walk-down", 0, 0),
                Fixtures.tag("happy-down", 1, 1),
                Fixtures.tag("smirk", 1, 1));
        Path file = Fixtures.write(folder.resolve("sad.png"), Pixels.paint(144, 192, (x, y) -> x == y ? SMILE : 0));
        Invocation.of("export", sheet, "--format", "project", "--out", folder).succeeded();
        Path project = Games.edit(
                folder.resolve("sheet.spritestage"),
                "{'edit':'set-emote','emote':'silly-talk','action':'smirk'}",
                "{'edit':'set-emote','emote':'sad','file':'sad.png'}");
        Invocation.of("export", project, "--format", "rpg-actor", "--motion", "none", "--scale", 2, "--out", folder)
                .succeeded();

        assertThat(BoundedFiles.list(folder.resolve("emotes")))
                .extracting(FileNames::name)
                .containsExactly("happy.png", "sad.png", "silly-talk.png");
        assertThat(read("emotes/sad.png")).isEqualTo(read("sad.png"));
        assertThat(read("emotes/happy.png"))
                .isEqualTo(read("emotes/silly-talk.png"))
                .isNotEqualTo(read("sprite.png"));
        assertThat(read("emotes/happy.png")
                        .mapped(colour -> colour == SMILE ? 0 : colour)
                        .visibleBounds(new Rect(48, 0, 48, 48)))
                .isEqualTo(read("sprite.png").visibleBounds(new Rect(48, 0, 48, 48)));

        AtomicFiles.deleteIfPossible(file);
        Invocation.of("export", project, "--format", "rpg-actor", "--out", folder.resolve("again"))
                .failed(1, "\"sad\"", "sad.png");
        assertThat(Invocation.of(
                                "export",
                                Fixtures.HERO,
                                "--format",
                                "rpg-actor",
                                "--emotes",
                                "--out",
                                folder.resolve("none"))
                        .succeeded()
                        .err())
                .contains("no emotes");
    }

    private Path character(String name, String body) {
        return Fixtures.write(
                folder.resolve(name + ".skin.yaml"),
                "skeleton: " + body + "\nmodes: [idle, walk]\nbake: {facings: 4}\n");
    }

    private Pixels read(String name) {
        return Png.read(folder.resolve(name), Progress.NONE);
    }
}

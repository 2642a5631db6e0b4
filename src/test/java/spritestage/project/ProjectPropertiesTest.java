package spritestage.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.app.open.Saver;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.StillMotion;
import spritestage.document.Document;
import spritestage.document.edit.History;
import spritestage.document.merge.Merge;
import spritestage.io.system.UserFolders;
import spritestage.project.recovery.Recovery;
import spritestage.sheet.Emote;
import spritestage.sheet.FrameId;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

class ProjectPropertiesTest {
    @Property(seed = "1", tries = 120)
    void aSavedProjectReadsBackEqualAndSavesTheSameBytes(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            Document saved = Merge.remove(RandomEdits.document(root, 30, random), 0)
                    .withAvatar(new AvatarSettings(
                            AvatarSettings.Layout.NATIVE,
                            "Zoé",
                            150,
                            2,
                            "at://zoe.example.com",
                            StillMotion.BOB,
                            Map.of(
                                    new AvatarSettings.Slot(2, 3),
                                    new AvatarSettings.Cell(new FrameId(1), true, -1, 2),
                                    new AvatarSettings.Slot(0, 0),
                                    AvatarSettings.Cell.AUTOMATIC.mirrored()),
                            EmoteSettings.NONE
                                    .with(new Emote.Face(Emote.SAD, true), new EmoteSettings.Clips("cry"))
                                    .including(true)));
            Path file = new Saver(UserFolders.under(root.resolve("home")))
                    .save(saved, root.resolve("work/a.spritestage"))
                    .file()
                    .path();

            Document read = Fixtures.open(file);

            assertThat(read.sheet()).isEqualTo(saved.sheet());
            assertThat(read.looseEdits()).isEqualTo(saved.looseEdits());
            assertThat(read.avatar()).isEqualTo(saved.avatar());
            assertThat(read.sources())
                    .usingRecursiveComparison()
                    .usingOverriddenEquals()
                    .ignoringFields("reading")
                    .isEqualTo(saved.sources());
            assertThat(file).hasBinaryContent(ProjectFile.encode(read, file));
        });
    }

    @Property(seed = "2", tries = 40)
    void whatIsRecoveredIsWhatWasLastKept(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            History history = new History(RandomEdits.document(root, 5, random));
            Recovery recovery = Recovery.in(root.resolve("recovery"));
            for (int i = random.nextInt(12); i >= 0; i--) {
                RandomEdits.applyOne(history, random);
                recovery.save(history.current(), "work " + i, null, null);
            }
            recovery.release();

            Recovery.Found found = Recovery.findAll(root.resolve("recovery")).get(0);
            found.recovery().discard();

            assertThat(found.name()).isEqualTo("work 0");
            assertThat(ProjectFile.toJson(found.document(), recovery.file()))
                    .isEqualTo(ProjectFile.toJson(history.current(), recovery.file()));
            assertThat(root.resolve("recovery")).isEmptyDirectory();
        });
    }
}

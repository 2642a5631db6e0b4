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
import spritestage.document.merge.Merge;
import spritestage.io.system.UserFolders;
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
}

package spritestage.app.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.document.Document;
import spritestage.document.edit.ArtEdit;
import spritestage.document.edit.Edit;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;
import spritestage.testing.Scripts;

class EditJsonTest {
    @Property(seed = "14", tries = 25)
    void everyKindOfEditSurvivesBeingWrittenAndReadBack(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(folder -> {
            Document document = RandomEdits.document(folder, 5, random);
            Imported sheet =
                    Fixtures.read(FileNames.real(Fixtures.aseprite(folder.resolve("more"), Fixtures.pictures(7))));
            List<Edit> edits = new ArrayList<>(RandomEdits.choices(document, random));
            edits.addAll(List.of(
                    new ArtEdit.AddArt(List.of(sheet)),
                    new ArtEdit.ReplaceArt(1, sheet),
                    new ArtEdit.RemoveArt(0),
                    new ArtEdit.AddImage(
                            sheet,
                            document.sheet().clips().get(0).id(),
                            0,
                            document.sheet().frames().get(0).id())));

            assertThat(edits)
                    .allSatisfy(
                            edit -> assertThat(Scripts.replayed(edit, document)).isEqualTo(edit));
            assertThat(edits.stream()
                            .map(edit -> EditKinds.nameOf(edit.getClass()))
                            .collect(Collectors.toSet()))
                    .isEqualTo(EditKinds.byName().keySet());
        });
    }

    @Property(seed = "15", tries = 40)
    void aLineWithAnyValueInAnyFieldIsMadeOrRefusedPlainly(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> values = List.of(
                "null",
                "-1",
                "99999",
                "0.5",
                "1e300",
                "true",
                "''",
                "'nonesuch'",
                "[]",
                "[-1]",
                "[0, 0]",
                "[[0]]",
                "{}",
                "{'a': 1}");
        Fixtures.inFolder(folder -> {
            Document document = RandomEdits.document(folder, 5, random);
            for (Edit edit : RandomEdits.choices(document, random)) {
                ObjectNode json = EditJson.write(edit, document.sheet(), folder);
                String field = RandomEdits.any(
                        json.propertyStream().map(Map.Entry::getKey).toList(), random);
                json.set(
                        field,
                        Json.parseOrMissing(RandomEdits.any(values, random)
                                .replace('\'', '"')
                                .getBytes(UTF_8)));
                try {
                    Document edited = EditJson.read(
                                    new JsonValue(json, folder, ""), document.sheet(), folder, Progress.NONE)
                            .applyTo(document);
                    RandomEdits.assertSound(edited);
                    assertThat(ProjectFile.decode(folder, ProjectFile.encode(edited, folder))
                                    .sheet()
                                    .clips())
                            .isEqualTo(edited.sheet().clips());
                } catch (UserException refused) {
                    assertThat(refused.getMessage()).endsWith(".").doesNotContain("null");
                }
            }
        });
    }
}

package spritestage.app.library;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.generate.service.Provider;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Choices;
import spritestage.sheet.UniqueNames;

/** The list of the sprites that a person has generated and kept, wherever they lie. They are in the library while their projects are there. */
public record OwnSheets(UserFolders folders) {
    private static final int VERSION = 1;

    /** Each id is its project's name after {@code my-}, so that it is never one of the shipped sheets'. */
    public List<Asset> all() {
        UniqueNames ids = new UniqueNames(List.of());
        return rows().stream()
                .filter(row -> Files.exists(row.get("project").path(folders.library())))
                .map(row -> {
                    Path project = row.get("project").path(folders.library());
                    String name = FileNames.stem(project);
                    return new Asset(
                            ids.claim("my-" + name),
                            name,
                            row.get("category").choice(Asset.Category.class),
                            List.of("generated", row.get("words").text()),
                            Brief.FIRST_MODE,
                            "the terms of " + row.get("service").text(),
                            "You",
                            project);
                })
                .toList();
    }

    public void add(Path project, Brief brief, Provider provider) {
        Path whole = FileNames.target(project);
        ObjectNode root = Json.object().put("format", "spritestage-library").put("version", VERSION);
        ArrayNode sheets = root.putArray("sheets");
        rows().stream()
                .filter(row -> !row.get("project").path(folders.library()).equals(whole))
                .forEach(row -> sheets.add(row.node()));
        Asset.Category category = brief.subject() == Subject.CHARACTER
                ? Asset.Category.CHARACTER
                : brief.subject() == Subject.ITEM ? Asset.Category.PICKUP : Asset.Category.PROP;
        sheets.addObject()
                .put("project", whole.toString())
                .put("category", Choices.name(category))
                .put("words", brief.words())
                .put("service", provider.isHosted() ? provider.title() : "your model");
        AtomicFiles.write(file(), Json.pretty(root));
    }

    private List<JsonValue> rows() {
        if (!Files.exists(file())) {
            return List.of();
        }
        JsonValue root = Json.read(file());
        root.version(VERSION);
        return root.get("sheets").items();
    }

    private Path file() {
        return folders.library().resolve("library.json");
    }
}

package spritestage.app.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.export.Export;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.UnsavedArt;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.io.files.Resources;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * One sheet of the library.
 *
 * @param clip the one that shows it best
 * @param project where a sheet of the person's own is, or null for one that ships with the program
 */
public record Asset(
        String id,
        String title,
        Category category,
        List<String> tags,
        String clip,
        String licence,
        String author,
        @Nullable Path project) {
    private static final String FOLDER = "sample-sheets/library/";

    /** What a game uses it as. */
    public enum Category {
        CHARACTER,
        ENEMY,
        PROP,
        PICKUP,
        EFFECT
    }

    /** The shipped sheets, and then the person's own. */
    public static List<Asset> all(UserFolders folders) {
        return Stream.concat(all().stream(), new OwnSheets(folders).all().stream())
                .toList();
    }

    /** The sheets that ship with the program. */
    public static List<Asset> all() {
        return Json.read(Path.of(FOLDER + "index.json"), new String(Resources.bytes(FOLDER + "index.json"), UTF_8))
                .get("assets")
                .items()
                .stream()
                .map(json -> new Asset(
                        json.get("id").text(),
                        json.get("title").text(),
                        json.get("category").choice(Category.class),
                        json.get("tags").items().stream().map(JsonValue::text).toList(),
                        json.get("clip").text(),
                        json.get("licence").text(),
                        json.get("author").text(),
                        null))
                .toList();
    }

    public static Asset withId(String id) {
        return withId(id, all());
    }

    public static Asset withId(String id, List<Asset> all) {
        return all.stream()
                .filter(asset -> asset.id.equals(id))
                .findFirst()
                .orElseThrow(() -> new UserException("The library has no sheet " + Text.quote(id) + ". It has "
                        + all.stream().map(Asset::id).collect(Collectors.joining(", ")) + "."));
    }

    /** Its Aseprite JSON and then its PNG, as they would lie in a folder. */
    public Map<Path, byte[]> filesIn(Path folder) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        if (project != null) {
            Map<Path, byte[]> exported = Export.of(
                            Opener.open(project, ImportOptions.DEFAULT, Progress.NONE),
                            "aseprite",
                            folder,
                            id,
                            Progress.NONE)
                    .files();
            exported.keySet().stream()
                    .sorted(Comparator.comparing(file -> !FileNames.name(file).equals(id + ".json")))
                    .forEach(file -> files.put(file, exported.get(file)));
            return files;
        }
        Stream.of(id + ".json", id + ".png")
                .forEach(name -> files.put(folder.resolve(name), Resources.bytes(FOLDER + name)));
        return files;
    }

    public Opened open(UserFolders folders, Progress progress) {
        return Opener.open(
                project != null
                        ? project
                        : UnsavedArt.unpack(filesIn(folders.unsavedArt().resolve("library"))),
                ImportOptions.DEFAULT,
                progress);
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("id", id)
                .put("title", title)
                .put("category", Choices.name(category))
                .put("licence", licence)
                .put("author", author)
                .set("tags", Json.texts(tags));
    }
}

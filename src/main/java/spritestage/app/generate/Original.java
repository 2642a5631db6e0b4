package spritestage.app.generate;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.FirstMode;
import spritestage.generate.FurtherMode;
import spritestage.generate.Subject;
import spritestage.generate.service.ImageReply;
import spritestage.generate.service.Provider;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.PictureFormat;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.project.RecipeJson;
import spritestage.project.workspace.WorkspaceFolder;

/**
 * A picture just as a model made it, with the record of how it was asked for. Cleaning it again costs nothing, and it is never deleted.
 *
 * @param prompt the whole text that was sent
 * @param cost in dollars, or null if it is not known
 * @param listPrice whether the cost is from a price list, and not from the service's own reply
 * @param recipe how the person chose to clean it
 * @param keptAs the name of the sprite that it went into, or empty
 * @param keptFrame the name of the PNG that it became there
 */
public record Original(
        Path picture,
        Brief brief,
        String prompt,
        Provider provider,
        String model,
        @Nullable Double cost,
        boolean listPrice,
        Recipe recipe,
        boolean dropped,
        String keptAs,
        String keptFrame) {
    private static final int VERSION = 1;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** Writes each picture of a reply, with its record, among the originals of a folder. */
    static List<Original> store(ImageReply reply, Order order) {
        String stem = STAMP.format(Instant.now()) + "-" + order.brief().suggestedName();
        Double whole =
                Optional.ofNullable(reply.cost()).or(order.server()::listPrice).orElse(null);
        Map<Path, byte[]> files = new LinkedHashMap<>();
        List<Original> stored = new ArrayList<>();
        for (byte[] picture : reply.pictures()) {
            String extension = Choices.name(PictureFormat.of(picture).orElseThrow());
            Path file = folderIn(order.folder())
                    .resolve(stem + "-" + UUID.randomUUID().toString().substring(0, 4) + "." + extension);
            Original original = new Original(
                    file,
                    order.brief(),
                    order.request().prompt(),
                    order.server().provider(),
                    order.server().model(),
                    whole == null ? null : whole / reply.pictures().size(),
                    whole != null && reply.cost() == null,
                    Recipe.AUTO,
                    false,
                    "",
                    "");
            files.put(file, picture);
            files.put(recordOf(file), original.encode());
            stored.add(original);
        }
        AtomicFiles.writeAll(files);
        return stored;
    }

    /** The newest of a folder's originals that are wanted, from the newest on. A record that cannot be read is left out, and reported. */
    public static List<Original> newest(
            Path folder, Predicate<Original> wanted, int most, Consumer<UserException> unreadable) {
        List<Path> files = Files.isDirectory(folderIn(folder)) ? BoundedFiles.list(folderIn(folder)) : List.of();
        List<Original> found = new ArrayList<>();
        for (int i = files.size() - 1; i >= 0 && found.size() < most; i--) {
            try {
                Optional.of(files.get(i))
                        .filter(file -> FileNames.extension(file).equals("json"))
                        .map(Original::read)
                        .filter(wanted)
                        .ifPresent(found::add);
            } catch (UserException e) {
                unreadable.accept(e);
            }
        }
        return found;
    }

    /** From the picture, or from its record. */
    public static Original read(Path file) {
        Path record = recordOf(FileNames.real(file));
        if (!Files.exists(record) && Files.exists(file)) {
            throw UserException.in(
                    file,
                    "has no record beside it, so it is not one of the pictures in " + WorkspaceFolder.ORIGINALS
                            + ". Choose one of those, or turn it into pixel art as any picture.");
        }
        JsonValue root = Json.read(record);
        root.version(VERSION);
        int cell = root.get("cell").integer();
        if (cell < Brief.MIN_CELL || cell > Brief.MAX_CELL) {
            throw root.get("cell").expected("from " + Brief.MIN_CELL + " to " + Brief.MAX_CELL);
        }
        Brief brief = new Brief(
                root.get("subject").choice(Subject.class),
                root.get("words").text(),
                cell,
                root.get("sprite").text(""),
                root.get("mode").text());
        UserException.naming(record, brief::complete);
        return new Original(
                record.resolveSibling(FileNames.safe(root.get("picture").text())),
                brief,
                root.get("prompt").text(),
                root.get("provider").choice(Provider.class),
                root.get("model").text(),
                root.get("cost").ifPresent(JsonValue::number),
                root.get("listPrice").flag(false),
                recipe(root.get("pixelate")),
                root.get("dropped").flag(false),
                root.get("keptAs").text(""),
                root.get("keptFrame").text(""));
    }

    public static Path folderIn(Path folder) {
        return FileNames.target(folder).resolve(WorkspaceFolder.ORIGINALS);
    }

    public Original recordDropped(boolean isDropped) {
        return recorded(recipe, isDropped, keptAs, keptFrame);
    }

    public Original recordRecipe(Recipe chosen) {
        return recorded(chosen, dropped, keptAs, keptFrame);
    }

    Original recordKept(KeptSprite sprite, Path frame) {
        return recorded(recipe, false, sprite.name(), FileNames.name(frame));
    }

    /** The PNG that it was kept as in a folder, if that and its project are still there. */
    public Optional<Path> keptIn(Path folder) {
        KeptSprite sprite = new KeptSprite(folder, keptAs);
        return Optional.of(folder.resolve(sprite.name()).resolve(FileNames.safe(keptFrame)))
                .filter(frame -> !keptAs.isEmpty() && Files.exists(frame) && Files.exists(sprite.project()));
    }

    /** The sprite that it gives. A further mode has the cell of the sprite that it belongs to, in that folder. */
    public Pixelation clean(Path folder, Recipe how, ArtRules rules, Progress progress) {
        Pixels pixels = Pictures.read(picture, progress);
        Pixels kept = brief.isFurtherMode() ? new KeptSprite(folder, brief.sprite()).firstMode() : null;
        return UserException.naming(
                        picture,
                        () -> kept == null
                                ? FirstMode.of(
                                        pixels, how.withCell(requireNonNullElse(how.cell(), brief.cell())), progress)
                                : FurtherMode.of(pixels, kept, how, progress))
                .heldTo(rules.palette());
    }

    public String costInWords() {
        return cost == null ? "cost unknown" : cost == 0 ? "free" : (listPrice ? "about $" : "$") + Text.number(cost);
    }

    private static Recipe recipe(JsonValue json) {
        try {
            return RecipeJson.read(json);
        } catch (IllegalArgumentException e) {
            throw new UserException(json.file() + ": " + e.getMessage() + " Correct it there.", e);
        }
    }

    private Original recorded(Recipe newRecipe, boolean isDropped, String sprite, String frame) {
        Original changed = new Original(
                picture, brief, prompt, provider, model, cost, listPrice, newRecipe, isDropped, sprite, frame);
        AtomicFiles.write(recordOf(picture), changed.encode());
        return changed;
    }

    private static Path recordOf(Path picture) {
        return picture.resolveSibling(FileNames.stem(picture) + ".json");
    }

    private byte[] encode() {
        return Json.spread(Json.object()
                .put("format", "spritestage-original")
                .put("version", VERSION)
                .put("picture", FileNames.name(picture))
                .put("subject", Choices.name(brief.subject()))
                .put("words", brief.words())
                .put("cell", brief.cell())
                .put("sprite", brief.sprite())
                .put("mode", brief.mode())
                .put("prompt", prompt)
                .put("provider", Choices.name(provider))
                .put("model", model)
                .put("cost", cost)
                .put("listPrice", listPrice)
                .put("dropped", dropped)
                .put("keptAs", keptAs)
                .put("keptFrame", keptFrame)
                .set("pixelate", RecipeJson.write(recipe)));
    }
}

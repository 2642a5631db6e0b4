package spritestage.app.style;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.style.Adapter;
import spritestage.style.Style;

/** The person's styles, each in a folder of its own with its adapter. */
public record Styles(UserFolders folders) {
    private static final String FILE = "style.json";
    private static final int VERSION = 1;

    /** A style that cannot be read is left out, and reported. */
    public List<Style> all(Consumer<UserException> unreadable) {
        List<Style> styles = new ArrayList<>();
        for (String name : names()) {
            try {
                styles.add(named(name));
            } catch (UserException e) {
                unreadable.accept(e);
            }
        }
        return styles;
    }

    public boolean has(String name) {
        return Style.isName(name) && Files.exists(folder(name).resolve(FILE));
    }

    public Style named(String name) {
        if (!has(name)) {
            List<String> names = names();
            throw new UserException("There is no style " + Text.quote(name) + ". "
                    + (names.isEmpty()
                            ? "Make one by marking sheets as gold, or by adding an adapter."
                            : "There are " + Text.quoteAll(names) + "."));
        }
        Path file = folder(name).resolve(FILE);
        JsonValue root = Json.read(file);
        root.version(VERSION);
        Style.Kind kind = root.get("kind").choice(Style.Kind.class);
        String trigger = root.get("trigger").text();
        List<Style.Gold> gold = root.get("gold").items().stream()
                .map(sheet -> new Style.Gold(
                        sheet.get("file").path(folder(name)),
                        sheet.get("caption").text(),
                        sheet.get("licence").text("")))
                .toList();
        Adapter adapter = root.get("adapter")
                .ifPresent(own -> new Adapter(
                        own.get("tensors").integer(),
                        own.get("rank").integer(),
                        own.get("base").text(""),
                        trigger));
        return UserException.naming(file, () -> new Style(name, kind, trigger, gold, adapter));
    }

    /** Changes a style as it now is on the disk, or makes it if there is none of that name. */
    public Style update(String name, UnaryOperator<Style> change) {
        return write(changed(name, change), Map.of());
    }

    /** Keeps a copy of an adapter as a style's own. */
    public Style addAdapter(String name, Path file, UnaryOperator<Style> change) {
        Adapter adapter = Adapter.read(file);
        return write(
                changed(name, style -> change.apply(style.withAdapter(adapter))),
                Map.of(adapterFile(name), BoundedFiles.bytes(file, Adapter.MAX_MEGABYTES)));
    }

    /** Takes a style off the list. Its folder stays, with its adapter and its training runs, and no gold sheet is touched. */
    public void remove(String name) {
        Path file = folder(named(name).name()).resolve(FILE);
        if (!AtomicFiles.deleteIfPossible(file)) {
            throw UserException.in(file, "cannot be removed. Check that you may change its folder.");
        }
        AtomicFiles.deleteIfPossible(folder(name));
    }

    public Path folder(String name) {
        return folders.styles().toAbsolutePath().resolve(name);
    }

    public Path adapterFile(String name) {
        return folder(name).resolve(name + Adapter.EXTENSION);
    }

    public static ObjectNode toJson(Style style) {
        ObjectNode json = Json.object()
                .put("name", style.name())
                .put("kind", Choices.name(style.kind()))
                .put("trigger", style.trigger());
        ArrayNode gold = json.putArray("gold");
        style.gold()
                .forEach(sheet -> gold.addObject()
                        .put("file", sheet.file().toString())
                        .put("caption", sheet.caption())
                        .put("licence", sheet.licence()));
        Optional.ofNullable(style.adapter())
                .ifPresent(adapter -> json.putObject("adapter")
                        .put("tensors", adapter.tensors())
                        .put("rank", adapter.rank())
                        .put("base", adapter.base()));
        return json;
    }

    private Style changed(String name, UnaryOperator<Style> change) {
        return change.apply(has(name) ? named(name) : Style.named(name, Style.Kind.PROP));
    }

    private Style write(Style style, Map<Path, byte[]> beside) {
        Map<Path, byte[]> files = new LinkedHashMap<>(beside);
        files.put(
                folder(style.name()).resolve(FILE),
                Json.pretty(Json.object()
                        .put("format", "spritestage-style")
                        .put("version", VERSION)
                        .setAll(toJson(style))));
        AtomicFiles.writeAll(files);
        return style;
    }

    private List<String> names() {
        return Files.isDirectory(folders.styles())
                ? BoundedFiles.list(folders.styles()).stream()
                        .map(FileNames::name)
                        .filter(this::has)
                        .toList()
                : List.of();
    }
}

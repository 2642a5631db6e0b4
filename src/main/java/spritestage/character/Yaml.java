package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.io.json.Migrations;
import spritestage.io.yaml.YamlReader;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.Colour;
import spritestage.setting.Range;
import spritestage.setting.Switch;
import spritestage.setting.ValueType;
import spritestage.setting.WholeRange;

/** A value in a YAML file that knows its line, so that a wrong one is reported there. */
final class Yaml {

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\d][\\p{L}\\d_-]{0,63}");

    private final String file;
    private final Map<String, Integer> lines;
    private final JsonNode node;
    private final String pointer;
    private final String key;
    private final int line;

    /** A whole file, whose name is used only in messages. */
    static Yaml read(String file, String text) {
        YamlReader.Tree tree =
                YamlReader.read(text, (line, cause) -> new CharacterFileException(file, line, "", cause));
        return new Yaml(file, tree.lines(), tree.root());
    }

    private Yaml(String file, Map<String, Integer> lines, JsonNode root) {
        this(file, lines, root, "", "the file", 1);
    }

    private Yaml(String file, Map<String, Integer> lines, JsonNode node, String pointer, String key, int outerLine) {
        this.file = file;
        this.lines = lines;
        this.node = node;
        this.pointer = pointer;
        this.key = key;
        this.line = lines.getOrDefault(pointer, outerLine);
    }

    /** The plain tree, in which every single value is text. It is shared, so it must be copied to be changed. */
    JsonNode tree() {
        return node;
    }

    Yaml get(String name) {
        return new Yaml(file, lines, node.path(name), pointer + "/" + name, name, line);
    }

    boolean has(String name) {
        return node.has(name);
    }

    /** A whole file after an edit. Its faults keep the lines of what was written. */
    Yaml withTree(JsonNode edited) {
        return new Yaml(file, lines, edited);
    }

    String key() {
        return key;
    }

    boolean isPresent() {
        return !node.isMissingNode();
    }

    /** A whole file as the newest version has it. One with no version is of the first, and a later release's is refused. */
    Yaml upgraded(Migrations versions) {
        int version = node.isObject() ? get("version").whole(1, Integer.MAX_VALUE, 1) : versions.newest();
        if (version > versions.newest()) {
            throw get("version")
                    .fault("it was written by a newer SpriteStage (this one reads version " + versions.newest()
                            + "), and was left untouched. Update SpriteStage to open it.");
        }
        return new Yaml(file, lines, versions.upgrade(node, version));
    }

    /** Refuses a key that is not one of these. */
    Yaml allowing(String... known) {
        List<String> keys = List.of(known);
        entries(Integer.MAX_VALUE).forEach(entry -> entry.keyAmong(keys, "key"));
        return this;
    }

    /** The values of a map, each knowing its key. An absent one is empty. */
    List<Yaml> entries(int most) {
        requireAtMost(node.isObject(), "a map of names to values", most);
        return node.propertyStream().map(entry -> get(entry.getKey())).toList();
    }

    List<Yaml> items(int most) {
        requireAtMost(node.isArray(), "a list, such as [a, b]", most);
        return IntStream.range(0, node.size())
                .mapToObj(i -> new Yaml(file, lines, node.get(i), pointer + "/" + i, key, line))
                .toList();
    }

    /** A list, of which a single value is the one item. */
    List<Yaml> oneOrMore(int most) {
        return node.isArray() && !node.isEmpty() ? items(most) : List.of(this);
    }

    String text() {
        if (!node.isTextual()) {
            throw expected("a word or a number");
        }
        return node.asText();
    }

    /** A name that is safe in a file's name and in a clip's. */
    String name() {
        return plain(text());
    }

    String plainKey() {
        return plain(key);
    }

    String among(Collection<String> known, String what) {
        return known(text(), known, what);
    }

    String keyAmong(Collection<String> known, String what) {
        return known(key, known, what);
    }

    <E extends Enum<E>> E choice(E absent) {
        Class<E> type = absent.getDeclaringClass();
        return isPresent() ? Choices.find(type, among(Choices.names(type), key)).orElseThrow() : absent;
    }

    boolean flag() {
        return isPresent() && new Switch().parse(node.asText()).orElseThrow(() -> expected("true or false"));
    }

    double number(double least, double most, double absent) {
        return within(Range.of(least, most), absent);
    }

    int whole(int least, int most, int absent) {
        return within(new WholeRange(least, most), absent);
    }

    Triple triple(double least, double most) {
        if (isPresent() && (!node.isArray() || node.size() != 3)) {
            throw expected("three numbers, as [x, y, z]");
        }
        List<Double> values =
                items(3).stream().map(item -> item.number(least, most, 0)).toList();
        return values.isEmpty() ? Triple.ZERO : new Triple(values.get(0), values.get(1), values.get(2));
    }

    int colour() {
        return new Colour().parse(node.asText()).orElseThrow(() -> expected("a colour in quotes, such as \"#d9433f\""));
    }

    UserException fault(String causeAndFix) {
        return new CharacterFileException(file, line, pointer, causeAndFix);
    }

    UserException expected(String kind) {
        String found = node.isValueNode() && !node.isNull()
                ? Text.quote(node.asText())
                : node.isContainerNode() ? Text.quote(node.toString().replace("\"", "")) : "missing";
        return fault(Text.printable(key) + " is " + found + ", but should be " + kind + ".");
    }

    <T> T within(ValueType<T> type, T absent) {
        return isPresent() ? type.parse(node.asText()).orElseThrow(() -> expected(type.describe())) : absent;
    }

    private void requireAtMost(boolean rightKind, String kind, int most) {
        if (!rightKind && isPresent() && !node.isNull()) {
            throw expected(kind);
        }
        if (node.size() > most) {
            throw fault(Text.printable(key) + " has " + node.size() + " items, and the limit is " + most
                    + ". Remove some.");
        }
    }

    private String plain(String name) {
        if (!NAME.matcher(name).matches()) {
            throw fault(Text.quote(name) + " is not a name. Use up to 64 letters, digits, - and _.");
        }
        return name;
    }

    private String known(String name, Collection<String> known, String what) {
        if (!known.contains(name)) {
            throw fault("there is no " + what + " " + Text.quote(name) + ". " + Spelling.suggest(name, known));
        }
        return name;
    }
}

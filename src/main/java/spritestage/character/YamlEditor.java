package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlText;

/**
 * Rewrites only the values that changed in a YAML text, so that its comments and layout stay. It works from the parser's
 * positions, because the library's own writer drops comments inside brackets.
 */
final class YamlEditor {
    private final String text;
    private final String lineBreak;
    private final StringBuilder edited = new StringBuilder();

    /** How much of the text has been copied or replaced. Changes are made from its start to its end. */
    private int done;

    private YamlEditor(String text) {
        this.text = text;
        this.lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
    }

    /** Takes a text and its tree. Where the edited text would not read as the new tree, the whole file is written anew. */
    static String change(String text, JsonNode before, JsonNode after) {
        String anew = YamlText.of(after);
        try {
            JsonNode wanted = Yaml.read("", anew).tree();
            return new Compose(LoadSettings.builder().build())
                    .composeString(text)
                    .map(root -> new YamlEditor(text).editRoot(root, before, wanted))
                    .filter(result -> Yaml.read("", result).tree().equals(wanted))
                    .orElse(anew);
        } catch (CharacterFileException | YamlEngineException e) {
            return anew;
        }
    }

    private String editRoot(Node root, JsonNode before, JsonNode after) {
        edit(root, before, after);
        return edited + text.substring(done);
    }

    private void edit(Node node, JsonNode before, JsonNode after) {
        if (before.equals(after)) {
            return;
        }
        if (!keepsItsLayout(node, before, after)) {
            replace(start(node), end(node), YamlText.flow(after));
        } else if (node instanceof MappingNode map) {
            editMap(map, before, after);
        } else {
            editList((SequenceNode) node, before, after);
        }
    }

    /** Brackets on one line hold no comment, so they are written anew when they gain or lose an item. */
    private boolean keepsItsLayout(Node node, JsonNode before, JsonNode after) {
        if (before.isEmpty() || after.isEmpty() || before.getNodeType() != after.getNodeType()) {
            return false;
        }
        boolean sameKeys =
                before.size() == after.size() && before.propertyStream().allMatch(entry -> after.has(entry.getKey()));
        return sameKeys || isBlock(node) || lineEnd(start(node)) < end(node);
    }

    private void editMap(MappingNode map, JsonNode before, JsonNode after) {
        List<NodeTuple> entries = map.getValue();
        ObjectNode added = after.deepCopy();
        List<String> afterKeys = after.propertyStream().map(Map.Entry::getKey).toList();
        boolean lastKept = false;
        for (int i = 0; i < entries.size(); i++) {
            ScalarNode key = (ScalarNode) entries.get(i).getKeyNode();
            Node value = entries.get(i).getValueNode();
            JsonNode old = before.path(key.getValue());
            JsonNode now = added.remove(key.getValue());
            String renamed = now == null && afterKeys.size() == entries.size() && !before.has(afterKeys.get(i))
                    ? afterKeys.get(i)
                    : null;
            if (renamed != null
                    && after.path(renamed).getNodeType() == old.getNodeType()
                    && (old.isTextual() || keepsItsLayout(value, old, after.path(renamed)))) {
                // A new key in the very place of one that is gone is its new name.
                replace(start(key), end(key), YamlText.flow(TextNode.valueOf(renamed)));
                now = added.remove(renamed);
            }
            lastKept = now != null;
            if (now == null && isBlock(map)) {
                removeLines(start(key), end(value));
            } else if (now == null) {
                replace(
                        start(key),
                        i + 1 < entries.size() ? start(entries.get(i + 1).getKeyNode()) : end(map) - 1,
                        "");
            } else if (old.equals(now) || (old.isTextual() && now.isTextual()) || keepsItsLayout(value, old, now)) {
                edit(value, old, now);
            } else {
                replace(start(key), end(value), written(map, Json.object().set(key.getValue(), now)));
            }
        }
        append(map, entries.get(entries.size() - 1).getValueNode(), lastKept, added);
    }

    private void editList(SequenceNode list, JsonNode before, JsonNode after) {
        List<Node> items = list.getValue();
        int kept = 0;
        boolean lastKept = false;
        for (int i = 0; i < items.size(); i++) {
            Node item = items.get(i);
            lastKept = items.size() - i <= after.size() - kept || before.get(i).equals(after.get(kept));
            if (lastKept) {
                edit(item, before.get(i), after.get(kept++));
            } else if (isBlock(list)) {
                String dash = "\n" + indent(list) + "-";
                removeLines(text.lastIndexOf(dash, start(item)) + dash.length() - 1, end(item));
            } else {
                replace(start(item), i + 1 < items.size() ? start(items.get(i + 1)) : end(list) - 1, "");
            }
        }
        List<JsonNode> added =
                IntStream.range(kept, after.size()).mapToObj(after::get).toList();
        append(
                list,
                items.get(items.size() - 1),
                lastKept,
                Json.object().arrayNode().addAll(added));
    }

    private void append(Node collection, Node last, boolean lastKept, JsonNode added) {
        if (added.isEmpty()) {
            return;
        }
        if (isBlock(collection)) {
            int place = Math.max(done, lineEnd(end(last)));
            replace(place, place, "\n" + indent(collection) + written(collection, added));
        } else {
            int place = Math.max(done, end(last));
            replace(place, place, (lastKept ? ", " : "") + written(collection, added));
        }
    }

    /** Some entries or items in a collection's style, with no brackets or white space around them. */
    private static String written(Node collection, JsonNode contents) {
        if (isBlock(collection)) {
            return YamlText.block(contents, indent(collection)).strip();
        }
        String bracketed = YamlText.flow(contents);
        return bracketed.substring(1, bracketed.length() - 1);
    }

    /** The comment at the end of the last line goes too. The first line stays if it starts with something else. */
    private void removeLines(int from, int to) {
        int lineStart = text.lastIndexOf('\n', from - 1) + 1;
        boolean wholeLine = text.substring(lineStart, from).isBlank();
        replace(wholeLine ? Math.max(done, lineStart - lineBreak.length()) : from, lineEnd(to), "");
    }

    private void replace(int from, int to, String replacement) {
        edited.append(text, done, Math.max(done, from)).append(replacement.replace("\n", lineBreak));
        done = Math.max(done, to);
    }

    private int start(Node node) {
        return text.offsetByCodePoints(0, node.getStartMark().orElseThrow().getIndex());
    }

    /** The parser counts the comments after a block as part of it, so a block ends here where its last value does. */
    private int end(Node node) {
        if (node instanceof CollectionNode<?> block && isBlock(block)) {
            Object last = block.getValue().get(block.getValue().size() - 1);
            return end(last instanceof NodeTuple entry ? entry.getValueNode() : (Node) last);
        }
        return text.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
    }

    private int lineEnd(int place) {
        int end = text.indexOf(lineBreak, place);
        return end < 0 ? text.length() : end;
    }

    private static String indent(Node block) {
        return " ".repeat(block.getStartMark().orElseThrow().getColumn());
    }

    private static boolean isBlock(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
    }
}

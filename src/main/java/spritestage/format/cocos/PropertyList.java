package spritestage.format.cocos;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import spritestage.format.read.Probe;
import spritestage.format.read.RepeatedKeys;
import spritestage.format.read.SheetBuilder;
import spritestage.format.xml.XmlElement;
import spritestage.format.xml.XmlTree;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;

/** Makes a tree of an XML property list, in which every single value is text. */
final class PropertyList {
    private final RepeatedKeys repeated = new RepeatedKeys();

    private PropertyList() {}

    static JsonValue read(Probe file, SheetBuilder sheet) {
        XmlElement plist = XmlTree.read(file, sheet);
        PropertyList reader = new PropertyList();
        JsonNode root = reader.value(plist.child("dict").orElseThrow(() -> plist.fault("has no dict")));
        reader.repeated.warnOf(file.path(), sheet);
        return new JsonValue(root, file.path(), "");
    }

    private JsonNode value(XmlElement element) {
        return switch (element.tag()) {
            case "dict" -> dictionary(element.children());
            case "array" ->
                Json.object()
                        .arrayNode()
                        .addAll(element.children().stream().map(this::value).toList());
            case "true", "false" -> TextNode.valueOf(element.tag());
            case "string" -> TextNode.valueOf(element.content());
            default -> TextNode.valueOf(element.content().strip());
        };
    }

    private JsonNode dictionary(List<XmlElement> entries) {
        ObjectNode dictionary = Json.object();
        for (int i = 0; i < entries.size(); i += 2) {
            XmlElement key = entries.get(i);
            if (!key.tag().equals("key")) {
                throw key.fault("has no key before it");
            }
            if (i + 1 == entries.size() || entries.get(i + 1).tag().equals("key")) {
                throw key.fault(Text.quote(key.content()) + " has no value");
            }
            if (dictionary.replace(key.content(), value(entries.get(i + 1))) != null) {
                repeated.add(key.content(), key.line());
            }
        }
        return dictionary;
    }
}

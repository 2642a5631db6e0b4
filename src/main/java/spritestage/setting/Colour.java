package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import spritestage.io.json.Json;
import spritestage.pixels.Argb;

/** An opaque colour. */
public record Colour() implements ValueType<Integer> {
    @Override
    public Optional<Integer> parse(String text) {
        String full = text.replaceFirst("^#(\\w)(\\w)(\\w)$", "#$1$1$2$2$3$3");
        return Argb.parse(full.startsWith("#") ? full : "#" + full).stream()
                .boxed()
                .findFirst();
    }

    @Override
    public String format(Integer colour) {
        return Argb.hex(colour);
    }

    @Override
    public String describe() {
        return "a colour as #rrggbb";
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string").put("pattern", "^#[0-9a-fA-F]{6}$");
    }
}

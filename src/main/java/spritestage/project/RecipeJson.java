package spritestage.project;

import com.fasterxml.jackson.databind.node.ObjectNode;
import spritestage.format.options.ColourKey;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.pixelate.Recipe;

/** How a picture becomes pixel art, as a project stores it. A null is a value that is guessed from the picture. */
public final class RecipeJson {
    private RecipeJson() {}

    public static ObjectNode write(Recipe recipe) {
        return Json.object()
                .put("backdrop", ColourKey.like(recipe.backdrop()).toString())
                .put("tolerance", recipe.tolerance())
                .put("pixelSize", recipe.pixelSize())
                .put("colours", recipe.colours())
                .put("cell", recipe.cell());
    }

    public static Recipe read(JsonValue json) {
        return new Recipe(
                ColourKey.parse(json.get("backdrop").text("auto")).asBackdrop(),
                json.get("tolerance").ifPresent(JsonValue::integer),
                json.get("pixelSize").ifPresent(JsonValue::number),
                json.get("colours").ifPresent(JsonValue::integer),
                json.get("cell").ifPresent(JsonValue::integer));
    }
}

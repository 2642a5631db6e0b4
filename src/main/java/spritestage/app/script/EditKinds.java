package spritestage.app.script;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.document.edit.About;
import spritestage.document.edit.Edit;
import spritestage.io.json.Json;
import spritestage.message.Choices;

/** The list of all edits, by the names that scripts know them by. */
public final class EditKinds {
    private static final Map<String, Class<?>> BY_NAME = new LinkedHashMap<>();

    static {
        Stream.of(Edit.class.getPermittedSubclasses())
                .flatMap(family -> Stream.of(family.getPermittedSubclasses()))
                .sorted(Comparator.comparing(EditKinds::nameOf))
                .forEach(kind -> BY_NAME.put(nameOf(kind), kind));
    }

    private EditKinds() {}

    public static Map<String, Class<?>> byName() {
        return Collections.unmodifiableMap(BY_NAME);
    }

    /** {@code AddClip} is {@code add-clip}. */
    public static String nameOf(Class<?> kind) {
        return Choices.dashed(kind.getSimpleName());
    }

    /** A JSON Schema under each edit's name. */
    public static ObjectNode schemas() {
        ObjectNode all = Json.object();
        BY_NAME.forEach((name, kind) -> {
            ObjectNode schema = all.putObject(name)
                    .put(
                            "description",
                            requireNonNull(kind.getAnnotation(About.class)).value());
            schema.withObjectProperty("properties").putObject(EditJson.KIND).put("const", name);
            schema.withArrayProperty("required").add(EditJson.KIND);
            RecordJson.describe(kind, schema);
        });
        return all;
    }
}

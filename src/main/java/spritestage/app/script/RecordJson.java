package spritestage.app.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.JsonValue;
import spritestage.sheet.ClipId;

/** Reads, writes and describes a record by its components. One that may be null may be left out. */
final class RecordJson {
    private RecordJson() {}

    /** {@code otherFields} are allowed besides the components. */
    static Object read(Class<?> type, JsonValue json, List<String> otherFields, Context start) {
        RecordComponent[] components = type.getRecordComponents();
        json.requireOnly(
                Stream.concat(otherFields.stream(), Stream.of(components).map(RecordComponent::getName))
                        .toList());
        @Nullable Object[] values = new Object[components.length];
        Context context = start;
        for (int i = 0; i < components.length; i++) {
            JsonValue field = json.get(components[i].getName());
            values[i] = !field.isPresent() && isOptional(components[i])
                    ? null
                    : ParameterTypes.of(components[i]).reader().apply(field, context);
            context = values[i] instanceof ClipId clip ? context.about(clip) : context;
        }
        try {
            return type.getDeclaredConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A record has a constructor of its components", e);
        }
    }

    static ObjectNode write(Object record, ObjectNode json, Context start) {
        Context context = start;
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Object value = valueOf(component, record);
            if (value != null) {
                json.set(
                        component.getName(),
                        ParameterTypes.of(component).writer().apply(value, context));
            }
            context = value instanceof ClipId clip ? context.about(clip) : context;
        }
        return json;
    }

    /** Adds the components to a schema. */
    static ObjectNode describe(Class<?> type, ObjectNode schema) {
        for (RecordComponent component : type.getRecordComponents()) {
            schema.withObjectProperty("properties")
                    .set(
                            component.getName(),
                            ParameterTypes.of(component).schema().get());
            if (!isOptional(component)) {
                schema.withArrayProperty("required").add(component.getName());
            }
        }
        return schema.put("type", "object").put("additionalProperties", false);
    }

    private static boolean isOptional(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private static @Nullable Object valueOf(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A record has an accessor for each component", e);
        }
    }
}

package spritestage.app.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spritestage.document.CastSource;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.Edit;
import spritestage.format.read.Imported;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.project.SheetJson;
import spritestage.project.SourceJson;
import spritestage.setting.Colour;
import spritestage.setting.OneOf;
import spritestage.setting.Schemas;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Point;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;
import spritestage.variant.ColourSwaps;

/** The types that an edit's components may have. */
final class ParameterTypes {
    private static final int MOST_NAMES_LISTED = 200;

    private static final ParameterType INTEGER =
            ParameterType.plain(Integer.class, () -> typed("integer"), JsonValue::integer, IntNode::valueOf);
    private static final ParameterType NUMBER =
            ParameterType.plain(Double.class, () -> typed("number"), JsonValue::number, Json::number);
    private static final ParameterType FLAG =
            ParameterType.plain(Boolean.class, () -> typed("boolean"), ParameterTypes::flag, BooleanNode::valueOf);

    private static final Map<Class<?>, ParameterType> SIMPLE = Map.ofEntries(
            Map.entry(int.class, INTEGER),
            Map.entry(Integer.class, INTEGER),
            Map.entry(double.class, NUMBER),
            Map.entry(Double.class, NUMBER),
            Map.entry(boolean.class, FLAG),
            Map.entry(Boolean.class, FLAG),
            Map.entry(
                    String.class,
                    ParameterType.plain(String.class, () -> typed("string"), JsonValue::text, TextNode::valueOf)),
            Map.entry(
                    Point.class,
                    ParameterType.plain(
                            Point.class,
                            () -> numbers(2, "x and y, with y down."),
                            SheetJson::point,
                            SheetJson::point)),
            Map.entry(
                    Box.class,
                    ParameterType.plain(
                            Box.class, () -> numbers(4, "x, y, width and height."), SheetJson::box, SheetJson::box)),
            Map.entry(
                    Time.class,
                    ParameterType.plain(
                            Time.class,
                            () -> Json.object()
                                    .put("description", "Milliseconds, or text such as \"4f\" for four ticks.")
                                    .set("type", Json.texts(List.of("number", "string"))),
                            ParameterTypes::time,
                            time -> time.unit() == Time.Unit.MS
                                    ? Json.number(time.amount())
                                    : TextNode.valueOf(Text.number(time.amount()) + "f"))),
            Map.entry(
                    GameValue.class,
                    ParameterType.plain(
                            GameValue.class,
                            () -> Json.object().put("description", "Any JSON, which is handed to the game."),
                            json -> GameValue.of(json.node()),
                            GameValue::nodeOf)),
            Map.entry(
                    ClipId.class,
                    ParameterType.of(
                            ClipId.class,
                            () -> typed("string").put("description", "A clip's name."),
                            ParameterTypes::clip,
                            (id, context) ->
                                    TextNode.valueOf(context.sheet().clip(id).name()))),
            Map.entry(
                    FrameId.class,
                    ParameterType.of(
                            FrameId.class,
                            () -> position("A frame's position, as inspect lists it."),
                            (json, context) ->
                                    at(json, context.sheet().frames(), "frame").id(),
                            (id, context) ->
                                    IntNode.valueOf(context.sheet().frames().positionOf(id)))),
            Map.entry(
                    StepId.class,
                    ParameterType.of(
                            StepId.class,
                            () -> position("A step's position in the clip."),
                            (json, context) ->
                                    at(json, stepsOf(context, json), "step").id(),
                            (id, context) -> IntNode.valueOf(
                                    requireNonNull(context.clip()).positionOf(id)))),
            Map.entry(
                    Edit.class,
                    ParameterType.of(
                            Edit.class,
                            () -> typed("object").put("description", "Another edit, of the same clip."),
                            ParameterTypes::innerEdit,
                            EditJson::write)),
            Map.entry(
                    ColourSwaps.class,
                    ParameterType.plain(
                            ColourSwaps.class,
                            () -> typed("object")
                                    .put("description", "Each colour as #rrggbb, with the one that it becomes.")
                                    .set("additionalProperties", new Colour().schema()),
                            ColourSwaps::read,
                            ColourSwaps::toJson)),
            Map.entry(
                    Path.class,
                    ParameterType.of(
                            Path.class,
                            () -> Json.object()
                                    .put("type", "string")
                                    .put("description", "A path from the project's folder."),
                            (json, context) -> json.path(context.folder()),
                            (path, context) -> TextNode.valueOf(SourceJson.relative(path, context.folder())))),
            Map.entry(CastSource.class, CastParameter.TYPE),
            Map.entry(Imported.class, ArtParameter.TYPE));

    private ParameterTypes() {}

    static ParameterType of(RecordComponent component) {
        return of(component.getGenericType(), component.getDeclaringRecord());
    }

    private static ParameterType of(Type type, Class<?> owner) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        if (type instanceof ParameterizedType generic && Collection.class.isAssignableFrom(raw)) {
            Type item = generic.getActualTypeArguments()[0];
            // Only a new clip has a use for no frames.
            boolean mayBeEmpty =
                    item.equals(FrameId.class) ? owner.equals(ClipEdit.AddClip.class) : !raw.equals(Set.class);
            return of(item, owner).many(raw.equals(Set.class), mayBeEmpty);
        }
        if (raw.equals(SettingValues.class) || raw.equals(Setting.class)) {
            SettingParameters settings = SettingParameters.of(owner);
            return raw.equals(Setting.class) ? settings.names() : settings.values();
        }
        if (raw.isEnum()) {
            OneOf<Object> choices = new OneOf<>(List.<Object>of(raw.getEnumConstants()));
            return ParameterType.plain(
                    Object.class,
                    choices::schema,
                    json -> choices.parse(json.text("")).orElseThrow(() -> json.expected(choices.describe())),
                    value -> TextNode.valueOf(choices.format(value)));
        }
        return requireNonNullElseGet(
                SIMPLE.get(raw),
                () -> new ParameterType(
                        () -> RecordJson.describe(raw, Json.object()),
                        (json, context) -> RecordJson.read(raw, json, List.of(), context),
                        (value, context) -> RecordJson.write(value, Json.object(), context)));
    }

    private static Edit innerEdit(JsonValue json, Context context) {
        String outer = requireNonNull(context.clip()).name();
        if (!json.get("clip").text(outer).equals(outer)) {
            throw json.get("clip").expected("the same clip, " + Text.quote(outer));
        }
        return EditJson.read(json, context);
    }

    private static ClipId clip(JsonValue json, Context context) {
        List<Clip> clips = context.sheet().clips();
        return Optional.ofNullable(json.ifPresent(JsonValue::text))
                .flatMap(context.sheet()::clipNamed)
                .map(Clip::id)
                .orElseThrow(() -> json.expected(
                        clips.isEmpty()
                                ? "a clip's name, and the sheet has no clips"
                                : "one of "
                                        + Text.quoteAll(
                                                clips.stream().map(Clip::name).toList(), MOST_NAMES_LISTED)));
    }

    private static <T> T at(JsonValue json, List<T> items, String what) {
        int position = json.isPresent() ? json.integer() : -1;
        if (position < 0 || position >= items.size()) {
            throw json.expected("the position of a " + what
                    + (items.isEmpty() ? ", and there are none" : ", from 0 to " + (items.size() - 1)));
        }
        return items.get(position);
    }

    private static List<Step> stepsOf(Context context, JsonValue step) {
        Clip clip = context.clip();
        if (clip == null) {
            throw step.fault("is a step, but no clip is named");
        }
        return clip.steps();
    }

    private static Time time(JsonValue json) {
        return json.node().isNumber()
                ? Time.ms(json.number())
                : Time.parse(json.node().asText(), Time.Unit.MS)
                        .orElseThrow(() -> json.expected("a number of milliseconds, or ticks such as \"4f\""));
    }

    private static boolean flag(JsonValue json) {
        if (!json.isPresent()) {
            throw json.expected("true or false");
        }
        return json.flag(false);
    }

    private static ObjectNode typed(String type) {
        return Json.object().put("type", type);
    }

    private static ObjectNode position(String description) {
        return typed("integer").put("minimum", 0).put("description", description);
    }

    private static ObjectNode numbers(int count, String description) {
        return Schemas.list(typed("number"), count).put("description", description);
    }
}

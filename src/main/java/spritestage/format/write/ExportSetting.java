package spritestage.format.write;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import spritestage.pixels.ImageLimits;
import spritestage.setting.AnyText;
import spritestage.setting.OrWord;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.setting.Switch;
import spritestage.setting.ValueType;
import spritestage.setting.WholeRange;

/**
 * A choice that shapes an export.
 *
 * @param used says which formats have a use for it
 */
public record ExportSetting<T>(String key, String title, ValueType<T> type, T usual, Predicate<SheetWriter> used)
        implements Setting<T> {
    public static final ExportSetting<Boolean> TRIM = onOrOff("trim", "Trim clear edges", true, having(Trait.PACKED));
    public static final ExportSetting<Boolean> MERGE =
            onOrOff("merge", "Store equal frames once", true, having(Trait.PACKED));
    public static final ExportSetting<Boolean> ROTATE =
            onOrOff("rotate", "Rotate to fit", false, having(Trait.ROTATION));
    public static final ExportSetting<Boolean> POWER_OF_TWO =
            onOrOff("powerOfTwo", "Power-of-two size", false, having(Trait.PACKED));
    public static final ExportSetting<Boolean> LINE_UP =
            onOrOff("lineUp", "Line up on one canvas", false, having(Trait.PACKED));
    public static final ExportSetting<Boolean> UNUSED = onOrOff("unused", "Keep unused frames", true, writer -> true);
    public static final ExportSetting<Integer> PADDING =
            new ExportSetting<>("padding", "Padding", new WholeRange(0, 64), 2, having(Trait.PACKED));
    public static final ExportSetting<Integer> EXTRUDE =
            new ExportSetting<>("extrude", "Extrusion", new WholeRange(0, 64), 0, having(Trait.PACKED));
    public static final ExportSetting<Integer> BORDER =
            new ExportSetting<>("border", "Border", new WholeRange(0, 64), 0, having(Trait.PACKED));
    public static final ExportSetting<Optional<Integer>> MAX_SIZE =
            countOrAuto("maxSize", "Largest side", having(Trait.PACKED));
    public static final ExportSetting<Optional<Integer>> COLUMNS =
            countOrAuto("columns", "Columns", having(Trait.COLUMNS));
    public static final ExportSetting<Integer> SCALE = new ExportSetting<>(
            "scale", "Scale", new WholeRange(1, 16), 1, having(Trait.PACKED).negate());

    /** It is stored apart from {@link #SCALE}, so that enlarging a GIF does not enlarge the game's atlas. */
    public static final ExportSetting<Integer> ATLAS_SCALE =
            new ExportSetting<>("atlasScale", "Scale", SCALE.type, 1, having(Trait.PACKED));

    public static final ExportSetting<Optional<String>> PREFIX = new ExportSetting<>(
            "prefix",
            "Prefix",
            new OrWord<>(new AnyText("any text"), ""),
            Optional.empty(),
            having(Trait.GLOBAL_NAMES));
    public static final ExportSetting<Boolean> RUNTIME =
            onOrOff("runtime", "Add the runtime helper", false, having(Trait.HELPER));

    public static final ExportSetting<Boolean> MAPS =
            onOrOff("maps", "Add the light maps", false, having(Trait.NO_MAPS).negate());

    public static final List<ExportSetting<?>> ALL = List.of(
            RUNTIME,
            PREFIX,
            MAPS,
            TRIM,
            MERGE,
            ROTATE,
            POWER_OF_TWO,
            LINE_UP,
            UNUSED,
            PADDING,
            EXTRUDE,
            BORDER,
            MAX_SIZE,
            COLUMNS,
            SCALE,
            ATLAS_SCALE);

    /** The setting that enlarges this format. */
    public static ExportSetting<Integer> scaleOf(SheetWriter writer) {
        return ATLAS_SCALE.appliesTo(writer) ? ATLAS_SCALE : SCALE;
    }

    public boolean appliesTo(SheetWriter writer) {
        return used.test(writer);
    }

    /** A setting that means nothing to the format is as it starts. */
    T valueFor(SheetWriter writer, SettingValues chosen) {
        return appliesTo(writer) ? chosen.require(this, "The export setting " + key) : usual;
    }

    private static ExportSetting<Boolean> onOrOff(
            String key, String title, boolean usual, Predicate<SheetWriter> used) {
        return new ExportSetting<>(key, title, new Switch(), usual, used);
    }

    private static ExportSetting<Optional<Integer>> countOrAuto(String key, String title, Predicate<SheetWriter> used) {
        return new ExportSetting<>(
                key, title, OrWord.auto(new WholeRange(1, ImageLimits.MAX_SIDE)), Optional.empty(), used);
    }

    private static Predicate<SheetWriter> having(Trait trait) {
        return writer -> writer.has(trait);
    }
}

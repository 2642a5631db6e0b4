package spritestage.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import spritestage.app.export.Export;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.setting.SettingValues;

/** The options that shape an export. Each overrides what a project has saved. */
final class PackFlags {
    @Spec(Spec.Target.MIXEE)
    private Model.CommandSpec spec;

    @Option(
            names = "--padding",
            paramLabel = "N",
            order = 20,
            description = "The clear pixels between frames. Default: 2.")
    private @Nullable String padding;

    @Option(
            names = "--extrude",
            paramLabel = "N",
            order = 21,
            description = "Repeat each frame's edge outwards. Default: 0.")
    private @Nullable String extrude;

    @Option(
            names = "--border",
            paramLabel = "N",
            order = 21,
            description = "The clear pixels at a page's edge. Default: 0.")
    private @Nullable String border;

    @Option(
            names = "--max-size",
            paramLabel = "N",
            order = 22,
            description = "The longest side of a page. Default: 4096, where the format has pages.")
    private @Nullable String maxSize;

    @Option(
            names = "--rotate",
            negatable = true,
            order = 23,
            description = "Lay frames on their side where that saves room.")
    private @Nullable Boolean rotate;

    @Option(
            names = "--power-of-two",
            negatable = true,
            order = 24,
            description = "Make each page's sides powers of two.")
    private @Nullable Boolean powerOfTwo;

    @Option(names = "--trim", negatable = true, order = 25, description = "Cut clear edges off. Default: on.")
    private @Nullable Boolean trim;

    @Option(names = "--merge", negatable = true, order = 26, description = "Store equal frames once. Default: on.")
    private @Nullable Boolean merge;

    @Option(
            names = "--unused",
            negatable = true,
            order = 27,
            description = "Keep frames that are in no clip. Default: on.")
    private @Nullable Boolean unused;

    @Option(
            names = "--line-up",
            negatable = true,
            order = 28,
            description = "Give all frames one canvas and one pivot.")
    private @Nullable Boolean lineUp;

    @Option(names = "--columns", paramLabel = "N", order = 29, description = "The cells in a row of a grid.")
    private @Nullable String columns;

    @Option(
            names = "--runtime",
            negatable = true,
            order = 18,
            description =
                    "For pixi, phaser and libgdx, also write a helper that plays the times, marks, boxes and points.")
    private @Nullable Boolean runtime;

    @Option(
            names = "--prefix",
            paramLabel = "TEXT",
            order = 19,
            description =
                    "Put this before the names that a whole game shares: Phaser's animation keys and Pixi's frame names.")
    private @Nullable String prefix;

    @Option(
            names = "--maps",
            negatable = true,
            order = 19,
            description =
                    "Also write NAME_n.png and NAME_e.png, the normal and emissive maps, laid out as NAME.png is.")
    private @Nullable Boolean maps;

    /** The settings that were given, with a warning of each that the format has no use for. */
    SettingValues given(String format, @Nullable Integer scale, Terminal terminal) {
        Optional<SheetWriter> writer = Exporter.named(format);
        SettingValues given = given(writer, scale);
        ExportSetting.ALL.stream()
                .filter(given::has)
                .filter(setting -> !format.equals(Export.PROJECT)
                        && writer.filter(setting::appliesTo).isEmpty())
                // A format that is all its own player has what --runtime asks for.
                .filter(setting -> !setting.equals(ExportSetting.RUNTIME)
                        || writer.filter(one -> one.traits().containsAll(Trait.played()))
                                .isEmpty())
                .forEach(setting -> terminal.warn("The " + format + " format has no use for " + flagOf(setting) + "."));
        return given;
    }

    /** The scale is an option of the avatar's too, and counts here only for a writer. */
    private SettingValues given(Optional<SheetWriter> writer, @Nullable Integer scale) {
        Map<ExportSetting<?>, @Nullable Object> flags = new LinkedHashMap<>();
        flags.put(ExportSetting.TRIM, trim);
        flags.put(ExportSetting.MERGE, merge);
        flags.put(ExportSetting.ROTATE, rotate);
        flags.put(ExportSetting.POWER_OF_TWO, powerOfTwo);
        flags.put(ExportSetting.LINE_UP, lineUp);
        flags.put(ExportSetting.UNUSED, unused);
        flags.put(ExportSetting.PADDING, padding);
        flags.put(ExportSetting.EXTRUDE, extrude);
        flags.put(ExportSetting.MAX_SIZE, maxSize);
        flags.put(ExportSetting.COLUMNS, columns);
        flags.put(ExportSetting.BORDER, border);
        flags.put(ExportSetting.RUNTIME, runtime);
        flags.put(ExportSetting.PREFIX, prefix);
        flags.put(ExportSetting.MAPS, maps);
        writer.ifPresent(chosen -> flags.put(ExportSetting.scaleOf(chosen), scale));

        SettingValues given = SettingValues.NONE;
        try {
            for (ExportSetting<?> setting : flags.keySet()) {
                Object value = flags.get(setting);
                given = value == null ? given : given.withTyped(setting, flagOf(setting), value.toString());
            }
        } catch (UserException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        return given;
    }

    static String flagOf(ExportSetting<?> setting) {
        return "--" + (setting.equals(ExportSetting.ATLAS_SCALE) ? "scale" : Choices.dashed(setting.key()));
    }
}

package spritestage.project.workspace;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.message.UserException;
import spritestage.setting.SettingValues;

/**
 * One export of a workspace's sheets.
 *
 * @param folder as the file has it, from the workspace's folder
 * @param atlas the name of the pages that the sheets share, or null if each has its own
 */
public record Target(
        SheetWriter writer, String folder, @Nullable String atlas, PathPatterns sheets, SettingValues settings) {
    public static final String USUAL_ATLAS = "atlas";

    public Target {
        if (atlas != null && writer.sharing() == SheetWriter.Sharing.NOTHING) {
            throw new UserException("The " + writer.name() + " format cannot share an atlas. These can: "
                    + Exporter.WRITERS.stream()
                            .filter(other -> other.sharing() != SheetWriter.Sharing.NOTHING)
                            .map(SheetWriter::name)
                            .collect(Collectors.joining(", "))
                    + ".");
        }
    }

    /** The settings that were given, and that its format has no use for. */
    public List<String> unusedSettings() {
        return ExportSetting.ALL.stream()
                .filter(setting -> settings.has(setting) && !setting.appliesTo(writer))
                .map(ExportSetting::key)
                .toList();
    }

    public String describe() {
        return writer.title() + (atlas == null ? "" : ", one atlas") + " → " + folder;
    }

    /** A format that cannot share an atlas has none. */
    public Target withWriter(SheetWriter format) {
        return new Target(
                format, folder, format.sharing() == SheetWriter.Sharing.NOTHING ? null : atlas, sheets, settings);
    }

    public Target withFolder(String path) {
        return new Target(writer, path, atlas, sheets, settings);
    }

    public Target withAtlas(@Nullable String name) {
        return new Target(writer, folder, name, sheets, settings);
    }

    public Target withSheets(PathPatterns taken) {
        return new Target(writer, folder, atlas, taken, settings);
    }

    public Target withSettings(SettingValues values) {
        return new Target(writer, folder, atlas, sheets, values);
    }

    public Target withoutUnusedSettings() {
        return withSettings(settings.without(ExportSetting.ALL.stream()
                .filter(setting -> !setting.appliesTo(writer))
                .toList()));
    }

    /** It has them unless it says otherwise. */
    public boolean hasVariants() {
        return !settings.has(ExportTarget.VARIANT)
                || settings.get(ExportTarget.VARIANT).isPresent();
    }
}

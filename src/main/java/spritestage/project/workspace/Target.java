package spritestage.project.workspace;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
}

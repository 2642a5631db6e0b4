package spritestage.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.setting.FilePath;
import spritestage.setting.OneOf;
import spritestage.setting.OrWord;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/**
 * Where a document was last exported, as its export settings hold it.
 *
 * @param stem empty to name the files after the document
 */
public record ExportTarget(String format, Optional<Path> folder, Optional<String> stem, Repeat repeat) {
    /** The format of an avatar's record and image. */
    public static final String AVATAR = "rpg-actor";

    /** What the editor can export. */
    public static final List<String> FORMATS = Stream.concat(
                    Exporter.WRITERS.stream().map(SheetWriter::name), Stream.of(AVATAR))
            .toList();

    public static final Setting<String> FORMAT =
            new Setting.Plain<>("format", "The format", new OneOf<>(FORMATS), FORMATS.get(0));
    public static final Setting<Optional<Path>> FOLDER = new Setting.Plain<>(
            "folder", "The folder", new OrWord<>(new FilePath("a folder's path"), ""), Optional.empty());
    public static final Setting<Optional<String>> STEM = Setting.ofText("stem", "The name");
    public static final Setting<Repeat> REPEAT =
            new Setting.Plain<>("repeat", "Repeat", OneOf.of(Repeat.class), Repeat.NEVER);

    /** A colour variant's name, or {@link Variant#ALL}. Without it, the art is exported as it is. */
    public static final Setting<Optional<String>> VARIANT = Setting.ofText("variant", "The colour variant");

    /** Everything that a document's export settings can hold. */
    public static final List<Setting<?>> SETTINGS = Stream.<Setting<?>>concat(
                    Stream.of(FORMAT, FOLDER, STEM, REPEAT, VARIANT), ExportSetting.ALL.stream())
            .toList();

    /** When the editor exports again by itself. */
    public enum Repeat {
        NEVER,
        ON_SAVE,
        /** On a save too. */
        ON_ART_CHANGE
    }

    /** The values, with a folder that a person typed made whole. It starts from the project's, or with {@code ~} from their own. */
    public static SettingValues withFolderFrom(Path home, SettingValues typed) {
        return typed.get(FOLDER)
                .map(folder -> folder.startsWith("~")
                        ? Path.of(System.getProperty("user.home"))
                                .resolve(Path.of("~").relativize(folder))
                        : home.resolve(folder))
                .map(folder -> typed.with(FOLDER, Optional.of(folder.normalize())))
                .orElse(typed);
    }

    public static ExportTarget of(Document document) {
        ExportTarget front = of(document.export());
        return document.otherExports().isEmpty()
                ? front
                : new ExportTarget(
                        front.format,
                        front.folder,
                        front.stem,
                        document.export().get(REPEAT));
    }

    public static ExportTarget of(SettingValues chosen) {
        return new ExportTarget(
                chosen.get(FORMAT),
                chosen.get(FOLDER),
                chosen.get(STEM),
                chosen.get(FOLDER).isEmpty() ? Repeat.NEVER : chosen.get(REPEAT));
    }
}

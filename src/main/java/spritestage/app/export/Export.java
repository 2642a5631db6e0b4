package spritestage.app.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import spritestage.app.open.AvatarArt;
import spritestage.app.open.Opened;
import spritestage.app.output.Output;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.SpriteRecord;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.write.Contents;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.project.ExportLedger;
import spritestage.project.OlderProject;
import spritestage.project.ProjectFile;
import spritestage.project.source.Sources;
import spritestage.sheet.Art;
import spritestage.sheet.Emote;
import spritestage.variant.Variant;

/**
 * The files of one export, made and not yet written.
 *
 * @param leftOut what the sheet has that the format cannot hold
 * @param previews its pages, or a first picture
 * @param fill how full its atlas is, if it has one
 */
public record Export(
        Output output, List<Message> warnings, List<String> leftOut, List<Pixels> previews, OptionalDouble fill) {
    public static final String PROJECT = "project";
    public static final String AVATAR = ExportTarget.AVATAR;

    public static List<String> formats() {
        return Stream.concat(
                        Stream.of(PROJECT, AVATAR), Exporter.WRITERS.stream().map(SheetWriter::name))
                .toList();
    }

    public static Export of(Opened opened, String format, Path folder, String stem, Progress progress) {
        Document document = opened.whole();
        ExportJob.Result made = switch (format) {
            case PROJECT -> {
                String name = FileNames.safe(stem) + ProjectFile.EXTENSION;
                yield new ExportJob.Result(
                        Map.of(name, ProjectFile.encode(document, folder.resolve(name))),
                        List.of(),
                        List.of(),
                        List.of(),
                        OptionalDouble.empty());
            }
            case AVATAR -> avatar(document, progress);
            default ->
                SheetExport.of(document, document.export(), stem, ExportJob.Naming.ALONE)
                        .run(
                                Exporter.named(format)
                                        .orElseThrow(() -> new UserException(
                                                Text.quote(format) + " is not a format. Choose one of "
                                                        + String.join(", ", formats()) + ".")),
                                progress);
        };
        Map<Path, byte[]> files = new LinkedHashMap<>();
        made.files().forEach((name, content) -> files.put(folder.resolve(name), content));
        if (format.equals(PROJECT)) {
            files.putAll(OlderProject.copyOf(files.keySet().iterator().next(), ProjectFile.VERSIONS));
        }
        // The avatar's files have fixed names, and a project is for a person to change.
        ExportLedger.Entry entry = format.equals(PROJECT) || format.equals(AVATAR)
                ? null
                : ExportLedger.Entry.of(
                        FileNames.safe(stem.strip()),
                        format,
                        document.sourceFiles().stream().findFirst().orElse(folder),
                        folder,
                        files);
        List<Message> warnings = new ArrayList<>(made.warnings());
        if (!format.equals(PROJECT) && feedsItself(opened, folder)) {
            warnings.add(
                    Message.of(
                            folder
                                    + " is read as part of the art, so the next time these images will be frames. Export to a folder outside it."));
        }
        return new Export(
                new Output(folder, files, opened.inputs(), entry),
                warnings,
                made.leftOut(),
                made.previews(),
                made.fill());
    }

    /** The export that the document's own settings describe. With no folder yet, it is only for looking at. */
    public static Export toTarget(Opened opened, Progress progress) {
        ExportTarget target = ExportTarget.of(opened.document());
        return of(
                opened,
                opened.document().export().require(ExportTarget.FORMAT, "The export's format"),
                target.folder().orElseGet(() -> Path.of(UUID.randomUUID().toString())),
                target.stem()
                        .orElse(SheetExport.usualStem(
                                opened.name(), opened.document().export())),
                progress);
    }

    /** Every export that the document has saved. Nothing is made if two of them would write the same file differently. */
    public static List<Export> saved(Opened opened, Progress progress) {
        List<Export> exports = opened.document().savedExports().stream()
                .map(settings -> toTarget(opened.withDocument(opened.document().withExport(settings)), progress))
                .toList();
        Map<Path, byte[]> all = new HashMap<>();
        exports.forEach(
                export -> export.files()
                        .forEach(
                                (file, content) -> Contents.add(
                                        all,
                                        FileNames.target(file),
                                        content,
                                        () -> UserException.in(
                                                file,
                                                "would be written by two of the project's exports. Give one of them another folder or name."))));
        return exports;
    }

    /** As {@link #saved}, for exports that nobody asked for just now. */
    public static List<Export> unattended(Opened opened, Progress progress) {
        if (opened.document().savedExports().stream()
                .anyMatch(settings ->
                        feedsItself(opened, settings.get(ExportTarget.FOLDER).orElseThrow()))) {
            throw new UserException("Its folder is read as part of the art. Choose one outside it.");
        }
        return saved(opened, progress);
    }

    /** Whether images that are written there would become frames of a source. Such an export must never repeat by itself. */
    public static boolean feedsItself(Opened opened, Path folder) {
        Path real = FileNames.target(folder);
        return opened.document().sources().stream()
                .filter(source -> source.options().only().isEmpty() && Files.isDirectory(source.path()))
                .anyMatch(source -> Sources.isFrameFolder(FileNames.target(source.path()), real));
    }

    public Map<Path, byte[]> files() {
        return output.files();
    }

    private static ExportJob.Result avatar(Document document, Progress progress) {
        SheetExport sheets = SheetExport.of(document, document.export(), "", ExportJob.Naming.ALONE);
        if (sheets.requests().size() > 1) {
            throw new UserException("An avatar has one set of colours. Choose one variant, or none.");
        }
        ComposedAvatar plain =
                AvatarArt.compose(document.withSheet(sheets.requests().get(0).sheet()), progress);
        // A character's faces and an emote's own file come in the art's colours.
        ComposedAvatar composed = document.export()
                .get(ExportTarget.VARIANT)
                .filter(name -> !name.equals(Variant.ALL) && !plain.emotes().isEmpty())
                .map(document::variant)
                .map(variant -> {
                    Map<Emote.Face, Pixels> emotes = new TreeMap<>();
                    AvatarArt.compose(document, progress)
                            .emotes()
                            .forEach((face, sheet) -> emotes.put(
                                    face, variant.applyTo(Art.of(sheet.image())).canvas()));
                    return plain.withEmotes(emotes, List.of());
                })
                .orElse(plain);
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("record.json", Json.pretty(SpriteRecord.first(composed, Instant.now())));
        files.put("sprite.png", composed.blob().bytes());
        composed.emoteBlobs().forEach((face, blob) -> files.put("emotes/" + face.name() + ".png", blob.bytes()));
        return new ExportJob.Result(
                files,
                Stream.concat(sheets.warnings().stream(), composed.warnings().stream())
                        .toList(),
                composed.leftOut(),
                List.of(composed.avatar().image()),
                OptionalDouble.empty());
    }
}

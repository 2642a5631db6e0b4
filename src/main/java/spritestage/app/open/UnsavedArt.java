package spritestage.app.open;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import spritestage.character.CharacterFiles;
import spritestage.format.Importer;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/** Art that has no home yet. It lies in the user's data folder until its document is saved. */
public final class UnsavedArt {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

    private UnsavedArt() {}

    /** Keeps an image as a file of its own, and reads that as one frame. */
    public static Imported pasted(UserFolders folders, Pixels image, Progress progress) {
        Path file = folders.unsavedArt().resolve("pasted-" + STAMP.format(Instant.now()) + ".png");
        AtomicFiles.write(file, Png.encode(image));
        return Importer.read(
                file,
                ImportOptions.DEFAULT
                        .withKey(ColourKey.NONE)
                        .withGrid(GridOptions.DEFAULT.withCut(new GridOptions.CellCount(1, 1), Gap.NONE, Gap.NONE)),
                progress);
    }

    public static Opened open(UserFolders folders, String stem, byte[] png, ImportOptions options, Progress progress) {
        Path file = freshFolder(folders).resolve(FileNames.safe(stem) + ".png");
        AtomicFiles.write(file, png);
        return Opener.open(file, options.withKey(ColourKey.NONE), progress);
    }

    /** Writes a copy of a character's files, and returns its skin. */
    public static Path character(UserFolders folders, CharacterFiles files) {
        Path skin = freshFolder(folders).resolve(files.skinFile());
        AtomicFiles.writeAll(files.filesFor(skin));
        return FileNames.real(skin);
    }

    /** A folder of its own, so that two files of one name never meet. */
    private static Path freshFolder(UserFolders folders) {
        return folders.unsavedArt().resolve(UUID.randomUUID().toString());
    }

    /** Saves the project with its image and emotes beside it, takes the unsaved copies away, and returns the files. */
    public static List<Path> saveWithProject(Opened opened, Path project, UserFolders folders) {
        Path unsaved = opened.document().sources().get(0).path();
        try {
            Saver.Result saved = new Saver(folders).save(opened.document(), project);
            return Stream.concat(
                            Stream.of(project),
                            opened.document().sourceFiles().stream()
                                    .map(file -> saved.relocated().getOrDefault(file, file)))
                    .toList();
        } finally {
            if (!FileNames.real(project).startsWith(FileNames.real(folders.unsavedArt()))) {
                List<Path> emotes = opened.document().avatar().emotes().files();
                Stream.of(
                                emotes,
                                emotes.stream()
                                        .map(FileNames::folder)
                                        .distinct()
                                        .toList(),
                                List.of(unsaved, FileNames.folder(unsaved)))
                        .flatMap(List::stream)
                        .forEach(AtomicFiles::deleteIfPossible);
            }
        }
    }

    /** Writes those of a shipped sheet's files that are not there as they should be, and returns the first. */
    public static Path unpack(Map<Path, byte[]> files) {
        files.forEach(AtomicFiles::writeIfDifferent);
        return files.keySet().iterator().next();
    }
}

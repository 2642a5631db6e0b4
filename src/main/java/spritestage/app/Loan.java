package spritestage.app;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import spritestage.format.ColourKey;
import spritestage.format.ImportOptions;
import spritestage.io.AtomicFiles;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.UserFolders;
import spritestage.paperdoll.Kit;

/** Art that has no home yet. It lies among the loaned art until its document is saved. */
public final class Loan {
    private Loan() {}

    static Opened open(UserFolders folders, String stem, byte[] png, ImportOptions options, Progress progress) {
        Path file = freshFolder(folders).resolve(FileNames.safe(stem) + ".png");
        AtomicFiles.write(file, png);
        return Opener.open(file, options.withKey(ColourKey.NONE), progress);
    }

    /** Writes a character's files, and returns its skin. */
    public static Path character(UserFolders folders, String stem, Kit kit) {
        Path skin = freshFolder(folders).resolve(FileNames.safe(stem) + Kit.SKIN);
        AtomicFiles.writeAll(kit.filesFor(skin));
        return FileNames.real(skin);
    }

    /** A folder of its own, so that two loans of one name never meet. */
    private static Path freshFolder(UserFolders folders) {
        return folders.loanedArt().resolve(UUID.randomUUID().toString());
    }

    /** Saves the project with its image beside it, takes the loaned copy away, and returns the two files. */
    public static List<Path> settle(Opened opened, Path project, UserFolders folders) {
        Path loaned = opened.document().sources().get(0).path();
        try {
            Saver.Result saved = new Saver(folders).save(opened.document(), project);
            return List.of(project, saved.relocated().getOrDefault(loaned, loaned));
        } finally {
            if (!FileNames.real(project).startsWith(FileNames.real(folders.loanedArt()))) {
                Stream.of(loaned, FileNames.folder(loaned)).forEach(AtomicFiles::deleteIfPossible);
            }
        }
    }
}

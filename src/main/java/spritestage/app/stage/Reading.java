package spritestage.app.stage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.library.Asset;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.stage.MemberSetting;
import spritestage.setting.SettingValues;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/**
 * One attempt to read a file that the stage shows.
 *
 * @param content what it gave, or what the last good attempt did; null if none has
 * @param files every file that it reached
 * @param failure why it gave nothing, or null
 * @param warnings what its reader had to say
 */
record Reading<T>(
        @Nullable T content, List<Path> files, @Nullable String failure, List<String> warnings) {
    /** Every driver has textures this large. */
    private static final int LARGEST_GROUND = 4096;

    /** A sheet, and what its own project says of it on the stage. */
    record CastSheet(Sheet sheet, SettingValues settings) {}

    static Reading<CastSheet> ofSheet(CastSource source, UserFolders folders, Progress progress) {
        List<Path> named = source instanceof CastSource.InFile file
                ? Stream.concat(Stream.of(file.path()), Stream.ofNullable(file.like()))
                        .toList()
                : List.of();
        List<Path> reached = named;
        try {
            Opened opened = source instanceof CastSource.InFile file
                    ? Opener.open(present(file.path()), ImportOptions.DEFAULT.withLike(file.like()), progress)
                    : Asset.withId(source.stem()).open(folders, progress);
            reached = named.isEmpty()
                    ? named
                    : Stream.concat(named.stream(), opened.inputs().stream())
                            .distinct()
                            .toList();
            Document document = opened.whole();
            if (document.sheet().playableClips().isEmpty()) {
                throw UserException.in(opened.file(), "has no clip with any steps. Add one in the editor.");
            }
            return new Reading<>(
                    new CastSheet(document.sheet(), document.stage().only(MemberSetting.ALL)),
                    reached,
                    null,
                    document.sources().stream()
                            .flatMap(one -> one.reading().problems().stream())
                            .map(Problem::message)
                            .toList());
        } catch (RuntimeException | OutOfMemoryError e) {
            return failed(reached, e);
        }
    }

    static Reading<Pixels> ofGround(Path file, Progress progress) {
        try {
            Rect size = Pictures.isPicture(present(file)) ? Pictures.bounds(file) : Rect.EMPTY;
            Pixels picture = Math.max(size.width(), size.height()) > LARGEST_GROUND
                    ? null
                    : Importer.picture(file, ImportOptions.DEFAULT, progress);
            if (picture == null || Math.max(picture.width(), picture.height()) > LARGEST_GROUND) {
                throw UserException.in(
                        file, "is larger than the limit for a ground, 4,096 pixels a side. Choose a part of it.");
            }
            return new Reading<>(picture, List.of(file), null, List.of());
        } catch (RuntimeException | OutOfMemoryError e) {
            return failed(List.of(file), e);
        }
    }

    /** A file that is being written fails for a moment, so its last art stays, and its files stay watched. */
    Reading<T> after(@Nullable Reading<T> earlier) {
        return failure == null || earlier == null
                ? this
                : new Reading<>(
                        earlier.content,
                        Stream.concat(files.stream(), earlier.files.stream())
                                .distinct()
                                .toList(),
                        failure,
                        warnings);
    }

    private static Path present(Path file) {
        if (!Files.exists(file)) {
            throw UserException.in(file, "was not found. Put it back, or choose another file.");
        }
        return file;
    }

    private static <T> Reading<T> failed(List<Path> files, Throwable cause) {
        Progress.stopIfCancelled();
        return new Reading<>(
                null, files, UserException.explaining(cause).lines().get(0).text(), List.of());
    }
}

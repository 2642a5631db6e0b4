package spritestage.app.generate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.format.options.ColourKey;
import spritestage.format.options.ImportOptions;
import spritestage.generate.Brief;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.project.ProjectFile;
import spritestage.sheet.UniqueNames;

/**
 * A generated sprite in a person's folder: a project, and beside it a folder of its name with a PNG for each frame. A further mode is
 * one more PNG there, which the project takes in as it does any new art, so no file that is there already is changed.
 */
public record KeptSprite(Path folder, String name) {
    public KeptSprite {
        name = FileNames.safe(name.strip());
    }

    /** The names that a folder's files and folders take up, as they were when it was listed. */
    public static final class Names {
        private final Set<String> taken;

        public Names(Path folder) {
            taken = entries(folder).stream()
                    .map(entry -> StringUtils.substringBefore(FileNames.name(entry), ProjectFile.EXTENSION)
                            .toLowerCase(Locale.ROOT))
                    .collect(Collectors.toSet());
        }

        public boolean has(String name) {
            return taken.contains(FileNames.safe(name.strip()).toLowerCase(Locale.ROOT));
        }

        /** A name in small letters, with a number after it if it is taken. */
        public String unused(String name) {
            return new UniqueNames(taken).claim(name);
        }
    }

    /** Those that further modes can be made of, by name. */
    public static List<KeptSprite> in(Path folder) {
        return entries(folder).stream()
                .filter(ProjectFile::hasExtension)
                .map(project -> new KeptSprite(folder, FileNames.stem(project)))
                .filter(sprite -> Files.exists(sprite.frame(Brief.FIRST_MODE, 0)))
                .toList();
    }

    public Path project() {
        return folder.resolve(name + ProjectFile.EXTENSION);
    }

    public boolean isTaken() {
        return Files.exists(project()) || Files.exists(folder.resolve(name));
    }

    /** The picture that its other modes are made from. */
    public Pixels firstMode() {
        Path file = frame(Brief.FIRST_MODE, 0);
        if (!Files.exists(file)) {
            throw UserException.in(
                    file, "is not there, and a further mode is made from it. Keep a first picture under that name.");
        }
        Rect size = Png.bounds(file);
        Pixels kept =
                Math.max(size.width(), size.height()) > Brief.MAX_CELL ? Pixels.EMPTY : Png.read(file, Progress.NONE);
        if (kept.visibleBounds(kept.bounds()).isEmpty()) {
            throw UserException.in(
                    file, "is blank, or more than " + Brief.MAX_CELL + " pixels a side. Keep another first picture.");
        }
        return kept;
    }

    /** Makes the sprite with these modes, and returns its project and then its PNGs. */
    public List<Path> create(Map<String, Pixels> modes, UserFolders folders, Progress progress) {
        if (isTaken()) {
            throw UserException.in(
                    Files.exists(project()) ? project() : folder.resolve(name),
                    "is there already. Choose another name.");
        }
        List<Path> frames = add(modes, progress);
        new Saver(folders)
                .save(
                        Opener.open(
                                        FileNames.real(folder.resolve(name)),
                                        ImportOptions.DEFAULT.withKey(ColourKey.NONE),
                                        progress)
                                .document(),
                        project());
        return Stream.concat(Stream.of(project()), frames.stream()).toList();
    }

    /** Returns the new PNGs. A mode that is there already gets one more frame. */
    public List<Path> add(Map<String, Pixels> modes, Progress progress) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        new GuardedWriter(List.of())
                .write(
                        new Output(folder.resolve(name), files, List.of(), null),
                        file -> false,
                        () -> modes.forEach((mode, art) -> files.put(
                                IntStream.iterate(0, n -> n + 1)
                                        .mapToObj(n -> frame(mode, n))
                                        .filter(file -> !Files.exists(file))
                                        .findFirst()
                                        .orElseThrow(),
                                Png.encode(art))),
                        progress);
        return List.copyOf(files.keySet());
    }

    private Path frame(String mode, int number) {
        return folder.resolve(name).resolve(mode + "_" + number + ".png");
    }

    private static List<Path> entries(Path folder) {
        return Files.isDirectory(folder) ? BoundedFiles.list(folder) : List.of();
    }
}

package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.format.frames.FolderReader;
import spritestage.format.write.Sidecar;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;

/** Finds the {@code NAME.clips.json} that belongs to a sheet. It parses each one once, however many ask. */
public final class ClipsFiles {
    private static final Pattern LATER_PAGE = Pattern.compile("(.+)-\\d+");
    private final Map<Path, Optional<ClipsFile>> parsed = new HashMap<>();
    private final Map<Path, UserException> refusals = new HashMap<>();

    /** Where the file would be for a sheet with this data file or image. Unity's data file keeps the image's extension before its own. */
    public static Path pathFor(Path sheet) {
        String stem = FileNames.stem(sheet);
        boolean meta = FileNames.extension(sheet).equals("meta");
        return sheet.resolveSibling((meta ? FileNames.stem(Path.of(stem)) : stem) + Sidecar.SUFFIX);
    }

    /** Throws if the file cannot be used. */
    public static ClipsFile read(Path file) {
        return ClipsJson.read(file);
    }

    /** The files that may belong to a sheet of this format, going by their names alone. */
    List<Path> candidates(Path sheet, String format) {
        Stream<Path> named;
        if (format.equals(FolderReader.NAME)) {
            named = BoundedFiles.list(sheet).stream().filter(ClipsFile::hasSuffix);
        } else if (format.equals(SpriteMatch.GIF)) {
            String stem = FileNames.stem(sheet);
            named = IntStream.range(1, stem.length())
                    .filter(i -> stem.charAt(i) == '-')
                    .mapToObj(i -> sheet.resolveSibling(stem.substring(0, i) + Sidecar.SUFFIX));
        } else {
            named = SpriteMatch.knows(format) ? Stream.of(pathFor(sheet)) : Stream.empty();
        }
        return named.filter(Files::isRegularFile).toList();
    }

    /** Empty if the file cannot be used, and then {@link #refusalOf} says why. */
    Optional<ClipsFile> parse(Path file) {
        return parsed.computeIfAbsent(file, unused -> {
            try {
                return Files.isRegularFile(file) ? Optional.of(read(file)) : Optional.empty();
            } catch (UserException refusal) {
                refusals.put(file, refusal);
                return Optional.empty();
            }
        });
    }

    Optional<UserException> refusalOf(Path file) {
        return Optional.ofNullable(refusals.get(file));
    }

    /** The file that places frames on this page, and so is its data file. */
    public Optional<Path> placing(Path page) {
        Matcher later = LATER_PAGE.matcher(FileNames.stem(page));
        return Stream.concat(
                        Stream.of(pathFor(page)),
                        later.matches()
                                ? Stream.of(page.resolveSibling(later.group(1) + Sidecar.SUFFIX))
                                : Stream.empty())
                .filter(file -> parse(file)
                        .filter(clips ->
                                clips.layout() == ClipsFile.Layout.PAGES && clips.hasPage(FileNames.name(page)))
                        .isPresent())
                .findFirst();
    }

    /** Whether a picture is a {@code grid} export, or may be one whose file is damaged. */
    public boolean isGrid(Path picture) {
        Path file = pathFor(picture);
        return parse(file)
                .map(clips -> clips.layout() == ClipsFile.Layout.GRID)
                .orElseGet(() -> refusals.containsKey(file));
    }

    /** For each picture of a {@code frames} export that is among the files in full, that export's file. */
    public Map<Path, Path> ofLooseFrames(List<Path> files) {
        Map<Path, Path> owners = new HashMap<>();
        files.stream().collect(Collectors.groupingBy(FileNames::parent)).forEach((folder, inside) -> {
            Map<String, Path> named =
                    inside.stream().collect(Collectors.toMap(FileNames::name, file -> file, (a, b) -> a));
            (Files.isReadable(folder.toAbsolutePath()) ? candidates(folder, FolderReader.NAME) : List.<Path>of())
                    .stream()
                            .flatMap(file -> parse(file).stream())
                            .filter(clips -> clips.layout() == ClipsFile.Layout.FRAMES
                                    && named.keySet().containsAll(clips.spriteNames()))
                            .forEach(clips -> clips.spriteNames()
                                    .forEach(name -> owners.put(requireNonNull(named.get(name)), clips.path())));
        });
        return owners;
    }
}

package spritestage.document.merge;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.grid.NamedSize;
import spritestage.format.options.GridOptions;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Names;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/** The names that a document gives its sources' clips by itself. Such a name is no edit of the person's. */
final class AutomaticNames {
    private static final Pattern NUMBERED_LINE = Pattern.compile("(row|column)-\\d+");

    private final Map<ClipId, Clip> ours;
    private final Set<String> taken;

    AutomaticNames(Sheet sheet) {
        ours = sheet.clipsById();
        taken = Names.of(sheet.clips());
    }

    /** With several sources, a clip whose name says nothing of its action is named after its file. Only the chosen clips change. */
    static Document afterFiles(Document document, Predicate<ClipId> chosen) {
        if (document.sources().size() < 2) {
            return document;
        }
        Map<String, Set<Path>> folders = document.sources().stream()
                .collect(Collectors.groupingBy(
                        AutomaticNames::stem,
                        Collectors.mapping(source -> FileNames.folder(source.path()), Collectors.toSet())));
        Map<ClipId, Clip> ours = document.sheet().clipsById();
        Map<ClipId, String> wanted = new HashMap<>();
        for (Source source : document.sources()) {
            String stem = folders.getOrDefault(stem(source), Set.of()).size() > 1 ? withFolder(source) : stem(source);
            for (Clip clip : source.clips()) {
                Clip own = ours.get(clip.id());
                if (own != null
                        && chosen.test(clip.id())
                        && namesNoAction(clip.name(), source)
                        && isFrom(clip.name(), own.name())) {
                    wanted.put(clip.id(), after(stem, clip.name()));
                }
            }
        }
        if (wanted.isEmpty()) {
            return document;
        }
        Sheet sheet = document.sheet();
        UniqueNames names = new UniqueNames(Names.of(sheet.clips().stream()
                .filter(clip -> !wanted.containsKey(clip.id()))
                .toList()));
        return document.withSheet(sheet.withClips(sheet.clips().stream()
                .map(clip -> Optional.ofNullable(wanted.get(clip.id()))
                        .map(names::claim)
                        .map(clip::withName)
                        .orElse(clip))
                .toList()));
    }

    /** The clips, each under the document's automatic name for it while its name is the one that the source last gave. */
    List<Clip> applyTo(List<Clip> clips, Source source) {
        Map<ClipId, String> former = source.clips().stream().collect(Collectors.toMap(Clip::id, Clip::name));
        return clips.stream()
                .map(clip -> {
                    Clip own = ours.get(clip.id());
                    return own != null
                                    && clip.name().equals(former.get(clip.id()))
                                    && isAutomatic(own.name(), clip.name(), source)
                            ? clip.withName(own.name())
                            : clip;
                })
                .toList();
    }

    private boolean isAutomatic(String name, String given, Source source) {
        return !name.equals(given)
                && ((taken.contains(given) && isFrom(given, name))
                        || (namesNoAction(given, source)
                                && Stream.of(FileNames.stem(source.path()), stem(source), withFolder(source))
                                        .anyMatch(stem -> isFrom(after(stem, given), name))));
    }

    /** A grid's clips may be named by no more than their row or their direction. */
    private static boolean namesNoAction(String clip, Source source) {
        return clip.equals(SheetBuilder.ALL)
                || (!source.options().grid().equals(GridOptions.DEFAULT)
                        && (NUMBERED_LINE.matcher(clip).matches()
                                || Role.read(clip).action().isEmpty()));
    }

    private static String after(String stem, String clip) {
        return clip.equals(SheetBuilder.ALL) ? stem : stem + "-" + clip;
    }

    private static String stem(Source source) {
        return NamedSize.removedFrom(FileNames.stem(source.path()));
    }

    private static String withFolder(Source source) {
        return FileNames.name(FileNames.folder(source.path())) + "-" + stem(source);
    }

    /** Whether the name is this one, or this one with the suffix that keeps names apart. */
    private static boolean isFrom(String wanted, String name) {
        return name.startsWith(wanted) && name.substring(wanted.length()).matches("(-\\d+)?");
    }
}

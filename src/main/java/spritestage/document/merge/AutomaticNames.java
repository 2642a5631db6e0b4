package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/** The names that a document gives its sources' clips by itself. Such a name is no edit of the person's. */
final class AutomaticNames {
    private final Map<ClipId, Clip> ours;
    private final Set<String> taken;

    AutomaticNames(Sheet sheet) {
        ours = sheet.clipsById();
        taken = Names.of(sheet.clips());
    }

    /** With several sources, one that names no clips gives a clip named after its file. Only the chosen clips change. */
    static Document afterFiles(Document document, Predicate<ClipId> chosen) {
        Map<ClipId, String> stems = new HashMap<>();
        document.sources()
                .forEach(source -> source.clips().stream()
                        .filter(clip -> clip.name().equals(SheetBuilder.ALL) && chosen.test(clip.id()))
                        .forEach(clip -> stems.put(clip.id(), FileNames.stem(source.path()))));
        if (document.sources().size() < 2 || stems.isEmpty()) {
            return document;
        }
        Predicate<Clip> unnamed = clip -> stems.containsKey(clip.id()) && isFrom(SheetBuilder.ALL, clip.name());
        Sheet sheet = document.sheet();
        UniqueNames names = new UniqueNames(
                Names.of(sheet.clips().stream().filter(unnamed.negate()).toList()));
        return document.withSheet(sheet.withClips(sheet.clips().stream()
                .map(clip ->
                        unnamed.test(clip) ? clip.withName(names.claim(requireNonNull(stems.get(clip.id())))) : clip)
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
                        || (given.equals(SheetBuilder.ALL) && isFrom(FileNames.stem(source.path()), name)));
    }

    /** Whether the name is this one, or this one with the suffix that keeps names apart. */
    private static boolean isFrom(String wanted, String name) {
        return name.startsWith(wanted) && name.substring(wanted.length()).matches("(-\\d+)?");
    }
}

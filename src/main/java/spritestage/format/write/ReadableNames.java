package spritestage.format.write;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Names;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/** Changes the names of clips, marks and boxes that would not be read back as they were written. */
final class ReadableNames {
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

    private ReadableNames() {}

    /** Some formats have marks as lines of a cel's user data, and boxes as slices. The file beside an export holds every name. */
    static Sheet of(Sheet sheet, SheetWriter writer, Renames renames) {
        Sheet named = withClipsNamed(sheet, renames);
        if (writer.has(Trait.ANY_NAMES)) {
            return named;
        }
        Sheet marked = writer.has(Trait.MARKS) ? withMarksAsLines(named, renames) : named;
        return writer.has(Trait.BOXES) ? withBoxesNamed(marked, renames) : marked;
    }

    private static Sheet withClipsNamed(Sheet sheet, Renames renames) {
        UnaryOperator<String> rename =
                renamer("clip", Names.of(sheet.clips()), name -> name.isBlank() ? "unnamed" : name, renames);
        return sheet.withClips(sheet.clips().stream()
                .map(clip -> clip.withName(rename.apply(clip.name())))
                .toList());
    }

    private static Sheet withMarksAsLines(Sheet sheet, Renames renames) {
        UnaryOperator<String> rename = renamer(
                "mark",
                sheet.marks(),
                name -> name.isBlank()
                        ? "mark"
                        : LINE_BREAK.matcher(name.strip()).replaceAll(" "),
                renames);
        return sheet.withClips(sheet.clips().stream()
                .map(clip -> clip.withSteps(clip.steps().stream()
                        .map(step -> step.withEvents(step.events().stream()
                                .map(mark -> mark.withName(rename.apply(mark.name())))
                                .toList()))
                        .toList()))
                .toList());
    }

    private static Sheet withBoxesNamed(Sheet sheet, Renames renames) {
        Set<String> names = sheet.frames().stream()
                .flatMap(frame -> frame.boxes().keySet().stream())
                .collect(Collectors.toSet());
        UnaryOperator<String> rename = renamer("box", names, name -> name.isBlank() ? "slice" : name, renames);
        return sheet.withFrames(Frames.of(sheet.frames().stream()
                .map(frame -> {
                    Frame named = frame;
                    for (String name : frame.boxes().keySet().stream()
                            .filter(one -> !one.equals(rename.apply(one)))
                            .toList()) {
                        named = Shape.box(rename.apply(name))
                                .putOn(
                                        Shape.box(name).putOn(named, null),
                                        Shape.box(name).placedOn(frame).orElseThrow());
                    }
                    return named;
                })
                .toList()));
    }

    /** A changed name is kept apart from all the others. */
    private static UnaryOperator<String> renamer(
            String kind, Collection<String> names, UnaryOperator<String> fit, Renames renames) {
        UniqueNames free = new UniqueNames(names);
        Map<String, String> changed = new HashMap<>();
        names.stream().filter(name -> !fit.apply(name).equals(name)).sorted().forEach(name -> {
            String written = free.claim(fit.apply(name));
            changed.put(name, written);
            renames.note(kind, name, written);
        });
        return name -> changed.getOrDefault(name, name);
    }
}

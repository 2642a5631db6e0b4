package spritestage.document.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.LooseEdit;
import spritestage.document.Source;
import spritestage.document.edits.LooseEdits;
import spritestage.format.Imported;
import spritestage.format.SheetBuilder;
import spritestage.io.FileNames;
import spritestage.io.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Names;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/** Merges three ways: what a source gave last time, what it gives now, and what the person made of it. */
public final class Merge {
    private Merge() {}

    /** Adds a source. With several, one that names no clips gives a clip named after its file. */
    public static Document add(Document document, Imported imported) {
        Document added = addSource(document, imported);
        Sheet sheet = added.sheet();
        for (Source source : added.sources().size() > 1 ? added.sources() : List.<Source>of()) {
            Optional<Clip> all = source.clips().stream()
                    .filter(clip -> clip.name().equals(SheetBuilder.ALL))
                    .findFirst()
                    .map(Clip::id)
                    .flatMap(sheet::findClip);
            if (all.isPresent() && NumberedName.of(all.get().name()).stem().equals(SheetBuilder.ALL)) {
                String name = Names.unique(FileNames.stem(source.path()), Names.of(sheet.clips()));
                sheet = sheet.withClip(all.get().id(), clip -> clip.withName(name));
            }
        }
        return added.withSheet(sheet);
    }

    /** Adds a source, and leaves every clip's name as it is. */
    public static Document addSource(Document document, Imported imported) {
        List<Source> sources = new ArrayList<>(document.sources());
        sources.add(Source.unread(imported.path(), imported.options()));
        return reload(document.withSources(sources), sources.size() - 1, imported);
    }

    /** Takes a source and its frames out. Edits to those frames become loose. */
    public static Document remove(Document document, int index) {
        Source source = document.sources().get(index);
        Document emptied = reload(
                document,
                index,
                new Imported(source.path(), "", Sheet.EMPTY, source.options(), null, List.of(), List.of(), Map.of()));
        List<Source> sources = new ArrayList<>(emptied.sources());
        sources.remove(index);
        return emptied.withSources(sources);
    }

    public static Document reload(Document document, int index, Imported imported) {
        Source source = document.sources().get(index);
        Sheet ours = document.sheet();
        Ids ids = ours.ids();
        Relabelled theirs = Relabelled.of(source, imported.sheet(), imported.problems(), ids);
        Frames base = Frames.of(source.frames());
        Set<FrameId> gone = new HashSet<>(base.ids());
        theirs.frames().forEach(frame -> gone.remove(frame.id()));

        ThreeWay threeWay = new ThreeWay();
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < document.sources().size(); i++) {
            frames.addAll(
                    i == index
                            ? mergeFrames(base, ours, theirs.frames(), threeWay)
                            : document.sources().get(i).frames().stream()
                                    .map(frame -> ours.frame(frame.id()))
                                    .toList());
        }
        ClipMerge clipMerge = new ClipMerge(source.clips(), ours.clips(), theirs.clips(), gone, threeWay, ids);
        List<Clip> clips = clipMerge.merge();
        List<LooseEdit> loose = new ArrayList<>(document.looseEdits());
        base.stream()
                .filter(frame -> gone.contains(frame.id()))
                .map(was -> looseEdit(was, ours.frame(was.id()), clipMerge.looseUses(was.id())))
                .filter(edit -> !edit.isEmpty())
                .forEach(loose::add);

        List<Problem> problems = Stream.concat(theirs.problems().stream(), threeWay.clashes().stream())
                .distinct()
                .toList();
        Source.Reading reading = new Source.Reading(
                imported.format(),
                imported.grid(),
                problems,
                imported.files().stream().map(FileNames::real).toList(),
                imported.layers(),
                null);
        int columns = document.sources().size() == 1 ? imported.sheet().columns() : 0;
        Document merged = document.withSheet(new Sheet(Frames.of(frames), clips, ours.pivot(), columns, ids.next()))
                .withSource(
                        index,
                        new Source(
                                FileNames.real(imported.path()),
                                imported.options(),
                                theirs.frames(),
                                theirs.clips(),
                                reading))
                .withLooseEdits(loose);
        return placeReturned(
                merged,
                theirs.frames().stream().filter(frame -> !base.has(frame.id())).toList(),
                document.looseEdits().size());
    }

    private static List<Frame> mergeFrames(Frames base, Sheet sheet, List<Frame> theirs, ThreeWay threeWay) {
        // Giving the whole sheet one pivot cleared the source's own, and is meant for frames that come later too.
        List<Frame> withPivots =
                base.stream().filter(frame -> frame.pivot() != null).toList();
        boolean pivotsCleared = !withPivots.isEmpty()
                && withPivots.stream().allMatch(frame -> sheet.frame(frame.id()).pivot() == null);
        return theirs.stream()
                .map(now -> {
                    if (!base.has(now.id())) {
                        return pivotsCleared ? now.withPivot(null) : now;
                    }
                    Frame was = base.get(now.id());
                    Frame ours = sheet.frame(now.id());
                    if (ours.equals(was)) {
                        return now;
                    }
                    ThreeWay.Subject subject =
                            new ThreeWay.Subject("frame " + Text.quote(now.name()), new Problem.AtFrame(now.id()));
                    return now.withPivot(
                                    threeWay.pickNullable(was.pivot(), ours.pivot(), now.pivot(), "pivot", subject))
                            .withBoxes(threeWay.pickEach(was.boxes(), ours.boxes(), now.boxes(), "box", subject))
                            .withPoints(threeWay.pickEach(was.points(), ours.points(), now.points(), "point", subject));
                })
                .toList();
    }

    private static LooseEdit looseEdit(Frame was, Frame ours, List<LooseEdit.Use> uses) {
        return new LooseEdit(
                was.name(),
                was.art().fingerprint().sha256(),
                Objects.equals(ours.pivot(), was.pivot()) ? null : ours.pivot(),
                edited(was.boxes(), ours.boxes()),
                edited(was.points(), ours.points()),
                uses);
    }

    private static <T> Map<String, T> edited(Map<String, T> was, Map<String, T> ours) {
        Map<String, T> edited = new TreeMap<>(ours);
        edited.entrySet().removeAll(was.entrySet());
        return edited;
    }

    /** A frame that was deleted in one export and is back in this one gets its edits back. */
    private static Document placeReturned(Document document, List<Frame> added, int earlierEdits) {
        Document result = document;
        List<Frame> free = new ArrayList<>(added);
        for (int i = earlierEdits - 1; i >= 0; i--) {
            String pixels = document.looseEdits().get(i).sha256();
            Optional<Frame> back = free.stream()
                    .filter(frame -> frame.art().fingerprint().sha256().equals(pixels))
                    .findFirst();
            if (back.isPresent()) {
                free.remove(back.get());
                result = LooseEdits.place(i, back.get().id()).applyTo(result);
            }
        }
        return result;
    }
}

package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.LooseEdit;
import spritestage.document.Review;
import spritestage.document.Source;
import spritestage.document.StageNames;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * Merges three ways: what a source gave last time, what it gives now, and what the person made of it. Any number of sources
 * are merged in one pass over the document.
 */
public final class Merge {
    private final Document document;
    private final SortedMap<Integer, Imported> imports;
    private final Ids ids;
    private final ThreeWay threeWay;
    private final Map<Integer, Relabelled> theirs = new TreeMap<>();
    private final Map<FrameId, FrameMatch> matches = new HashMap<>();
    private final Set<FrameId> edited;

    private Merge(Document document, Map<Integer, Imported> imports) {
        this.document = document;
        this.imports = new TreeMap<>(imports);
        this.ids = document.sheet().ids();
        this.threeWay = new ThreeWay(follows());
        this.edited = EditedFrames.of(document);
        this.imports.forEach((index, imported) -> {
            Progress.stopIfCancelled();
            Relabelled relabelled = Relabelled.of(document.sources().get(index), imported, edited::contains, ids);
            theirs.put(index, relabelled);
            matches.putAll(relabelled.matches());
        });
    }

    /** Adds sources, and leaves the names of the document's own clips as they are. */
    public static Document addSources(Document document, List<Imported> added) {
        List<Source> sources = new ArrayList<>(document.sources());
        Map<Integer, Imported> imports = new HashMap<>();
        for (Imported imported : added) {
            imports.put(sources.size(), imported);
            sources.add(Source.unread(imported.path(), imported.options()));
        }
        return reload(document.withSources(sources), imports);
    }

    /** Takes a source and its frames out. Edits to those frames become loose. */
    public static Document remove(Document document, int index) {
        Source source = document.sources().get(index);
        Document emptied = reload(
                document, index, Source.unread(source.path(), source.options()).asImported(0));
        List<Source> sources = new ArrayList<>(emptied.sources());
        sources.remove(index);
        return emptied.withSources(sources);
    }

    public static Document reload(Document document, int index, Imported imported) {
        return reload(document, Map.of(index, imported));
    }

    /** Merges new imports, each given by the position of its source. */
    public static Document reload(Document document, Map<Integer, Imported> imports) {
        return imports.isEmpty() ? document : new Merge(document, imports).merge();
    }

    /** How many of the source's drawings are surely in the import. */
    public static long recognised(Source source, Imported imported) {
        Pairing pairing = FrameMatcher.match(source, imported, frame -> false);
        return pairing.old
                .positions()
                .filter(i -> pairing.isSure(i)
                        && !pairing.fresh.art(pairing.old.partner(i)).isBlank())
                .count();
    }

    private boolean follows() {
        return imports.values().stream().allMatch(imported -> imported.options().like() != null);
    }

    private Document merge() {
        Sheet ours = document.sheet();
        List<Frame> former = imports.keySet().stream()
                .flatMap(index -> document.sources().get(index).frames().stream())
                .toList();
        List<Frame> gone = former.stream()
                .filter(frame -> !matches.containsKey(frame.id()))
                .toList();
        Frames frames = Unchanged.frames(ours.frames(), mergeFrames());
        ClipMerge clipMerge = clipMerge(gone);
        List<Clip> clips = Unchanged.clips(
                ours.clips(),
                clipMerge.merge().stream().map(this::withShapesMoved).toList());
        Stream<LooseEdit> loosened = gone.stream()
                .map(was -> FrameMerge.looseEdit(was, ours.frame(was.id()), clipMerge.looseUses(was.id())))
                .filter(edit -> !edit.isEmpty());
        int columns = document.sources().size() == 1
                ? requireNonNull(imports.get(0)).sheet().columns()
                : 0;
        // The tick rate is the game's, so only a document's first art brings its own, or the project that it follows.
        int tickRate = ours.frames().isEmpty() || follows()
                ? requireNonNull(imports.get(imports.firstKey())).sheet().tickRate()
                : ours.tickRate();
        Document merged = document.withSheet(new Sheet(frames, clips, ours.pivot(), columns, ids.next(), tickRate))
                .withSources(sources())
                .withLooseEdits(
                        Stream.concat(document.looseEdits().stream(), loosened).toList());

        List<Review> reviews = guesses(former);
        merged = placeReturned(merged.withSheet(SheetPivotMerge.follow(document, merged, matches, reviews)));
        reviews.addAll(InsertedFrames.offers(merged, ours.frames()));
        Set<FrameId> guessed = new HashSet<>();
        Map<ClipId, Clip> clipsNow = merged.sheet().clipsById();
        merged = merged.withReviews(Stream.concat(document.reviews().stream(), reviews.stream())
                .filter(review ->
                        review.describe(ours.withFrames(frames), clipsNow).isPresent())
                // A frame has one guess: the first, which names the frame that the edits were made on.
                .filter(review -> !(review instanceof Review.Guess guess) || guessed.add(guess.frame()))
                .distinct()
                .toList());
        return StageNames.follow(ours, AutomaticNames.afterFiles(merged, clip -> clip.value() >= ours.nextId()));
    }

    /** A step's own shapes go with the drawing, as its frame's do. */
    private Clip withShapesMoved(Clip clip) {
        if (clip.steps().stream().allMatch(step -> step.shapes().isEmpty())) {
            return clip;
        }
        return clip.withSteps(clip.steps().stream()
                .map(step -> Optional.ofNullable(matches.get(step.frame()))
                        .map(match -> match.move().of(step))
                        .orElse(step))
                .toList());
    }

    private Frames mergeFrames() {
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < document.sources().size(); i++) {
            List<Frame> base = document.sources().get(i).frames();
            Relabelled now = theirs.get(i);
            frames.addAll(
                    now == null
                            ? base.stream()
                                    .map(frame -> document.sheet().frame(frame.id()))
                                    .toList()
                            : FrameMerge.merge(Frames.of(base), document.sheet(), now, threeWay));
        }
        return Frames.of(frames);
    }

    private ClipMerge clipMerge(List<Frame> gone) {
        AutomaticNames names = new AutomaticNames(document.sheet());
        List<Clip> base = new ArrayList<>();
        List<List<Clip>> fresh = new ArrayList<>();
        theirs.forEach((index, now) -> {
            Source source = document.sources().get(index);
            base.addAll(names.applyTo(source.clips(), source));
            fresh.add(names.applyTo(now.clips(), source));
        });
        return new ClipMerge(
                base,
                document.sheet().clips(),
                fresh,
                gone.stream().map(Frame::id).collect(Collectors.toSet()),
                threeWay,
                ids);
    }

    /** The clashes are listed with the first source that was read, until its art changes again. */
    private List<Source> sources() {
        List<Source> sources = new ArrayList<>(document.sources());
        imports.forEach((index, imported) -> {
            Relabelled now = requireNonNull(theirs.get(index));
            Source was = sources.get(index);
            boolean unchanged = was.frames().equals(now.frames()) && was.clips().equals(now.clips());
            Source.Reading reading = new Source.Reading(
                    imported.format(),
                    imported.grid(),
                    imported.sheet().columns(),
                    now.problems().stream().distinct().toList(),
                    Stream.concat(
                                    unchanged ? was.reading().clashes().stream() : Stream.empty(),
                                    index.equals(imports.firstKey()) ? threeWay.clashes().stream() : Stream.empty())
                            .distinct()
                            .toList(),
                    imported.files().stream().map(FileNames::real).toList(),
                    imported.layers(),
                    imported.engineData(),
                    null,
                    null);
            sources.set(
                    index,
                    new Source(
                            FileNames.real(imported.path()),
                            imported.options(),
                            now.frames(),
                            Unchanged.clips(was.clips(), now.clips()),
                            reading));
        });
        return sources;
    }

    /** A guess matters only where it carried an edit. */
    private List<Review> guesses(List<Frame> former) {
        Set<FrameId> underStepShapes = document.sheet().clips().stream()
                .flatMap(clip -> clip.steps().stream())
                .filter(step -> step.shapes().values().stream().anyMatch(Optional::isPresent))
                .map(Step::frame)
                .collect(Collectors.toSet());
        List<Review> guesses = new ArrayList<>();
        for (Frame was : former) {
            Review.Doubt doubt = Optional.ofNullable(matches.get(was.id()))
                    .map(FrameMatch::doubt)
                    .orElse(null);
            if (doubt != null
                    && (doubt == Review.Doubt.FRAME
                            ? edited.contains(was.id())
                            : underStepShapes.contains(was.id())
                                    || EditedFrames.hasPlaces(
                                            was, document.sheet().frame(was.id())))) {
                guesses.add(new Review.Guess(was.id(), was.name(), doubt));
            }
        }
        return guesses;
    }

    /** A frame that was deleted in one export and is back in this one gets its edits back. */
    private Document placeReturned(Document merged) {
        if (document.looseEdits().isEmpty()) {
            return merged;
        }
        Map<String, Deque<FrameId>> added = new HashMap<>();
        merged.sheet().frames().stream()
                .filter(frame -> !document.sheet().frames().has(frame.id()))
                .forEach(frame -> added.computeIfAbsent(frame.art().sha256(), unused -> new ArrayDeque<>())
                        .add(frame.id()));
        Map<Integer, FrameId> targets = new HashMap<>();
        for (int i = 0; i < document.looseEdits().size(); i++) {
            FrameId back = added.getOrDefault(document.looseEdits().get(i).sha256(), new ArrayDeque<>())
                    .poll();
            if (back != null) {
                targets.put(i, back);
            }
        }
        return targets.isEmpty() ? merged : LoosePlacement.place(merged, targets);
    }
}

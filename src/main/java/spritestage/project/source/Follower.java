package spritestage.project.source;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Source;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Names;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;

/**
 * Reads a sheet with the cut of the project that it follows, and gives it that project's clips, pivots and shapes. The result is an import like any
 * other, so a person's own edits override it, and stay when the project changes.
 */
record Follower(Path path, Leader leader) {
    Imported read(ImportOptions options, BiFunction<Path, ImportOptions, Imported> importer) {
        boolean takesCut = options.grid().equals(GridOptions.DEFAULT)
                && options.recipe() == null
                && Pictures.isPicture(path)
                && !Pictures.isAnimated(path);
        Imported own = takesCut ? cutAlike(options, importer) : importer.apply(path, options);
        List<Frame> all = own.sheet().frames();
        if (all.size() != leader.count() && all.size() != leader.places().size()) {
            throw misfit("it has " + Text.count(all.size(), "frame") + ", and the project has "
                    + leader.places().size());
        }
        List<Frame> frames = all.size() == leader.count()
                ? leader.places().stream().map(all::get).toList()
                : all;
        Sheet model = leader.sheet();
        Sheet sheet = model.withPivot(SheetPivot.BOTTOM_CENTRE)
                .withFrames(Frames.of(IntStream.range(0, frames.size())
                        .mapToObj(i -> withEdits(frames.get(i), i))
                        .toList()));
        Stream<Problem> problems = Stream.concat(
                own.problems().stream().map(problem -> problem.at(new Problem.Everywhere())),
                differences(own.sheet(), frames, takesCut)
                        .map(difference -> Problem.warning(FileNames.name(path) + ": " + difference)));
        return new Imported(
                path,
                own.format(),
                sheet,
                takesCut ? options : own.options(),
                own.grid(),
                problems.toList(),
                Stream.of(List.of(path), own.files(), leader.files())
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                own.layers(),
                own.engineData());
    }

    private Imported cutAlike(ImportOptions options, BiFunction<Path, ImportOptions, Imported> importer) {
        Rect size = Pictures.bounds(path);
        Optional<Path> picture = leader.picture();
        picture.map(Pictures::bounds).filter(theirs -> !theirs.equals(size)).ifPresent(theirs -> {
            throw misfit("it is " + Text.size(size.width(), size.height()) + ", and "
                    + FileNames.name(picture.orElseThrow()) + " is " + Text.size(theirs.width(), theirs.height()));
        });
        Source source = leader.source();
        GridOptions cut = leader.cut();
        if (cut != null) {
            boolean takesKey =
                    options.key().automatic() && source.options().key().colour() != null;
            Imported keyed = importer.apply(
                    path,
                    options.withGrid(cut).withKey(takesKey ? source.options().key() : options.key()));
            boolean hasOtherBackground = takesKey
                    && keyed.sheet().frames().stream()
                            .allMatch(frame -> frame.art().canvas().isOpaque());
            return hasOtherBackground ? importer.apply(path, options.withGrid(cut)) : keyed;
        }
        // A recoloured copy of an atlas's image needs no data file of its own.
        return picture.filter(image -> !image.equals(source.path()))
                .map(image -> importer.apply(
                        source.path(),
                        source.options()
                                .withLocated(FileNames.name(image), path)
                                .withClipsFile(false)))
                .filter(imported -> imported.files().contains(path))
                .orElseThrow(() -> misfit("it is a picture to be cut, and that project's art is not cut from one"));
    }

    /** What the sheet's own file says of a frame stays, unless the project has changed that for its own frame. */
    private Frame withEdits(Frame own, int position) {
        Frame given = leader.source().frames().get(position);
        Frame edited = leader.sheet().frames().get(position);
        Point pivot =
                own.pivot() != null && given.pivot() != null && given.pivot().equals(edited.pivot())
                        ? own.pivot()
                        : requireNonNullElse(
                                edited.pivot(), leader.sheet().pivot().on(own.art()));
        // Each has a pivot of its own, so that the merge sees a follower's sheet pivot as an override.
        Frame frame = edited.withArt(own.art())
                .withName(edited.name().equals(given.name()) ? own.name() : edited.name())
                .withPivot(pivot);
        for (Shape shape : Shape.of(own)) {
            if (shape.placedOn(given).equals(shape.placedOn(edited))) {
                frame = shape.putOn(frame, shape.placedOn(own).orElseThrow());
            }
        }
        return frame;
    }

    /** Where it fits less than fully. */
    private Stream<String> differences(Sheet own, List<Frame> frames, boolean takesCut) {
        Sheet model = leader.sheet();
        Set<FrameId> unused = Set.copyOf(model.unusedFrames());
        Function<BiPredicate<Frame, Frame>, List<String>> where = test -> IntStream.range(0, frames.size())
                .filter(i -> test.test(frames.get(i), model.frames().get(i)))
                .mapToObj(i -> frames.get(i).name())
                .toList();
        Set<FrameId> taken = frames.stream().map(Frame::id).collect(Collectors.toSet());
        List<String> empty = where.apply(
                (mine, theirs) -> mine.art().isBlank() && !theirs.art().isBlank() && !unused.contains(theirs.id()));
        List<String> extra = Stream.concat(
                        where
                                .apply((mine, theirs) ->
                                        !mine.art().isBlank() && theirs.art().isBlank() && unused.contains(theirs.id()))
                                .stream(),
                        own.frames().stream()
                                .filter(frame -> !taken.contains(frame.id())
                                        && !frame.art().isBlank())
                                .map(Frame::name))
                .toList();
        List<String> resized = where.apply(
                (mine, theirs) -> !mine.art().bounds().equals(theirs.art().bounds()));
        Set<String> known = Names.of(leader.source().clips());
        List<String> clips = own.clips().stream()
                .map(Clip::name)
                .filter(name -> !takesCut && !name.equals(SheetBuilder.ALL) && !known.contains(name))
                .toList();
        String project = FileNames.name(leader.project());
        return Stream.of(
                        Map.entry(empty, "It has nothing in %s, which the clips of %s show."),
                        Map.entry(
                                extra,
                                "It has art in the cells %s, which no clip shows, since they are empty in %s. Erase that art, or have the sheet stop following."),
                        Map.entry(resized, "The size of %s is not as in %s, so check the pivots and boxes there."),
                        Map.entry(clips, "Its own clips %s were replaced by those of %s."))
                .filter(found -> !found.getKey().isEmpty())
                .map(found -> found.getValue().formatted(Text.quoteAll(found.getKey()), project));
    }

    private UserException misfit(String why) {
        return new MisfitFollowerException(path, leader.project(), why);
    }
}

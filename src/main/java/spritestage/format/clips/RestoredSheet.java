package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.format.frames.FolderReader;
import spritestage.format.grid.GridReader;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Puts a clips file's sprites and clips together with the pictures that its sheet gave. */
final class RestoredSheet {
    /** A pivot is stored as a fraction, and read to three decimals. */
    private static final double SAME_PIVOT = 0.01;

    /** A tileset's offset is rounded to whole pixels. */
    private static final double SAME_TILE_PIVOT = 0.75;

    private final ClipsFile file;
    private final Imported read;
    private final Ids ids;
    private final List<Frame> frames = new ArrayList<>();
    /** For each frame that was read, the frame that it has become. */
    private final Map<FrameId, FrameId> became = new HashMap<>();

    private final List<String> warnings = new ArrayList<>();

    private RestoredSheet(ClipsFile file, Imported read) {
        this.file = file;
        this.read = read;
        this.ids = file.sheet().ids();
    }

    static Imported of(ClipsFile file, Imported read) throws MisfitException {
        return new RestoredSheet(file, read).restore();
    }

    private Imported restore() throws MisfitException {
        boolean samePixels =
                file.layout() != ClipsFile.Layout.GIFS && read.options().key().colour() == null;
        SpriteMatch match = SpriteMatch.of(file, read.sheet(), read.format(), samePixels);
        addSprites(match.frames());
        if (2 * match.redrawn() > frames.size()) {
            warnings.add("The pictures of " + match.redrawn() + " of its " + Text.count(frames.size(), "sprite")
                    + " have changed since it was written. Check that its clips, pivots and boxes still suit them.");
        }
        addOtherFrames();
        Sheet listed = file.sheet().withFrames(Frames.of(frames));
        ClipChoice choice = new ClipChoice(listed, read, this::copy);
        if (!choice.changed().isEmpty()) {
            warnings.add(
                    FileNames.name(read.path()) + " has changed or removed " + Text.quoteAll(choice.changed())
                            + " since the export, and was followed. What only this file says of them, such as marks, was left out.");
        }
        List<Clip> clips = choice.clips().isEmpty() ? List.of(everyFrame()) : choice.clips();
        int columns = frames.size() == read.sheet().frames().size() || file.columns() > 0
                ? read.sheet().columns()
                : 0;
        return new Imported(
                read.path(),
                read.format(),
                new Sheet(listed.frames(), clips, listed.pivot(), columns, ids.next(), listed.tickRate()),
                read.options(),
                read.grid(),
                problems(),
                read.files(),
                read.layers(),
                read.engineData());
    }

    /** Where the data file has pivots or boxes of its own, they are what a game gets. */
    private void addSprites(List<Frame> pictures) {
        boolean ownPivots = file.sheet().hasOwnPivots();
        boolean statesPlaces = Set.of(
                        SpriteMatch.ASEPRITE,
                        SpriteMatch.TEXTURE_PACKER,
                        SpriteMatch.UNITY,
                        SpriteMatch.TILED,
                        SpriteMatch.MODES)
                .contains(read.format());
        boolean tiles = read.format().equals(SpriteMatch.TILED);
        for (Frame sprite : file.sheet().frames()) {
            Frame picture = pictures.get(frames.size());
            Point stated = statesPlaces && (tiles || picture.name().equals(sprite.name())) ? picture.pivot() : null;
            Point listed = file.sheet().pivotOf(sprite);
            Map<String, Box> boxes = new HashMap<>(sprite.boxes());
            boxes.putAll(statesPlaces ? picture.boxes() : Map.of());
            Point pivot = stated != null
                            && Math.hypot(stated.x() - listed.x(), stated.y() - listed.y())
                                    > (tiles ? SAME_TILE_PIVOT : SAME_PIVOT)
                    ? stated
                    : ownPivots || picture.pivot() != null ? listed : null;
            frames.add(sprite.withArt(picture.art()).withPivot(pivot).withBoxes(boxes));
            became.putIfAbsent(picture.id(), sprite.id());
        }
    }

    /** A format may list a picture again for each step that shows it, or fill a row with empty cells. Any other frame was added since. */
    private void addOtherFrames() {
        List<Frame> others = read.sheet().frames().stream()
                .filter(frame -> !became.containsKey(frame.id()))
                .toList();
        Map<Art, FrameId> known = new HashMap<>();
        if (!others.isEmpty() && !read.format().equals(FolderReader.NAME)) {
            read.sheet().frames().stream()
                    .filter(frame -> became.containsKey(frame.id()))
                    .forEach(frame -> known.putIfAbsent(frame.art(), requireNonNull(became.get(frame.id()))));
        }
        boolean cells = Set.of(GridReader.NAME, SpriteMatch.TILED).contains(read.format())
                && !read.options().groupByName();
        List<String> added = new ArrayList<>();
        for (Frame frame : others) {
            FrameId same = known.get(frame.art());
            if (same != null) {
                became.put(frame.id(), same);
            } else if (!cells || !frame.art().isBlank()) {
                FrameId id = ids.frame();
                frames.add(frame.withId(id));
                became.put(frame.id(), id);
                added.add(frame.name());
            }
        }
        if (!added.isEmpty()) {
            warnings.add("It does not list " + Text.quoteAll(added) + ", which " + (added.size() == 1 ? "is" : "are")
                    + " in none of its clips. Add them to a clip in the editor, or export the sheet again.");
        }
    }

    private Clip copy(Clip clip) {
        return new Clip(
                        ids.clip(),
                        clip.name(),
                        clip.steps().stream()
                                .map(step ->
                                        step.withId(ids.step()).withFrame(requireNonNull(became.get(step.frame()))))
                                .toList())
                .withLoop(clip.loop(), clip.passes());
    }

    private Clip everyFrame() {
        return new Clip(
                ids.clip(),
                SheetBuilder.ALL,
                frames.stream()
                        .map(frame -> new Step(ids.step(), frame.id(), Step.DEFAULT_MS))
                        .toList());
    }

    private List<Problem> problems() {
        return Stream.concat(
                        read.problems().stream()
                                .map(problem -> problem.at(
                                        problem.place() instanceof Problem.AtFrame at && became.containsKey(at.frame())
                                                ? new Problem.AtFrame(requireNonNull(became.get(at.frame())))
                                                : new Problem.Everywhere())),
                        warnings.stream().map(warning -> Problem.warning(FileNames.name(file.path()) + ": " + warning)))
                .toList();
    }
}

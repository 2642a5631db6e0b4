package spritestage.format.clips;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.grid.GridReader;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Names;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/**
 * The frame that has each sprite's picture. A format's own order or names say which it is, and the sprites' sizes and
 * checksums test that. Where a data file's names do not lead to the pictures, the checksums alone do.
 *
 * @param frames one for each sprite, in their order, on the sprite's canvas
 * @param redrawn how many of the pictures are not what the export wrote
 */
record SpriteMatch(List<Frame> frames, int redrawn) {
    static final String ASEPRITE = "aseprite-json";
    static final String TEXTURE_PACKER = "texturepacker";
    static final String LIBGDX = "libgdx";
    static final String GODOT = "godot";
    static final String UNITY = "unity";
    static final String TILED = "tiled";
    static final String GIF = "gif";
    static final String MODES = "modes";

    /** In the other formats a picture's place is its identity, so one that has moved was moved on purpose. */
    private static final Set<String> PACKED = Set.of(ASEPRITE, TEXTURE_PACKER, LIBGDX, GODOT, UNITY);

    /** Whether one of our exports is read as this format, with its clips file under the same name. */
    static boolean knows(String format) {
        return PACKED.contains(format)
                || format.equals(TILED)
                || format.equals(MODES)
                || format.equals(GridReader.NAME);
    }

    /** Without {@code samePixels}, the pictures were changed on their way, and the checksums say nothing. */
    static SpriteMatch of(ClipsFile file, Sheet read, String format, boolean samePixels) throws MisfitException {
        Checksums checksums = new Checksums(file, read.frames(), samePixels);
        SpriteMatch match;
        try {
            match = checked(file, expected(file, read, format), format, checksums);
        } catch (MisfitException misfit) {
            Optional<List<Frame>> found = PACKED.contains(format) ? checksums.findAll() : Optional.empty();
            match = checked(file, found.orElseThrow(() -> misfit), format, checksums);
        }
        return match;
    }

    private static List<Frame> expected(ClipsFile file, Sheet read, String format) throws MisfitException {
        Map<FrameId, Frame> found = switch (format) {
            case GODOT -> byAnimation(file.sheet(), read);
            case LIBGDX -> byRegion(file.sheet(), read);
            case GIF -> byPlaying(file.sheet().clips().get(0), read.frames());
            case TILED, GridReader.NAME, ClipsReader.NAME ->
                byPosition(file.sheet().frames(), read.frames());
            default -> byName(file.sheet().frames(), read.frames());
        };
        List<Frame> frames = new ArrayList<>();
        for (Frame sprite : file.sheet().frames()) {
            Frame frame = found.get(sprite.id());
            if (frame == null) {
                throw new MisfitException("the sheet has no frame for the sprite " + Text.quote(sprite.name()));
            }
            frames.add(frame);
        }
        return frames;
    }

    private static Map<FrameId, Frame> byPosition(List<Frame> sprites, List<Frame> frames) {
        Map<FrameId, Frame> found = new HashMap<>();
        IntStream.range(0, Math.min(sprites.size(), frames.size()))
                .forEach(i -> found.put(sprites.get(i).id(), frames.get(i)));
        return found;
    }

    private static Map<FrameId, Frame> byName(List<Frame> sprites, List<Frame> frames) {
        Map<String, Frame> named = named(frames);
        Map<FrameId, Frame> found = new HashMap<>();
        sprites.forEach(sprite ->
                Optional.ofNullable(named.get(sprite.name())).ifPresent(frame -> found.put(sprite.id(), frame)));
        return found;
    }

    /** A step is a region with its clip's name and an index. Only a frame in no clip has its own name. */
    private static Map<FrameId, Frame> byRegion(Sheet listed, Sheet read) {
        Map<String, Frame> named = named(read.frames());
        Map<FrameId, Frame> found = byName(listed.frames(), read.frames());
        for (Clip clip : listed.clips()) {
            for (int i = 0; i < clip.steps().size(); i++) {
                Frame region = named.getOrDefault(
                        clip.name() + "_" + i, clip.steps().size() == 1 ? named.get(clip.name()) : null);
                if (region != null) {
                    found.putIfAbsent(clip.steps().get(i).frame(), region);
                }
            }
        }
        return found;
    }

    /** Godot's frames have no names. Each is known by the animations that show it, one of which has the frames in no clip. */
    private static Map<FrameId, Frame> byAnimation(Sheet listed, Sheet read) {
        Map<String, List<Frame>> animations = new HashMap<>();
        read.clips()
                .forEach(clip -> animations.put(
                        clip.name(),
                        clip.steps().stream()
                                .map(step -> read.frame(step.frame()))
                                .toList()));
        Map<FrameId, Frame> found = byPosition(
                listed.unusedFrames().stream().map(listed::frame).toList(),
                animations.getOrDefault(spareAnimation(listed), List.of()));
        listed.clips()
                .forEach(clip -> byPlaying(clip, animations.getOrDefault(clip.name(), List.of()))
                        .forEach(found::putIfAbsent));
        return found;
    }

    /** The animation in which a Godot export keeps the frames that are in no clip. */
    static String spareAnimation(Sheet listed) {
        return Names.unique("unused", Names.of(listed.clips()));
    }

    /** Nothing, unless there is a frame for each step as the clip plays. */
    private static Map<FrameId, Frame> byPlaying(Clip clip, List<Frame> shown) {
        Playback playback = new Playback(clip);
        Map<FrameId, Frame> found = new HashMap<>();
        for (int visit = 0; playback.length() == shown.size() && visit < shown.size(); visit++) {
            found.putIfAbsent(clip.steps().get(playback.positionOf(visit)).frame(), shown.get(visit));
        }
        return found;
    }

    private static Map<String, Frame> named(List<Frame> frames) {
        return frames.stream().collect(Collectors.toMap(Frame::name, frame -> frame, (first, later) -> first));
    }

    private static SpriteMatch checked(ClipsFile file, List<Frame> found, String format, Checksums checksums)
            throws MisfitException {
        List<Frame> frames = new ArrayList<>();
        int redrawn = 0;
        for (Frame sprite : file.sheet().frames()) {
            Frame frame = found.get(frames.size());
            if (checksums.differ(sprite, frame)) {
                if (checksums.isAnothers(frame)) {
                    throw new MisfitException("the frame for the sprite " + Text.quote(sprite.name())
                            + " now has another sprite's picture");
                }
                redrawn++;
            }
            Art art = format.equals(UNITY)
                    ? untrimmed(frame.art(), sprite.art(), file.storedOf(sprite).visible())
                    : frame.art();
            if (!art.bounds().equals(sprite.art().bounds())) {
                throw new MisfitException("the sprite " + Text.quote(sprite.name()) + " is "
                        + Text.size(sprite.art().width(), sprite.art().height()) + ", and its frame is "
                        + Text.size(art.width(), art.height()));
            }
            Point shift = new Point(
                    art.visible().x() - frame.art().visible().x(),
                    art.visible().y() - frame.art().visible().y());
            frames.add(frame.withArt(art)
                    .withPivot(frame.pivot() == null ? null : frame.pivot().plus(shift)));
        }
        return new SpriteMatch(frames, redrawn);
    }

    /** Unity's slices do not know the canvas that they were trimmed from. */
    private static Art untrimmed(Art slice, Art canvas, @Nullable Rect visible) {
        return visible == null || slice.bounds().equals(canvas.bounds()) || !visible.hasSizeOf(slice.visible())
                ? slice
                : slice.placed(visible.x(), visible.y(), canvas.width(), canvas.height());
    }
}

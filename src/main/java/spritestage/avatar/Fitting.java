package spritestage.avatar;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.message.Choices;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixelate.Shrinking;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;

/** Sizes a character for the standard cells, and stands it in the middle of their floor. */
final class Fitting {
    private static final int CELL = Geometry.STANDARD.frameWidth();
    /** Losing this many pixels at an edge harms pixel art less than resampling all of it. */
    private static final int MOST_CROPPED = 2;
    /** Art that must shrink gives at most this much more room to keep a lopsided body in the middle. */
    private static final double MOST_ROOM_FOR_CENTRING = 1.5;
    /** Anything smaller is a few blocks of colour, and says nothing of how large its pixels are. */
    private static final int SMALLEST_CHARACTER = 7;

    private final List<Art> pictures;
    private final IdentityHashMap<Art, Pixels> resized = new IdentityHashMap<>();

    private Fitting(List<List<Pose>> rows) {
        pictures = rows.stream()
                .flatMap(List::stream)
                .map(pose -> pose.frame().art())
                .distinct()
                .toList();
    }

    /** The poses must be centred. Those that are {@code shown} are drawn at the size that suits {@code rows}. */
    static Cells cells(
            List<List<Pose>> rows,
            List<List<Pose>> shown,
            Centring centring,
            AvatarSettings settings,
            List<Message> warnings) {
        Fitting fitting = new Fitting(rows);
        Integer chosen = settings.scale();
        int block = chosen == null ? fitting.enlargement() : 1;
        double scale = chosen != null ? chosen : fitting.scale(block, centring, warnings);
        if (fitting.pictures.stream().allMatch(Fitting::isRectangle)) {
            warnings.add(new Message(
                    "The art has no transparent backdrop, so the avatar is a rectangle. To remove a backdrop, choose its colour.",
                    Remedy.CHOOSE_BACKDROP));
        }
        double floor = rows.stream()
                .flatMap(List::stream)
                .mapToDouble(Fitting::bottomOf)
                .max()
                .orElseThrow();
        List<List<Pose>> placed = new ArrayList<>();
        boolean moved = false;
        for (List<Pose> row : shown) {
            boolean still = settings.motion() != StillMotion.NONE && isStill(row);
            moved |= still;
            placed.add(IntStream.range(0, row.size())
                    .mapToObj(column -> {
                        Pose pose = row.get(column);
                        Pixels art = fitting.resized(pose, block, scale);
                        Pixels posed = still ? settings.motion().step(art, column) : art;
                        return placed(pose, posed.enlarged((int) Math.max(1, scale)), scale / block, floor);
                    })
                    .toList());
        }
        if (moved) {
            warnings.add(new Message(
                    (rows.stream().allMatch(Fitting::isStill) ? "The art does" : "Some directions do")
                            + " not move, so a " + Choices.name(settings.motion())
                            + " was added. You can switch it off.",
                    Remedy.KEEP_STILL));
        }
        return new Cells(Geometry.STANDARD, placed, 1, 0, 0);
    }

    /** How many of the art's pixels make one of its own, where it was enlarged by a whole factor. */
    private int enlargement() {
        int block =
                pictures.stream().mapToInt(art -> art.pixels().enlargement()).reduce(0, Pixels::greatestDivisor);
        return block > 1 && longestSide() / block >= SMALLEST_CHARACTER ? block : 1;
    }

    /** It depends on the largest single pose and on no pivot, so that a small edit cannot change it. */
    private double scale(int block, Centring centring, List<Message> warnings) {
        int plain = Math.max(1, longestSide() / block);
        double across =
                pictures.stream().mapToDouble(centring::widthAboutCentre).max().orElseThrow() / block;
        // A body one pixel off centre is not worth a smaller avatar.
        double centred = Math.max(plain, across - 2);
        if (plain <= CELL + MOST_CROPPED) {
            return Math.max(1, Math.floor(CELL / centred));
        }
        double scale = CELL / Math.min(Math.max(plain, across), MOST_ROOM_FOR_CENTRING * plain);
        warnings.add(new Message(
                "The character is "
                        + Text.size(largest().width() / block, largest().height() / block) + ", so it was shrunk to "
                        + Math.round(scale * 100)
                        + "% to fit the 48×48 cells. The native layout keeps its size, though some apps cannot play it.",
                Remedy.KEEP_OWN_SIZE));
        return scale;
    }

    private int longestSide() {
        return Math.max(largest().width(), largest().height());
    }

    /** As wide as the widest pose, and as tall as the tallest. */
    private Rect largest() {
        return pictures.stream().map(art -> art.pixels().bounds()).reduce(Rect.EMPTY, Rect::union);
    }

    /** The pose's pixels at their own size, or smaller. */
    private Pixels resized(Pose pose, int block, double scale) {
        return resized.computeIfAbsent(pose.frame().art(), art -> {
            Pixels own = art.pixels().reduced(block);
            return scale >= 1 || art.isBlank()
                    ? own
                    : Shrinking.to(own, (int) Math.max(1, Math.round(own.width() * scale)), (int)
                            Math.max(1, Math.round(own.height() * scale)));
        });
    }

    /** The finished pixels where the pose puts them, or as near to there as the cell allows. */
    private static Pose placed(Pose pose, Pixels pixels, double scale, double floor) {
        Rect visible = pose.frame().art().visible();
        // A mirrored pose is placed as its original, and then mirrored, so that the two match exactly.
        double left = (pose.mirror() ? pose.mirrored() : pose)
                .place(new Point(visible.x(), 0))
                .x();
        int room = CELL - pixels.width();
        long x = room < 0 ? room / 2 : Math.max(0, Math.min(room, Math.round(CELL / 2.0 + left * scale)));
        long bottom = Math.min(CELL, Math.max(pixels.height(), CELL + Math.round((bottomOf(pose) - floor) * scale)));
        return new Pose(
                pose.frame().withArt(Art.of(pixels)),
                new Point(0, pixels.height()),
                pose.mirror(),
                new Point(pose.mirror() ? CELL - x : x, bottom));
    }

    private static boolean isStill(List<Pose> row) {
        Pose standing = row.get(1);
        return !standing.frame().art().isBlank()
                && row.stream()
                        .allMatch(pose -> pose.visibleBounds(1).equals(standing.visibleBounds(1))
                                && pose.pixels().equals(standing.pixels()));
    }

    private static boolean isRectangle(Art art) {
        return art.visible().equals(art.bounds()) && art.pixels().isOpaque();
    }

    private static double bottomOf(Pose pose) {
        Art art = pose.frame().art();
        return art.isBlank()
                ? -ImageLimits.MAX_SIDE
                : pose.place(new Point(0, art.visible().bottom())).y();
    }
}

package spritestage.avatar;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Pose;

/** Cuts a walk down to the three poses that clients play: a stride, standing, and the opposite stride. */
final class Strides {
    /** A longer walk is sampled, which finds strides as good for far less work. */
    private static final int MOST_COMPARED = 32;

    private Strides() {}

    static List<Pose> of(DirectionClips directions, DirectionClips.Part part) {
        List<Pose> walk = sampled(directions.poses(part.walk(), part.mirrored()), MOST_COMPARED);
        int upright = mostUpright(walk);
        Pose middle = part.idle() != null
                ? directions.poses(part.idle(), part.mirrored()).get(0)
                : walk.get(upright);
        int count = walk.size();
        if (count == 3) {
            return List.of(walk.get((upright + 2) % 3), middle, walk.get((upright + 1) % 3));
        }
        // Opposite strides are half a cycle apart. The best pair differs most from standing and from each other.
        int first = best(Math.max(1, count / 2), i -> {
            Pose one = walk.get(i);
            Pose other = walk.get((i + count / 2) % count);
            return legDifference(one, middle) + legDifference(other, middle) + legDifference(one, other);
        });
        return List.of(walk.get(first), middle, walk.get((first + count / 2) % count));
    }

    /** At most this many of the poses, evenly spread. */
    static List<Pose> sampled(List<Pose> poses, int most) {
        return poses.size() <= most ? poses : resampled(poses, most);
    }

    /** Exactly this many poses, dropping or repeating them evenly. */
    static List<Pose> resampled(List<Pose> poses, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> poses.get((int) ((long) i * poses.size() / count)))
                .toList();
    }

    /** The pose that the cycle passes twice if there is one, and otherwise the one with its feet closest and most level. */
    private static int mostUpright(List<Pose> walk) {
        IntPredicate passedTwice =
                i -> walk.get(i).pixels().equals(walk.get(i + 2).pixels());
        if (walk.size() == 4 && passedTwice.test(0) != passedTwice.test(1)) {
            return passedTwice.test(0) ? 0 : 1;
        }
        return best(walk.size(), i -> {
            Pixels pixels = walk.get(i).pixels();
            int legHeight = Math.max(1, pixels.height() / 4);
            Pixels legs = pixels.crop(
                    pixels.visibleBounds(new Rect(0, pixels.height() - legHeight, pixels.width(), legHeight)));
            long lopsided =
                    count(legs.bounds(), (x, y) -> (legs.at(x, y) == 0) != (legs.at(legs.width() - 1 - x, y) == 0));
            return legs.width() == 0 ? Long.MIN_VALUE : -(legs.width() * (long) legHeight + lopsided);
        });
    }

    private static long legDifference(Pose a, Pose b) {
        Rect boundsA = a.visibleBounds(1);
        Rect boundsB = b.visibleBounds(1);
        Pixels pixelsA = a.pixels();
        Pixels pixelsB = b.pixels();
        Rect both = boundsA.union(boundsB);
        int legHeight = Math.min(both.height(), Math.max(1, both.height() / 4));
        Rect legs = new Rect(both.x(), both.bottom() - legHeight, both.width(), legHeight);
        if (!ImageLimits.allows(both.width(), both.height())) {
            return 0; // Pivots this far apart leave nothing worth comparing.
        }
        return count(
                legs,
                (x, y) -> (pixelsA.at(x - boundsA.x(), y - boundsA.y()) == 0)
                        != (pixelsB.at(x - boundsB.x(), y - boundsB.y()) == 0));
    }

    private static long count(Rect area, BiPredicate<Integer, Integer> test) {
        return IntStream.range(area.y(), area.bottom())
                .mapToLong(y -> IntStream.range(area.x(), area.right())
                        .filter(x -> test.test(x, y))
                        .count())
                .sum();
    }

    /** The first position with the highest score. */
    private static int best(int count, IntToLongFunction score) {
        long[] scores = IntStream.range(0, count).mapToLong(score).toArray();
        return IntStream.range(0, count)
                .reduce((a, b) -> scores[b] > scores[a] ? b : a)
                .orElseThrow();
    }
}

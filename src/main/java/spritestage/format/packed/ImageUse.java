package spritestage.format.packed;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;

/** What a data file makes of an image. */
public enum ImageUse {
    /** It does not cut the image into frames. */
    NONE,
    /** It is the image's own description. */
    WHOLE,
    /** Some of the image's art is in none of its frames. */
    PART,
    /** Its sheet has other images too. */
    AMONG_OTHERS;

    /** Extruded edges lie this near to a frame, and are no art of their own. */
    private static final int EXTRUSION = 2;

    /** For a data file that cuts these areas from each of its images. An image that is one whole frame has none. */
    public static Function<Path, ImageUse> of(Path dataFile, Map<Path, List<Rect>> areas) {
        Map<Path, List<Rect>> byTarget = new HashMap<>();
        areas.forEach((image, own) -> byTarget.computeIfAbsent(FileNames.target(image), unused -> new ArrayList<>())
                .addAll(own));
        return image -> {
            List<Rect> own = byTarget.getOrDefault(FileNames.target(image), List.of());
            if (own.isEmpty()) {
                return NONE;
            }
            if (byTarget.size() > 1 && !FileNames.stem(image).equalsIgnoreCase(FileNames.stem(dataFile))) {
                return AMONG_OTHERS;
            }
            return leavesArtOut(image, own) ? PART : WHOLE;
        };
    }

    /** Whether the image has visible pixels away from all of these areas. */
    public static boolean leavesArtOut(Path image, List<Rect> areas) {
        Rect bounds = Pictures.bounds(image);
        BitSet covered = new BitSet();
        for (Rect area : Set.copyOf(areas)) {
            Progress.stopIfCancelled();
            Rect near = area.grown(EXTRUSION).intersection(bounds);
            for (int y = near.y(); y < near.bottom(); y++) {
                covered.set(y * bounds.width() + near.x(), y * bounds.width() + near.right());
            }
        }
        if (covered.cardinality() == bounds.area()) {
            return false;
        }
        IntBuffer colours = Pictures.read(image, Progress.NONE).buffer();
        return IntStream.range(0, colours.limit()).anyMatch(i -> colours.get(i) != 0 && !covered.get(i));
    }
}

package spritestage.document.merge;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Drawing;
import spritestage.sheet.Point;

/**
 * Recovers the drawings of a project that remembers only a digest of each whole canvas. A new frame's pixels are laid on
 * the old canvas in one place after another, until the digest is one that the project knows.
 */
final class DrawingSearch {
    /** The pixels that a search may digest, in all and for one frame. */
    private static final long MOST_PIXELS = 24_000_000;

    private static final long MOST_PIXELS_A_FRAME = MOST_PIXELS / 6;
    private static final int MOST_CANVAS_SIZES = 16;
    private static final int FARTHEST = 64;
    private static final int MOST_SHIFTS_KEPT = 4;

    private final Set<String> wanted = new HashSet<>();
    private final Map<String, Drawing> found = new HashMap<>();
    private final Deque<Point> latestShifts = new ArrayDeque<>();
    private long pixelsLeft = MOST_PIXELS;

    private DrawingSearch() {}

    /** The drawings that were found, by the digest of their old canvas. */
    static Map<String, Drawing> recover(ImportedFrames old, ImportedFrames fresh) {
        DrawingSearch search = new DrawingSearch();
        int[] unknown =
                old.positions().filter(i -> old.art(i).drawing().isEmpty()).toArray();
        Arrays.stream(unknown).mapToObj(old::sha256).forEach(search.wanted::add);
        fresh.positions().mapToObj(fresh::art).forEach(art -> search.note(art, art));
        List<Rect> canvases = Arrays.stream(unknown)
                .filter(i -> search.wanted.contains(old.sha256(i)))
                .mapToObj(i -> old.art(i).bounds())
                .distinct()
                .limit(MOST_CANVAS_SIZES)
                .toList();
        List<Art> changed = fresh.positions()
                .filter(i -> !search.found.containsKey(fresh.sha256(i)))
                .mapToObj(fresh::art)
                .toList();
        // The likely places are tried for every frame before any time goes into the others.
        changed.stream()
                .filter(art -> canvases.stream()
                        .noneMatch(canvas -> search.tryShifts(art, canvas, search.likelyShifts(art, canvas))))
                .toList()
                .forEach(art -> canvases.forEach(canvas -> search.searchAround(art, canvas)));
        return search.found;
    }

    /** No shift, those that fitted other frames, and those of a canvas that grew from a corner, an edge or the middle. */
    private Stream<Point> likelyShifts(Art art, Rect canvas) {
        Stream<Point> anchored = IntStream.range(0, 9).mapToObj(i -> {
            int across = (art.width() - canvas.width()) * (i % 3) / 2;
            int down = (art.height() - canvas.height()) * (i / 3) / 2;
            return new Point(across, down);
        });
        return Stream.concat(List.copyOf(latestShifts).stream(), anchored).distinct();
    }

    private void searchAround(Art art, Rect canvas) {
        if (tryShifts(art, canvas, List.copyOf(latestShifts).stream())) {
            return;
        }
        int middleX = (art.width() - canvas.width()) / 2;
        int middleY = (art.height() - canvas.height()) / 2;
        long stopAt = Math.max(0, pixelsLeft - MOST_PIXELS_A_FRAME);
        for (int ring = 1; ring <= FARTHEST && pixelsLeft > stopAt && !wanted.isEmpty(); ring++) {
            int reach = ring;
            Stream<Point> edge = IntStream.range(-reach, reach)
                    .boxed()
                    .flatMap(i -> Stream.of(
                            new Point(i, -reach), new Point(reach, i), new Point(-i, reach), new Point(-reach, -i)))
                    .map(new Point(middleX, middleY)::plus);
            // Each place counts, even one that is off the canvas.
            pixelsLeft -= 8L * ring * Math.max(1, canvas.area());
            if (pixelsLeft > 0 && tryShifts(art, canvas, edge)) {
                return;
            }
        }
    }

    private boolean tryShifts(Art art, Rect canvas, Stream<Point> shifts) {
        Optional<Point> fitting =
                shifts.filter(shift -> fits(art, canvas, shift)).findFirst();
        fitting.ifPresent(shift -> {
            latestShifts.remove(shift);
            latestShifts.push(shift);
            if (latestShifts.size() > MOST_SHIFTS_KEPT) {
                latestShifts.removeLast();
            }
        });
        return fitting.isPresent();
    }

    private boolean fits(Art art, Rect canvas, Point shift) {
        Progress.stopIfCancelled();
        Rect area = art.visible().moved((int) -shift.x(), (int) -shift.y());
        return !wanted.isEmpty()
                && (art.isBlank() || canvas.contains(area))
                && note(
                        Art.cut(
                                art.pixels(),
                                art.pixels().bounds(),
                                area.x(),
                                area.y(),
                                canvas.width(),
                                canvas.height()),
                        art);
    }

    private boolean note(Art onOldCanvas, Art fresh) {
        String sha256 = onOldCanvas.sha256();
        if (wanted.remove(sha256)) {
            found.put(
                    sha256,
                    fresh.drawing()
                            .orElseThrow()
                            .at(onOldCanvas.visible().x(), onOldCanvas.visible().y()));
        }
        return found.containsKey(sha256);
    }
}

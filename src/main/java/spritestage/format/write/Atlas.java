package spritestage.format.write;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.atlas.Packer;
import spritestage.atlas.Packing;
import spritestage.format.limit.Limit;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;

/**
 * A sheet's frames, packed.
 *
 * @param planes the pages of the colours, and of each map that is written
 * @param entries one for each frame, in their order
 * @param fill the share of the pages that the frames take
 */
public record Atlas(Map<Plane, List<Pixels>> planes, List<Entry> entries, double fill) {
    private static final int USUAL_PAGE = 4096;

    /**
     * Where one frame lies.
     *
     * @param area its corner on the page, with its upright size
     * @param trim the part of its canvas that was stored
     */
    public record Entry(int page, Rect area, boolean rotated, Rect trim) {}

    public List<Pixels> pages() {
        return pages(Plane.COLOUR);
    }

    List<Pixels> pages(Plane plane) {
        return requireNonNull(planes.get(plane));
    }

    /** {@code turn} lays an image on its side, the way that the format does. */
    static Atlas of(ExportJob job, UnaryOperator<Pixels> turn) {
        List<Frame> frames = job.sheet().frames();
        List<Rect> trims = frames.stream()
                .map(frame -> trim(frame.art(), job.get(ExportSetting.TRIM)))
                .toList();
        Packing packing = packing(job, trims);
        boolean merge = job.get(ExportSetting.MERGE);
        Set<Art> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        job.expect(
                Limit.PIXELS,
                IntStream.range(0, frames.size())
                        .filter(i -> counted.add(frames.get(i).art()) || !merge)
                        .mapToLong(i -> trims.get(i).area())
                        .sum());
        IdentityHashMap<Art, Integer> shared = new IdentityHashMap<>();
        // An image is a picture for each plane, and frames are equal only if all of theirs are.
        List<Plane> planes = job.planes();
        Map<List<Pixels>, Integer> known = new HashMap<>();
        List<List<Pixels>> images = new ArrayList<>();
        int[] imageOf = new int[frames.size()];
        for (int i = 0; i < frames.size(); i++) {
            job.progress().report("Trimming", i, frames.size());
            Art art = frames.get(i).art();
            Integer stored = shared.get(art);
            if (merge && stored != null) {
                imageOf[i] = stored;
                continue;
            }
            Rect trim = trims.get(i).moved(-art.visible().x(), -art.visible().y());
            List<Pixels> image =
                    planes.stream().map(plane -> art.plane(plane).crop(trim)).toList();
            imageOf[i] = merge ? known.computeIfAbsent(image, unused -> images.size()) : images.size();
            shared.put(art, imageOf[i]);
            if (imageOf[i] == images.size()) {
                images.add(image);
            }
        }
        Function<Plane, List<Pixels>> imagesIn = plane ->
                images.stream().map(image -> image.get(planes.indexOf(plane))).toList();
        List<Pixels> colours = imagesIn.apply(Plane.COLOUR);
        Packer.Result packed = Packer.pack(
                colours.stream()
                        .map(image -> new Packer.Size(image.width(), image.height()))
                        .toList(),
                packing,
                job.progress());
        if (packed.pages().size() > 1 && !job.writer().has(Trait.PAGES)) {
            throw new UserException(new Message(
                    "The frames take " + Text.count(packed.pages().size(), "page") + " of "
                            + Text.size(packing.pageSide(), packing.pageSide()) + ", and the "
                            + job.writer().name()
                            + " format has one image. Choose a format with pages, such as pixi, phaser, libgdx or godot, or allow a larger side.",
                    Remedy.ALLOW_LARGER_PAGE));
        }
        List<Entry> entries = IntStream.range(0, frames.size())
                .mapToObj(i -> {
                    Packer.Spot spot = packed.spots().get(imageOf[i]);
                    return new Entry(
                            spot.page(),
                            new Rect(
                                    spot.x(),
                                    spot.y(),
                                    trims.get(i).width(),
                                    trims.get(i).height()),
                            spot.turned(),
                            trims.get(i));
                })
                .toList();
        Map<Integer, List<Integer>> onPage = IntStream.range(0, images.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> packed.spots().get(i).page()));
        Map<Plane, List<Pixels>> pages = new EnumMap<>(Plane.class);
        for (Plane plane : planes) {
            List<Pixels> own = imagesIn.apply(plane);
            pages.put(
                    plane,
                    IntStream.range(0, packed.pages().size())
                            .mapToObj(page -> paint(
                                    page, onPage.getOrDefault(page, List.of()), packed, own, packing.extrusion(), turn))
                            .toList());
        }
        return new Atlas(pages, entries, (double) area(colours) / area(requireNonNull(pages.get(Plane.COLOUR))));
    }

    /** An empty frame is one clear pixel, since engines trip over a size of nothing. */
    private static Rect trim(Art art, boolean trimmed) {
        return !trimmed ? art.bounds() : art.isBlank() ? new Rect(0, 0, 1, 1) : art.visible();
    }

    private static Packing packing(ExportJob job, List<Rect> trims) {
        IntFunction<Packing> within = side -> new Packing(
                job.get(ExportSetting.PADDING),
                job.get(ExportSetting.BORDER),
                job.get(ExportSetting.EXTRUDE),
                job.get(ExportSetting.ROTATE),
                job.get(ExportSetting.POWER_OF_TWO),
                side,
                true);
        IntUnaryOperator longest =
                i -> Math.max(trims.get(i).width(), trims.get(i).height());
        int largest = IntStream.range(0, trims.size())
                .reduce((a, b) -> longest.applyAsInt(b) > longest.applyAsInt(a) ? b : a)
                .orElseThrow();
        boolean usualWillDo = job.writer().has(Trait.PAGES)
                && longest.applyAsInt(largest) <= within.apply(USUAL_PAGE).largestImage();
        Packing packing =
                within.apply(job.get(ExportSetting.MAX_SIZE).orElse(usualWillDo ? USUAL_PAGE : ImageLimits.MAX_SIDE));
        if (longest.applyAsInt(largest) > packing.largestImage()) {
            Rect needed = trims.get(largest).grown(packing.extrusion() + packing.border());
            throw new UserException(new Message(
                    "The frame "
                            + Text.quote(job.sheet().frames().get(largest).name()) + " needs "
                            + Text.size(needed.width(), needed.height()) + ", and a page is at most "
                            + Text.size(packing.pageSide(), packing.pageSide()) + ". Allow a larger side.",
                    Remedy.ALLOW_LARGER_PAGE));
        }
        return packing;
    }

    private static Pixels paint(
            int page,
            List<Integer> own,
            Packer.Result packed,
            List<Pixels> images,
            int extrusion,
            UnaryOperator<Pixels> turn) {
        Packer.Size size = packed.pages().get(page);
        ImageLimits.check("The atlas", size.width(), size.height());
        int[] argb = new int[size.width() * size.height()];
        for (int i : own) {
            Packer.Spot spot = packed.spots().get(i);
            (spot.turned() ? turn.apply(images.get(i)) : images.get(i))
                    .extruded(extrusion)
                    .copyInto(argb, size.width(), size.height(), spot.x() - extrusion, spot.y() - extrusion);
        }
        return Pixels.adopt(size.width(), size.height(), argb);
    }

    private static long area(List<Pixels> images) {
        return images.stream().mapToLong(image -> image.bounds().area()).sum();
    }
}

package spritestage.format.packed;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.read.MapFiles;
import spritestage.format.read.SheetBuilder;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.Parallel;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Maps;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Problem;

/**
 * One image of an atlas, and the frames on it.
 *
 * @param image the image's name as the data file has it, or nothing
 * @param statedSize the size that the data file gives the image, if it gives one
 * @param found the image, if the reader has had to find it already
 * @param key the colour that stands for transparency, if one does
 */
public record Page(
        Path dataFile,
        String image,
        @Nullable Rect statedSize,
        boolean premultiplied,
        List<Region> regions,
        @Nullable Path found,
        @Nullable Integer key) {
    private static final String OVERHANG =
            "Part of %s lies outside its own untrimmed size, and was cut off. Export the sheet again.";

    public Page(Path dataFile, String image, @Nullable Rect statedSize, boolean premultiplied, List<Region> regions) {
        this(dataFile, image, statedSize, premultiplied, regions, null, null);
    }

    /** A page whose image has been found. */
    public static Page of(Path dataFile, Path image, @Nullable Rect statedSize, List<Region> regions) {
        return new Page(dataFile, FileNames.name(image), statedSize, false, regions, image, null);
    }

    public Page keyed(@Nullable Integer colour) {
        return new Page(dataFile, image, statedSize, premultiplied, regions, found, colour);
    }

    /** Checks all the pages against the limits, then reads one image at a time and adds its frames. */
    public static void addAll(List<Page> pages, SheetBuilder sheet) {
        sheet.expectFrames(pages.stream().mapToLong(page -> page.regions.size()).sum());
        Limit.Tally masking = sheet.tally(Limit.PIXELS, "its polygons cover");
        pages.forEach(page -> page.checkLimits(sheet, masking));
        Map<Path, Long> pagesInFile =
                pages.stream().collect(Collectors.groupingBy(Page::dataFile, Collectors.counting()));
        FolderListings folders = new FolderListings();
        List<Path> images = new ArrayList<>();
        Map<Path, List<Page>> byImage = new HashMap<>();
        for (Page page : pages) {
            Progress.stopIfCancelled();
            boolean alone = pagesInFile.getOrDefault(page.dataFile, 0L) == 1;
            Path image = page.found != null
                    ? page.found
                    : ImageFinder.find(page.dataFile, page.image, alone, folders, sheet);
            images.add(image);
            byImage.computeIfAbsent(image, unused -> new ArrayList<>()).add(page);
        }
        IdentityHashMap<Page, Cut> cuts = new IdentityHashMap<>();
        for (int i = 0; i < pages.size(); i++) {
            Page page = pages.get(i);
            if (!cuts.containsKey(page)) {
                cutAll(images.get(i), requireNonNull(byImage.get(images.get(i))), cuts, sheet);
            }
            page.addFrames(FileNames.name(images.get(i)), requireNonNull(cuts.get(page)), sheet);
        }
        Omissions omissions = new Omissions();
        pages.stream()
                .flatMap(page -> page.regions.stream())
                .filter(Region::overhangs)
                .forEach(region -> omissions.add(OVERHANG, region.name()));
        omissions.warnOf(sheet);
        if (pages.size() == 1) {
            sheet.setColumns(pages.get(0).columns());
        }
    }

    /** The size that a page's image turned out to have, and the art of each of its regions. */
    private record Cut(Rect image, List<Art> art) {}

    /** Reads an image once for all the pages that name it. */
    private static void cutAll(Path image, List<Page> pages, IdentityHashMap<Page, Cut> cuts, SheetBuilder sheet) {
        Pixels stored = Pictures.read(UnreadableFiles.requirePicture(image), sheet.progress());
        Maps maps = MapFiles.beside(image, stored.bounds(), sheet);
        Pixels straightened =
                pages.stream().anyMatch(Page::premultiplied) ? stored.mapped(Argb::unpremultiplied) : stored;
        pages.forEach(
                page -> cuts.put(page, page.cut(page.premultiplied ? straightened : stored, maps, sheet.progress())));
    }

    private Cut cut(Pixels pixels, Maps maps, Progress progress) {
        Map<Region, Integer> places = new LinkedHashMap<>();
        int[] placeOfEach = regions.stream()
                .mapToInt(region -> places.computeIfAbsent(region.unnamed(), unused -> places.size()))
                .toArray();
        List<Art> art = Parallel.map(
                List.copyOf(places.keySet()),
                place -> withoutKey(place.cutFrom(pixels, maps)),
                "Cutting frames",
                progress);
        return new Cut(
                pixels.bounds(), Arrays.stream(placeOfEach).mapToObj(art::get).toList());
    }

    private Art withoutKey(Art art) {
        return key == null ? art : art.recoloured(art.pixels().keyed(key));
    }

    private void checkLimits(SheetBuilder sheet, Limit.Tally masking) {
        Set<Region> distinct = new HashSet<>();
        for (Region region : regions) {
            checkSize(region, region.stored().width(), region.stored().height());
            checkSize(region, region.placed().canvasWidth(), region.placed().canvasHeight());
            Mask mask = region.mask();
            if (mask != null) {
                masking.add(mask.cost(region.stored()));
            }
            if (distinct.add(region.unnamed())) {
                sheet.expectPixels(region.stored().area());
            }
        }
    }

    private void checkSize(Region region, int width, int height) {
        if (width < 0 || height < 0) {
            throw UserException.in(
                    dataFile, "frame " + Text.quote(region.name()) + " has a negative size. Export the sheet again.");
        }
        if (!ImageLimits.allows(width, height)) {
            throw ImageLimits.refusal(dataFile + ": frame " + Text.quote(region.name()), width, height);
        }
    }

    private void addFrames(String imageName, Cut cut, SheetBuilder sheet) {
        String size = Text.size(cut.image.width(), cut.image.height());
        boolean wrongSize = statedSize != null && !statedSize.isEmpty() && !statedSize.equals(cut.image);
        if (statedSize != null && wrongSize) {
            sheet.fault(
                    "The data is for an image of " + Text.size(statedSize.width(), statedSize.height()) + ", but "
                            + imageName + " is " + size + ".",
                    "Export the two together",
                    "The frames were cut from the image as it is.",
                    new Problem.Everywhere());
        }
        for (int i = 0; i < regions.size(); i++) {
            Region region = regions.get(i);
            int position = sheet.addFrame(region.name(), cut.art.get(i));
            Rect stored = region.stored();
            // With the wrong image every frame may be outside it, and one error says so better.
            if (!stored.isEmpty()
                    && !cut.image.contains(stored)
                    && (!wrongSize || sheet.options().repair())) {
                sheet.fault(
                        "Frame " + Text.quote(region.name()) + " (" + Text.size(stored.width(), stored.height())
                                + " at " + stored.x() + ", " + stored.y() + ") leaves " + imageName + ", which is "
                                + size + ".",
                        "Export the sheet again",
                        "The part outside is transparent.",
                        sheet.at(position));
            }
        }
    }

    /** How many frames make a row, when they are untrimmed, of one size and laid out in order; otherwise 0. */
    private int columns() {
        if (regions.isEmpty()) {
            return 0;
        }
        Rect first = regions.get(0).stored();
        int columns = (int) regions.stream()
                .takeWhile(region -> region.stored().y() == first.y())
                .count();
        Region.Placement whole = new Region.Placement(0, 0, first.width(), first.height());
        for (int i = 1; i < regions.size(); i++) {
            Region region = regions.get(i);
            Rect before = regions.get(i - 1).stored();
            boolean follows = i % columns == 0
                    ? region.stored().x() == first.x() && region.stored().y() > before.y()
                    : region.stored().y() == before.y() && region.stored().x() > before.x();
            if (!follows
                    || region.turn() != Region.Turn.NONE
                    || !region.placed().equals(whole)) {
                return 0;
            }
        }
        return columns;
    }
}

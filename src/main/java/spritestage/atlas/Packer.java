package spritestage.atlas;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import spritestage.message.Progress;

/** Lays rectangles out on as few and as small pages as it can find. */
public final class Packer {
    private Packer() {}

    /** The size of a rectangle, or of a page. */
    public record Size(int width, int height) {}

    /** Where a rectangle's corner lies. One that is rotated has its width and height swapped. */
    public record Spot(int page, int x, int y, boolean turned) {}

    /** The pages, and a spot for each rectangle in the order that they were given. */
    public record Result(List<Size> pages, List<Spot> spots) {}

    /** No side may be longer than {@link Packing#largestImage}. */
    public static Result pack(List<Size> sizes, Packing packing, Progress progress) {
        List<Piece> waiting = new ArrayList<>();
        for (Size size : sizes) {
            if (Math.max(size.width, size.height) > packing.largestImage()) {
                throw new IllegalArgumentException(size + " fits on no page");
            }
            waiting.add(new Piece(waiting.size(), size.width + packing.allowance(), size.height + packing.allowance()));
        }
        int inset = packing.border() + packing.extrusion();
        Spot[] spots = new Spot[sizes.size()];
        List<Size> pages = new ArrayList<>();
        for (PageSearch.Layout page : layouts(waiting, packing, progress)) {
            for (Piece.Placed placed : page.placed()) {
                spots[placed.piece().id()] =
                        new Spot(pages.size(), placed.x() + inset, placed.y() + inset, placed.turned());
            }
            pages.add(new Size(page.width(), page.height()));
        }
        return new Result(List.copyOf(pages), List.of(spots));
    }

    /** While the pieces have more area than a page, there is no smaller one to search for. */
    private static List<PageSearch.Layout> layouts(List<Piece> pieces, Packing packing, Progress progress) {
        Stock stock = new Stock(pieces, packing.rotation());
        int reach = packing.reachOn(packing.pageSide());
        long area = pieces.stream().mapToLong(Piece::area).sum();
        List<PageSearch.Layout> pages = new ArrayList<>();
        while (area > (long) reach * reach) {
            Progress.stopIfCancelled();
            List<Piece.Placed> placed = Skyline.fill(stock, reach, reach, Long.MAX_VALUE);
            area -= placed.stream().mapToLong(one -> one.piece().area()).sum();
            pages.add(PageSearch.Layout.of(placed, packing));
        }
        Set<Piece> rest = new LinkedHashSet<>(stock.remaining());
        while (!rest.isEmpty()) {
            PageSearch.Layout page = new PageSearch(List.copyOf(rest), packing).best(progress);
            page.placed().forEach(placed -> rest.remove(placed.piece()));
            pages.add(page);
        }
        return pages;
    }
}

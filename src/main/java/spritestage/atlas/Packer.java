package spritestage.atlas;

import java.util.ArrayList;
import java.util.List;
import spritestage.io.Progress;

/** Lays rectangles out on as few and as small pages as it can find. */
public final class Packer {
    private Packer() {}

    /** The size of a rectangle, or of a page. */
    public record Size(int width, int height) {}

    /** Where a rectangle's corner lies. One that is turned takes its height across and its width down. */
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
        while (!waiting.isEmpty()) {
            PageSearch.Layout page = new PageSearch(waiting, packing).best(progress);
            for (Piece.Placed placed : page.placed()) {
                spots[placed.piece().id()] =
                        new Spot(pages.size(), placed.x() + inset, placed.y() + inset, placed.turned());
            }
            pages.add(new Size(page.width(), page.height()));
            waiting.removeIf(piece -> spots[piece.id()] != null);
        }
        return new Result(List.copyOf(pages), List.of(spots));
    }
}

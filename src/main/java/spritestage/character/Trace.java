package spritestage.character;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** What was found at each pixel of a cell, and of a margin around it that shows whether anything was cut off. */
final class Trace {
    private final int cell;
    private final @Nullable Hit[] hits;

    /**
     * The nearest part at a pixel.
     *
     * @param part the solid that is there
     * @param shown that part, or the paint or the dot that lies on it
     * @param depth larger is nearer the viewer
     * @param light from -1, facing away from the light, to 1
     * @param normal the way that its face points, as a colour of a normal map
     */
    record Hit(Part part, Part shown, String slot, double depth, double light, int normal) {
        boolean isDot() {
            return shown.form() instanceof Form.Dot;
        }
    }

    Trace(int cell) {
        this.cell = cell;
        this.hits = new Hit[(cell + 2) * (cell + 2)];
    }

    Rect area() {
        return new Rect(0, 0, cell, cell).grown(1);
    }

    @Nullable
    Hit at(int x, int y) {
        return x < -1 || y < -1 || x > cell || y > cell ? null : hits[index(x, y)];
    }

    /** Of two parts at the same depth, the later shows, so that hair lies over a head. */
    boolean wouldShow(int x, int y, double depth) {
        Hit before = at(x, y);
        return before == null || depth > before.depth - 1e-6;
    }

    void set(int x, int y, Hit hit) {
        hits[index(x, y)] = hit;
    }

    /** Paints a dot wherever its parent shows. One with rows is stretched over the area, and covers earlier dots. */
    void mark(Rect area, Part dot, List<List<String>> rows) {
        for (Rect pixel : area.intersection(area()).tiles(1)) {
            Hit under = at(pixel.x(), pixel.y());
            String slot = rows.isEmpty()
                    ? dot.slot()
                    : rows.get((2 * (pixel.y() - area.y()) + 1) * rows.size() / (2 * area.height()))
                            .get((2 * (pixel.x() - area.x()) + 1) * rows.get(0).size() / (2 * area.width()));
            if (under != null
                    && under.part.id().equals(dot.parent())
                    && !slot.isEmpty()
                    && !(under.isDot() && rows.isEmpty())) {
                set(pixel.x(), pixel.y(), new Hit(under.part, dot, slot, under.depth, under.light, under.normal));
            }
        }
    }

    /** Drops pixels that touch no other, and fills holes of one pixel. */
    void tidy() {
        for (int y = 0; y < cell; y++) {
            for (int x = 0; x < cell; x++) {
                List<Hit> around = around(x, y);
                if (around.isEmpty() || (around.size() == 4 && at(x, y) == null)) {
                    hits[index(x, y)] = around.isEmpty() ? null : around.get(0);
                }
            }
        }
    }

    /** The normal map of the cell with its margin. An outline faces as what it encloses does. */
    Pixels normals() {
        return Pixels.paint(cell + 2, cell + 2, (x, y) -> {
            Hit own = at(x - 1, y - 1);
            List<Hit> near = own != null ? List.of(own) : around(x - 1, y - 1);
            return near.isEmpty() ? 0 : near.get(near.size() - 1).normal;
        });
    }

    /** The hits above, left of, right of and below a pixel. */
    List<Hit> around(int x, int y) {
        List<Hit> around = new ArrayList<>(4);
        for (int side = 1; side < 9; side += 2) {
            Hit hit = at(x + side % 3 - 1, y + side / 3 - 1);
            if (hit != null) {
                around.add(hit);
            }
        }
        return around;
    }

    private int index(int x, int y) {
        return (y + 1) * (cell + 2) + x + 1;
    }
}

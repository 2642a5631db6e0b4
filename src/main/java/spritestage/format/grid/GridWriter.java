package spritestage.format.grid;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.format.options.Grid;
import spritestage.format.write.ExportJob;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;

/** Writes one image of equal cells, with the frames in their order. */
public final class GridWriter implements SheetWriter {
    @Override
    public String name() {
        return "grid";
    }

    @Override
    public String title() {
        return "PNG grid";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.COLUMNS);
    }

    @Override
    public void write(ExportJob job) {
        addImage(job, job.pageName(0, ".png"), job.sheet().frames());
    }

    /** Adds an image of these lined-up frames to the export, and returns where its cells lie. */
    public static Grid addImage(ExportJob job, String name, List<Frame> frames) {
        Art first = frames.get(0).art();
        int columns = Math.min(
                frames.size(),
                job.get(ExportSetting.COLUMNS)
                        .orElse(
                                job.sheet().columns() > 0
                                        ? job.sheet().columns()
                                        : nearlySquare(frames.size(), first)));
        Grid grid = new Grid(first.width(), first.height(), columns, (frames.size() + columns - 1) / columns);
        ImageLimits.check("The grid", (long) columns * first.width(), (long) grid.rows() * first.height());
        Pixels image = paint(frames, grid, Plane.COLOUR);
        job.addPicture(name, plane -> plane == Plane.COLOUR ? image : paint(frames, grid, plane));
        job.preview(image);
        job.sidecar().extra().put("columns", columns);
        return grid;
    }

    private static Pixels paint(List<Frame> frames, Grid grid, Plane plane) {
        int width = grid.columns() * grid.cellWidth();
        int height = grid.rows() * grid.cellHeight();
        int[] argb = new int[width * height];
        for (int i = 0; i < frames.size(); i++) {
            Art art = frames.get(i).art();
            Rect cell = grid.cell(i % grid.columns(), i / grid.columns());
            art.plane(plane)
                    .copyInto(
                            argb,
                            width,
                            height,
                            cell.x() + art.visible().x(),
                            cell.y() + art.visible().y());
        }
        return Pixels.adopt(width, height, argb);
    }

    /** With no empty cells, where some count up to twice as wide as square allows that. */
    private static int nearlySquare(int count, Art cell) {
        int square = (int) Math.ceil(Math.sqrt((double) count * cell.height() / cell.width()));
        return IntStream.rangeClosed(square, 2 * square)
                .filter(columns -> count % columns == 0)
                .findFirst()
                .orElse(square);
    }
}

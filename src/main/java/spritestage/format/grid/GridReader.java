package spritestage.format.grid;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import spritestage.format.options.Grid;
import spritestage.format.read.MapFiles;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.pixels.Maps;
import spritestage.pixels.PictureFormat;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Cuts a still picture into frames: along a grid that is given or detected, or around its islands. */
public final class GridReader implements SheetReader {
    public static final String NAME = "grid";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(Probe file) {
        return PictureFormat.of(file.head()).isPresent();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        Pixels image = Pictures.read(file.path(), sheet.progress());
        cut(file.path(), image, MapFiles.beside(file.path(), image.bounds(), sheet), sheet);
    }

    /** Cuts a picture that a file of any format gave. */
    public static void cut(Path file, Pixels image, Maps maps, SheetBuilder sheet) {
        String stem = FileNames.stem(file);
        Slicing slicing = Slicing.of(file, image, sheet.options(), sheet.progress());
        slicing.warnings().forEach(sheet::warn);
        sheet.settle(slicing.settled());
        Grid grid = slicing.grid();
        if (grid != null) {
            sheet.setGrid(grid);
        }
        sheet.setColumns(slicing.columns());
        Map<Rect, Integer> positions = new HashMap<>();
        for (Rect cell : slicing.cells()) {
            sheet.progress()
                    .report("Cutting frames", sheet.size(), slicing.cells().size());
            positions.put(cell, sheet.addFrame(stem + " " + sheet.size(), Art.cut(slicing.image(), maps, cell)));
            if (grid != null && grid.cellWidth() < cell.width()) {
                sheet.changeFrame(sheet.size() - 1, frame -> frame.withPivot(LpcOversize.feet(cell)));
            }
        }
        for (CellClip clip : slicing.clips()) {
            sheet.addClip(clip.name(), clip.cells().stream().map(positions::get).toList(), clip.loop(), null);
        }
    }
}

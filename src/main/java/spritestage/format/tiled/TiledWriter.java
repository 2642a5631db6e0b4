package spritestage.format.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.format.grid.GridWriter;
import spritestage.format.limit.Limit;
import spritestage.format.options.Grid;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;

/** Writes a Tiled tileset, {@code .tsx}, over an image that is laid out as a grid. */
public final class TiledWriter implements SheetWriter {
    @Override
    public String name() {
        return "tiled";
    }

    @Override
    public String title() {
        return "Tiled tileset";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(
                Trait.COLUMNS, Trait.CLIPS, Trait.TIMES, Trait.PIVOTS, Trait.MARKS, Trait.BOXES, Trait.POINTS);
    }

    @Override
    public void write(ExportJob job) {
        List<ExportedTile> tiles = ExportedTile.allOf(job);
        checkLimits(job, tiles);

        String stem = job.stem();
        XmlNames files = new XmlNames("file", Stream.of(stem), job.renames());
        Grid grid = GridWriter.addImage(
                job,
                files.written(stem) + ".png",
                tiles.stream().map(ExportedTile::frame).toList());
        // Without an alignment, an isometric map would hold a tile object by its bottom centre.
        StringBuilder xml = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.8" name="%1$s" tilewidth="%2$s" tileheight="%3$s" tilecount="%4$s" columns="%5$s" objectalignment="bottomleft">
                 %6$s
                 <image source="%1$s.png" width="%7$s" height="%8$s"/>
                """.formatted(
                        files.escaped(stem),
                        grid.cellWidth(),
                        grid.cellHeight(),
                        grid.count(),
                        grid.columns(),
                        tileOffset(job),
                        grid.columns() * grid.cellWidth(),
                        grid.rows() * grid.cellHeight()));
        TileXml elements = new TileXml(job, xml);
        for (int id = 0; id < tiles.size(); id++) {
            job.progress().report("Writing tiles", id, tiles.size());
            elements.add(id, tiles.get(id));
        }
        job.add(
                files.written(stem) + ".tsx",
                xml.append("</tileset>\n").toString().getBytes(UTF_8));
    }

    private static void checkLimits(ExportJob job, List<ExportedTile> tiles) {
        job.expect(
                Limit.BOXES,
                tiles.stream()
                        .mapToLong(tile -> (long) tile.frame().boxes().size()
                                + tile.frame().points().size())
                        .sum());
        job.expect(
                Limit.MARKS,
                tiles.stream()
                        .flatMap(tile -> tile.played().stream())
                        .mapToLong(step -> step.events().size())
                        .sum());
        job.expect(
                Limit.NAME_LENGTH,
                tiles.stream()
                        .flatMap(tile -> Stream.concat(tile.shapeNames(), tile.markNames()))
                        .mapToLong(String::length)
                        .sum());
    }

    /** Tiled draws a tile from its bottom left corner. The offset puts the pivot, which all the frames share, there instead. */
    private static String tileOffset(ExportJob job) {
        Frame first = job.sheet().frames().get(0);
        Point exact = new Point(0, first.art().height()).minus(job.sheet().pivotOf(first));
        // Lining up rounds a half up, so this rounds it down, and the two never add up to a pixel.
        Point whole = exact.times(-1).snapped(1).times(-1);
        if (!whole.equals(exact)) {
            job.lose("the pivot's fraction of a pixel");
        }
        return "<tileoffset x=\"" + (long) whole.x() + "\" y=\"" + (long) whole.y() + "\"/>";
    }
}

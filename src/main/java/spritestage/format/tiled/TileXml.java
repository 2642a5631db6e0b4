package spritestage.format.tiled;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.format.write.ExportJob;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes the {@code tile} elements of a tileset: each one's properties, shapes and animation. */
final class TileXml {
    private final ExportJob job;
    private final StringBuilder xml;
    private final XmlNames clips;
    private final XmlNames marks;
    private final XmlNames boxes;
    private final XmlNames points;

    TileXml(ExportJob job, StringBuilder xml) {
        this.job = job;
        this.xml = xml;
        Sheet sheet = job.sheet();
        clips = new XmlNames("clip", sheet.clips().stream().map(Clip::name), job.renames());
        marks = new XmlNames("mark", sheet.marks().stream(), job.renames());
        boxes = new XmlNames(
                "box", sheet.frames().stream().flatMap(frame -> frame.boxes().keySet().stream()), job.renames());
        points = new XmlNames(
                "point", sheet.frames().stream().flatMap(frame -> frame.points().keySet().stream()), job.renames());
        job.sidecar()
                .nameClips(position -> clips.written(sheet.clips().get(position).name()));
    }

    /** A tile that is only a picture needs no element. */
    void add(int id, ExportedTile tile) {
        Clip clip = tile.clip();
        if (clip == null && !tile.hasShapes()) {
            return;
        }
        xml.append(" <tile id=\"" + id + "\">\n");
        if (clip != null) {
            addProperties(clip, tile.played());
        }
        if (tile.hasShapes()) {
            addShapes(tile.frame());
        }
        if (clip != null) {
            addAnimation(tile.played());
        }
        xml.append(" </tile>\n");
    }

    private void addProperties(Clip clip, List<Step> played) {
        xml.append("  <properties>\n");
        addProperty(TileProperties.NAME, clips.escaped(clip.name()));
        for (int i = 0; i < played.size(); i++) {
            List<String> names = played.get(i).marks();
            if (!names.isEmpty()) {
                addProperty(
                        TileProperties.MARKS + i,
                        names.stream().map(marks::escaped).collect(Collectors.joining("&#10;")));
            }
        }
        xml.append("  </properties>\n");
    }

    private void addProperty(String name, String escapedValue) {
        xml.append("   <property name=\"" + name + "\" value=\"" + escapedValue + "\"/>\n");
    }

    private void addShapes(Frame frame) {
        xml.append("  <objectgroup draworder=\"index\">\n");
        int id = 1;
        for (Map.Entry<String, Box> named : frame.boxes().entrySet()) {
            Box box = named.getValue();
            startObject(id++, boxes.escaped(named.getKey()), box.x(), box.y());
            xml.append(number("width", box.width()) + number("height", box.height()) + "/>\n");
        }
        for (Map.Entry<String, Point> named : frame.points().entrySet()) {
            ShapeData data = frame.shapeData().getOrDefault(Shape.point(named.getKey()), ShapeData.NONE);
            startObject(
                    id++,
                    points.escaped(named.getKey()),
                    named.getValue().x(),
                    named.getValue().y());
            xml.append((data.angle() == 0 ? "" : number("rotation", data.angle())) + ">\n");
            if (data.behind()) {
                xml.append("    <properties>\n     <property name=\"" + TileProperties.BEHIND
                        + "\" type=\"bool\" value=\"true\"/>\n    </properties>\n");
            }
            xml.append("    <point/>\n   </object>\n");
        }
        xml.append("  </objectgroup>\n");
    }

    private void startObject(int id, String escapedName, double x, double y) {
        xml.append("   <object id=\"" + id + "\" name=\"" + escapedName + "\"" + number("x", x) + number("y", y));
    }

    /** Durations are whole milliseconds, and Tiled stops at one of 0. What rounding takes from a step goes to the next. */
    private void addAnimation(List<Step> played) {
        xml.append("  <animation>\n");
        double end = 0;
        long start = 0;
        for (Step step : played) {
            end += job.exactMs(step);
            long duration = Math.max(1, Math.round(end) - start);
            start += duration;
            xml.append("   <frame tileid=\"" + job.sheet().frames().positionOf(step.frame()) + "\" duration=\""
                    + duration + "\"/>\n");
        }
        xml.append("  </animation>\n");
    }

    private static String number(String attribute, double value) {
        return " " + attribute + "=\""
                + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + "\"";
    }
}

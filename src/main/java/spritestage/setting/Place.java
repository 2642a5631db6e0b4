package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.sheet.Point;

/** A place, which is on the ground and in metres unless it has another unit. */
public record Place(double most, String unit) implements ValueType<Point> {
    public Place(double most) {
        this(most, "metres");
    }

    @Override
    public Optional<Point> parse(String text) {
        String[] parts = text.split(",", -1);
        Range range = Range.of(-most, most);
        return parts.length != 2
                ? Optional.empty()
                : range.parse(parts[0].strip())
                        .flatMap(x -> range.parse(parts[1].strip()).map(y -> new Point(x, y)));
    }

    @Override
    public String format(Point place) {
        return Text.number(place.x()) + "," + Text.number(place.y());
    }

    @Override
    public String describe() {
        return "a place as X,Y in " + unit + ", each within " + Text.number(most);
    }

    @Override
    public ObjectNode schema() {
        return Schemas.either(
                Schemas.list(Range.of(-most, most).schema(), 2), Json.object().put("type", "string"));
    }
}

package spritestage.character;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** One drawn frame of a character, which also knows where each part is. Its places are pixels of the cell. */
public final class Figure {
    private final BoxModel boxModel;
    private final Tracer tracer;
    private final Map<String, Rig.Solid> solids;
    private final Trace trace;
    private final Point ground;
    private final Pixels colours;

    Figure(BoxModel boxModel, Tracer tracer, Map<String, Rig.Solid> solids, Trace trace, Point ground) {
        this.boxModel = boxModel;
        this.tracer = tracer;
        this.solids = solids;
        this.trace = trace;
        this.ground = ground;
        this.colours = cell(new Shader(boxModel, trace).paint());
    }

    public Pixels colours() {
        return colours;
    }

    Pixels normals() {
        return cell(trace.normals());
    }

    /** The part that shows at a pixel, or that the outline there belongs to. */
    public Optional<Part> partAt(int x, int y) {
        return Optional.ofNullable(trace.at(x, y))
                .or(() -> trace.around(x, y).stream().findFirst())
                .map(Trace.Hit::shown);
    }

    /** Opaque where such a part shows. */
    public Pixels maskOf(Predicate<Part> wanted) {
        return Pixels.paint(colours.width(), colours.height(), (x, y) -> {
            Trace.Hit hit = trace.at(x, y);
            return hit != null && (wanted.test(hit.shown()) || wanted.test(hit.part())) ? -1 : 0;
        });
    }

    /** Nothing if the part is not worn. */
    public Optional<Grips> gripsOf(String id) {
        return Optional.ofNullable(solids.get(id))
                .map(solid -> new Grips(
                        solid,
                        solids.get(solid.part().parent()),
                        tracer,
                        ground,
                        boxModel.camera().scale()));
    }

    private Pixels cell(Pixels withMargin) {
        return withMargin.crop(
                new Rect(1, 1, boxModel.camera().cell(), boxModel.camera().cell()));
    }
}

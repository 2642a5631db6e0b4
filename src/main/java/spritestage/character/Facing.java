package spritestage.character;

import java.util.List;
import java.util.Map;
import spritestage.pixels.Pixels;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;

/** A character as it is seen from one side. */
public final class Facing {
    private final BoxModel boxModel;
    private final Tracer tracer;
    private final int groundY;

    public Facing(BoxModel boxModel, Direction direction) {
        this.boxModel = boxModel;
        this.tracer = new Tracer(boxModel, direction);
        // From each side, the bare body at rest has its lowest pixel just above the pivot.
        int trial = boxModel.camera().cell() * 3 / 4;
        Pixels standing = figure(Rig.pose(boxModel.withOptions(List.of()), Stance.REST), trial)
                .colours();
        this.groundY = trial
                + (int) boxModel.camera().pivot().y()
                - standing.visibleBounds(standing.bounds()).bottom();
    }

    public Figure draw(Stance stance) {
        return draw(Rig.pose(boxModel, stance));
    }

    Figure draw(Map<String, Rig.Solid> solids) {
        return figure(solids, groundY);
    }

    private Figure figure(Map<String, Rig.Solid> solids, int ground) {
        Trace trace = tracer.trace(solids, ground);
        trace.tidy();
        return new Figure(
                boxModel,
                tracer,
                solids,
                trace,
                new Point(boxModel.camera().pivot().x(), ground));
    }
}

package spritestage.scene.stage;

import org.joml.Vector3f;
import spritestage.sheet.Point;

/** The ground that a character walks on. */
@FunctionalInterface
public interface Terrain {
    /** The height of a place where nobody can go. */
    double WALL = Double.POSITIVE_INFINITY;

    double heightAt(Point place);

    /** Past the ground's edge, things hang in the air at its usual height. */
    default Vector3f onGround(Point place) {
        double height = heightAt(place);
        return new Vector3f((float) place.x(), height == WALL ? 0 : (float) height, (float) place.y());
    }
}

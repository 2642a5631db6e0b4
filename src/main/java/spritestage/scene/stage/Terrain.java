package spritestage.scene.stage;

import spritestage.sheet.Point;

/** The ground that a character walks on. */
@FunctionalInterface
public interface Terrain {
    /** The height of a place where nobody can go. */
    double WALL = Double.POSITIVE_INFINITY;

    double heightAt(Point place);
}

package spritestage.app.selection;

/** Whether a change of a box or a point is made to the frame, wherever that shows, or to the selected steps alone. */
public enum ShapeTarget {
    FRAME,
    STEP
}

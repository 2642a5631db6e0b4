package spritestage.app.selection;

/** Which frames a pivot edit is for. */
public enum PivotScope {
    FRAME,
    CLIP,
    SHEET
}

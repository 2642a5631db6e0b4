package spritestage.format.write;

/** Something that a format may be able to do. */
public enum Trait {
    CLIPS,
    TIMES,
    LOOP_MODES,
    PIVOTS,
    MARKS,
    BOXES,
    POINTS,

    INTROS,
    NEXT_CLIPS,
    MARK_VALUES,
    MARK_SPANS,
    BOX_VALUES,
    /** It says how many of its pixels an engine draws as one. */
    SCALE,
    /** Its frames are packed into an atlas. Otherwise they are lined up, and can be enlarged. */
    PACKED,
    ROTATION,
    PAGES,
    /** Its loaders place each frame by its own pivot, so frames need no shared canvas to play in the right place. */
    PLACES_BY_PIVOT,
    COLUMNS
}

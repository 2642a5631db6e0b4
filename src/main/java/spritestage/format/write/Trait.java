package spritestage.format.write;

import java.util.EnumSet;
import java.util.Set;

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
    /** Its frames are packed into an atlas. Otherwise they are lined up. */
    PACKED,
    ROTATION,
    PAGES,
    /** Its loaders place each frame by its own pivot, so frames need no shared canvas to play in the right place. */
    PLACES_BY_PIVOT,
    COLUMNS,
    /** Its marks and boxes can have any name. */
    ANY_NAMES,
    /** Its engine keeps some names for the whole game, where those of two sheets can clash. */
    GLOBAL_NAMES,
    /** It can come with a helper, which adds all that is {@link #played}. */
    HELPER,
    /** Its pictures are no PNGs, so no maps can lie beside them. */
    NO_MAPS;

    /** All that it takes to play a sheet as the editor does. */
    public static Set<Trait> played() {
        return EnumSet.range(CLIPS, BOX_VALUES);
    }

    /** Those of a paged atlas that comes with its own player. */
    public static Set<Trait> ofPlayer() {
        Set<Trait> traits = played();
        traits.addAll(EnumSet.of(PACKED, PAGES, PLACES_BY_PIVOT, ANY_NAMES));
        return traits;
    }
}

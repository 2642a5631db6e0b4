package spritestage.message;

/** What would put a problem right. Each front end offers it in its own way: as a button, or as the name of an option. */
public enum Remedy {
    NONE,
    /** Read the source again, mending what can be mended. */
    REPAIR,
    /** Say where the missing file is. */
    LOCATE,
    /** Cut the source in the way that its reading offers. */
    RECUT,
    /** Use the files as they are now. */
    RELOAD,
    CHOOSE_CUT,
    KEEP_PART_CELLS,
    KEEP_BACKGROUND,
    CHOOSE_BACKDROP,
    SET_PIXEL_SIZE,
    CHOOSE_PRESET,
    CHOOSE_CHARACTER,
    ORDER_ROWS,
    ORDER_COLUMNS,
    KEEP_OWN_SIZE,
    KEEP_STILL,
    SET_TOLERANCE,
    /** Read the maps in another way, or not at all. */
    SET_MAP_USE,
    /** Find a file that the stage shows, or take it off the stage. */
    LOCATE_STAGE_FILE,
    LINE_UP,
    ALLOW_LARGER_PAGE,
    KEEP_UNUSED_FRAMES,
    GIVE_PREFIX,
    WRITE_MAPS,

    REPLACE_PROTECTED,
    NAME_SERVER,
    ALLOW_PART_BACKUP,
    GIVE_KEY,
    /** Agree that the program which makes the art may run. */
    RUN_PROGRAM,
    LOCATE_PXL,
    LIST_BACKUPS
}

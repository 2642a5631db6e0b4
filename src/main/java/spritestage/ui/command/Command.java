package spritestage.ui.command;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Everything that a menu, a button, a key or the palette can do. Keys follow Aseprite's, where it has one. */
public enum Command {
    OPEN("Open…", Feather.FOLDER, "Shortcut+O"),
    OPEN_FOLDER("Open Folder of Frames…", Feather.FOLDER, "Shortcut+Shift+O"),
    OPEN_ACCOUNT("Open from an Account…", Feather.AT_SIGN),
    OPEN_WORKSPACE("Open Workspace…", Feather.PACKAGE),
    LIBRARY("Library…", Feather.BOOK_OPEN),
    NEW_CHARACTER("New Character…", Feather.USER_PLUS),
    EDIT_CHARACTER("Edit Character…", Feather.USER),
    GENERATOR("Sprite Generator", Feather.ZAP),
    TERRAIN_FORGE("Terrain Forge", Feather.MAP),
    STYLE_STUDIO("Style Studio", Feather.STAR),
    MARK_AS_GOLD("Mark This Sheet as Gold…", Feather.STAR),
    ADD_SOURCE("Add Art to This Sheet…", Feather.FILE_PLUS, "Shortcut+I"),
    EDIT_IN("Edit in…", Feather.EXTERNAL_LINK),
    CHOOSE_DRAWING_PROGRAM("Choose Drawing Program…", Feather.PEN_TOOL),
    RELOAD("Reload Art", Feather.REFRESH_CW, "F5"),
    SAVE("Save", Feather.SAVE, "Shortcut+S"),
    SAVE_AS("Save As…", Feather.SAVE, "Shortcut+Shift+S"),
    EXPORT("Export…", Feather.DOWNLOAD, "Shortcut+E"),
    EXPORT_AGAIN("Repeat Last Export", Feather.DOWNLOAD, "Shortcut+Shift+X"),
    BUILD("Build Workspace", Feather.PACKAGE, "Shortcut+B"),
    SAVE_PICTURE("Save Picture or GIF…", Feather.CAMERA, "F12"),
    PUBLISH("Publish…", Feather.UPLOAD_CLOUD, "Shortcut+Shift+P"),
    BACKUPS("Avatar Backups…", Feather.ARCHIVE),
    CLOSE("Close", Feather.X, "Shortcut+W"),
    QUIT("Quit", Feather.LOG_OUT, "Shortcut+Q"),

    UNDO("Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z"),
    REDO("Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Y", "Shortcut+Shift+Z"),
    CUT("Cut Steps", Feather.SCISSORS, "Shortcut+X"),
    COPY("Copy", Feather.COPY, "Shortcut+C"),
    PASTE("Paste", Feather.CLIPBOARD, "Shortcut+V"),
    DELETE("Delete Selection", Feather.TRASH_2, "Delete", "Backspace"),
    SELECT_ALL("Select All", Feather.GRID, "Shortcut+A"),

    VARIANTS("Colour Variants…", Feather.DROPLET, "Shortcut+U"),
    NEW_CLIP("New Clip", Feather.PLUS, "Shortcut+N"),
    RENAME_CLIP("Rename Clip", Feather.EDIT_2, "F2"),
    DUPLICATE_CLIP("Duplicate Clip", Feather.COPY, "Shortcut+D"),
    DELETE_CLIP("Delete Clip", Feather.TRASH_2, "Shortcut+Delete"),
    MOVE_CLIPS_UP("Move Clips Up", Feather.ARROW_UP, "Alt+Up"),
    MOVE_CLIPS_DOWN("Move Clips Down", Feather.ARROW_DOWN, "Alt+Down"),
    RENAME_FRAME("Rename Frame…", Feather.EDIT_2, "Shift+F2"),
    FIND_CLIP("Find Clip", Feather.SEARCH, "Shortcut+F"),
    PREVIOUS_CLIP("Previous Clip", Feather.CHEVRON_UP, "Page Up"),
    NEXT_CLIP("Next Clip", Feather.CHEVRON_DOWN, "Page Down"),
    GROUP_BY_NAME("Make Clips from Frame Names", Feather.LAYERS),
    MIRROR_DIRECTIONS("Make Missing Sides by Mirroring", Feather.REPEAT),
    LINK_DIRECTIONS("Edit Directions Together", Feather.LINK, "L"),

    ADD_STEPS("Add Selected Frames to Clip", Feather.PLUS_SQUARE, "Insert", "A"),
    DUPLICATE_STEPS("Duplicate Steps", Feather.COPY, "Alt+N"),
    REMOVE_STEPS("Remove Steps", Feather.MINUS_SQUARE, "Alt+C"),
    MOVE_EARLIER("Move Steps Earlier", Feather.ARROW_LEFT, "Alt+Left"),
    MOVE_LATER("Move Steps Later", Feather.ARROW_RIGHT, "Alt+Right"),
    REVERSE_STEPS("Reverse Steps", Feather.SHUFFLE, "Alt+I"),
    MIRROR_STEPS("Mirror Steps", Feather.COLUMNS, "Shift+H"),
    STEP_TIME("Set Step Time", Feather.CLOCK, "P"),
    SET_LENGTH("Set Total Length…", Feather.CLOCK, "Shift+P"),
    SCALE_TIMES("Scale Times…", Feather.PERCENT, "Alt+P"),
    EVEN_TIMES("Even Out Times", Feather.ALIGN_JUSTIFY, "Alt+E"),
    LOOP_FROM_HERE("Start the Loop at This Step", Feather.REPEAT),
    ADD_MARK("Add Mark…", Feather.FLAG, "M"),

    SELECT_TOOL("Move Pivot, Boxes and Points", Feather.MOUSE_POINTER, "V"),
    BOX_TOOL("Draw a Box", Feather.SQUARE, "U"),
    POINT_TOOL("Place a Point", Feather.MAP_PIN, "Shift+U"),
    PIVOT_AT_FEET("Pivot at the Feet", Feather.ANCHOR, "F"),
    LINE_UP("Line Up the Clip", Feather.ALIGN_CENTER, "Shift+L"),
    SNAP_PIVOTS("Snap Pivots Now", Feather.HASH),
    USE_SHEET_PIVOT("Use the Sheet's Pivot", Feather.ROTATE_CCW),
    ADD_BOX("Add a Box around the Pixels", Feather.SQUARE),
    ADD_POINT("Add a Point", Feather.MAP_PIN),
    FIT_BOX("Fit Box to Pixels", Feather.MINIMIZE, "Shift+F"),
    COPY_SHAPE_TO_CLIP("Copy Box or Point to the Whole Clip", Feather.COPY),
    COPY_SHAPE_TO_SELECTION("Copy Box or Point to Selected Frames", Feather.COPY),
    FILL_IN_POINT("Fill In the Point between Steps", Feather.TRENDING_UP),
    DELETE_SHAPE("Delete Box or Point", Feather.TRASH_2),

    PLAY("Play or Pause", Feather.PLAY, "Enter", "Space"),
    FIRST_STEP("First Step", Feather.SKIP_BACK, "Home"),
    PREVIOUS_STEP("Previous Step", Feather.CHEVRON_LEFT, "Comma"),
    NEXT_STEP("Next Step", Feather.CHEVRON_RIGHT, "Period"),
    LAST_STEP("Last Step", Feather.SKIP_FORWARD, "End"),

    VIEW_FLAT("Flat View", Feather.GRID, "Shortcut+1"),
    VIEW_LIT("Lit View", Feather.SUN, "Shortcut+2"),
    VIEW_SORTING("Sorting View", Feather.LAYERS, "Shortcut+3"),
    VIEW_CROWD("Crowd View", Feather.USERS, "Shortcut+4"),
    FILL_WINDOW("Fill the Window", Feather.MAXIMIZE_2, "F11"),
    CAST_FROM_FILE("Add a File to the Cast…", Feather.FILE_PLUS),
    CAST_FROM_WORKSPACE("Add from the Workspace to the Cast…", Feather.PACKAGE),
    CAST_FROM_LIBRARY("Add from the Library to the Cast…", Feather.BOOK_OPEN),
    CHOOSE_GROUND("Choose the Ground…", Feather.MAP),
    NORMAL_MAP("Normal Map…", Feather.GLOBE),
    SHEET_PAGE("Inspect the Sheet", Feather.SLIDERS),
    STAGE_PAGE("Inspect the Stage", Feather.SLIDERS),
    ZOOM_IN("Zoom In", Feather.ZOOM_IN, "Equals", "Add"),
    ZOOM_OUT("Zoom Out", Feather.ZOOM_OUT, "Minus", "Subtract"),
    ZOOM_TO_FIT("Zoom to Fit", Feather.MAXIMIZE, "Shortcut+0"),
    KEEP_VIEW("Keep the Stage's View in the Project", Feather.VIDEO),
    TIMELINE_IN("Zoom Timeline In", Feather.ZOOM_IN, "Shortcut+Equals"),
    TIMELINE_OUT("Zoom Timeline Out", Feather.ZOOM_OUT, "Shortcut+Minus"),
    TIMELINE_FIT("Fit Clip to Timeline", Feather.MAXIMIZE, "Shortcut+9"),
    ONION_SKIN("Onion Skin", Feather.LAYERS, "F3"),
    PIVOT_TRACE("Pivot Trace", Feather.ACTIVITY, "Shift+F3"),
    OVERLAYS("Pivot and Boxes", Feather.EYE, "Shortcut+H"),
    SIDE_BY_SIDE("Directions Side by Side", Feather.COLUMNS, "D"),
    NEXT_BACKDROP("Next Backdrop", Feather.IMAGE, "B"),
    PROBLEMS("Problems", Feather.ALERT_TRIANGLE, "F8"),
    SWITCH_THEME("Switch Theme", Feather.MOON),
    NEXT_DOCUMENT("Next Document", Feather.CHEVRONS_RIGHT, "Shortcut+Tab"),

    PALETTE("Run a Command…", Feather.TERMINAL, "Shortcut+Space", "Shortcut+K"),
    SHORTCUTS("Keyboard Shortcuts", Feather.HELP_CIRCLE, "F1");

    private final String title;
    private final Feather icon;
    private final String keys;

    Command(String title, Feather icon, String... keys) {
        this.title = title;
        this.icon = icon;
        this.keys = String.join("\n", keys);
    }

    public String title() {
        return title;
    }

    public FontIcon icon() {
        return new FontIcon(icon);
    }

    /** The keys that run it, the one to show first. */
    public List<KeyCombination> keys() {
        return keys.lines().map(KeyCombination::valueOf).toList();
    }

    public boolean matches(KeyEvent event) {
        return keys().stream().anyMatch(key -> key.match(event));
    }

    /** The keys as a person reads them, or nothing. */
    public String keyText() {
        return keys.lines()
                .map(key -> key.replace(
                                "Shortcut",
                                KeyCombination.valueOf("Shortcut+A")
                                        .getDisplayText()
                                        .replaceFirst("\\+?A$", ""))
                        .replace("Period", "Full stop")
                        .replace("Equals", "=")
                        .replace("Minus", "-"))
                .filter(key -> !key.equals("Add") && !key.equals("Subtract"))
                .collect(Collectors.joining(" or "));
    }
}

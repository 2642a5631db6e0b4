package spritestage.scene.stage;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.scene.SortKey;
import spritestage.setting.Allowed;
import spritestage.setting.Allowed.Range;
import spritestage.sheet.Step;

/** Everything on the stage that a person can set. Its name in a project and for {@code --set} is in camel case. */
@SuppressWarnings("ImmutableEnumChecker") // What is allowed is held in unmodifiable collections.
public enum StageSetting {
    PIXELS_PER_METRE(
            Group.SIZE,
            "Pixels a metre",
            Range.of(1, 1024),
            "16",
            "How many pixels of the sheet make a metre. The scenery has 16."),
    BLOB_SHADOW(Group.SIZE, "Blob shadow", new Allowed.Switch(), "off", "An ellipse under the feet."),
    FILTER(
            Group.SPRITE,
            "Filter",
            new Allowed.OneOf("nearest", "linear"),
            "nearest",
            "Nearest keeps pixels square. Linear blends them."),
    FLIP_X(
            Group.SPRITE,
            "Flip x",
            new Allowed.Switch(),
            "off",
            "Mirrors the sprite about its pivot. Flat shows this only with its overlays hidden."),
    FLIP_Y(
            Group.SPRITE,
            "Flip y",
            new Allowed.Switch(),
            "off",
            "Turns the sprite over about its pivot. Flat shows this only with its overlays hidden."),
    PIXEL_SNAP(
            Group.SPRITE,
            "Pixel snap",
            new Allowed.Switch(),
            "off",
            "Snaps the origin to the texel grid, and the pivot to a whole texel."),
    BLEND(
            Group.SPRITE,
            "Blend",
            new Allowed.OneOf("cutout", "alpha", "additive"),
            "cutout",
            "Cutout drops alpha under a half. Alpha blends soft edges. Additive glows."),
    OPACITY(
            Group.SPRITE,
            "Opacity",
            Range.of(0, 1),
            "1",
            "A cutout fades through a dither, and its shadow fades with it."),
    TINT(Group.SPRITE, "Tint", new Allowed.Colour(), Allowed.NONE, "A colour that is multiplied in."),
    FLASH(
            Group.SPRITE,
            "Flash",
            new Allowed.Colour(),
            Allowed.NONE,
            "A colour that is mixed over at the start of each play, and fades in 120 ms."),
    FLASH_MARK(
            Group.SPRITE,
            "Flash on",
            new Allowed.Name("mark"),
            Allowed.NONE,
            "A mark that starts the flash instead, which is white unless it has a colour."),

    LIT(
            Group.LIGHT,
            "Lit",
            new Allowed.Switch(),
            "off",
            "Takes the sun, the fill, the lamps, the fog and the shadows of other things."),
    UPRIGHT(
            Group.LIGHT,
            "Upright",
            new Allowed.Switch(),
            "off",
            "Stands facing the camera. Otherwise it lies on the ground."),
    LEAN(
            Group.LIGHT,
            "Lean",
            Range.of(0, 1),
            "1",
            "The share of the camera's pitch that it leans back: 0 is upright, and 1 is square to the view."),
    CAST_SHADOW(
            Group.LIGHT,
            "Shadow",
            new Allowed.OneOf("off", "proxy", "self"),
            "off",
            "Proxy turns the frame to the sun, so the shadow is always whole. Self casts the quad that you see."),
    SHADOW_LEAN(
            Group.LIGHT,
            "Shadow lean",
            Range.of(0, 1),
            "0",
            "The share of the sun's elevation that the proxy leans back."),
    UP_NORMAL_BLEND(
            Group.LIGHT, "Normal up", Range.of(0, 1), "0.6", "Bends the normal from the camera towards the sky."),
    SIDE_NORMAL_BLEND(
            Group.LIGHT,
            "Normal side",
            Range.of(0, 1),
            "0.55",
            "Bends the normal across the sprite, so that a lamp beside it rims one edge."),
    WRAP(
            Group.LIGHT,
            "Wrap",
            Range.of(0, 1),
            "0.6",
            "Lets light reach round, which keeps a backlit sprite from going black."),
    EMISSIVE_INTENSITY(
            Group.LIGHT,
            "Glow",
            Range.of(0, 1).orAuto(),
            Allowed.AUTO,
            "A glow in each texel's own colour. Auto is 0.05 by day and 0.03 at night."),

    TIME_OF_DAY(
            Group.SCENE,
            "Hour",
            new Range(0, 24, false, Map.of("dawn", "6.25", "day", "10", "noon", "12", "dusk", "18.6", "night", "23")),
            "16.5",
            "Moves the sun, and colours the light and the sky."),
    SUN_AZIMUTH(
            Group.SCENE,
            "Sun bearing",
            Range.of(-360, 360).orAuto(),
            Allowed.AUTO,
            "Degrees from south towards east. Auto follows the hour."),
    SUN_ELEVATION(
            Group.SCENE,
            "Sun height",
            Range.of(0, 90).orAuto(),
            Allowed.AUTO,
            "Degrees above the horizon. Auto follows the hour."),
    FOG(Group.SCENE, "Fog", Range.of(0, 1), "0.1", "How thick the air is."),
    WIND(Group.SCENE, "Wind", Range.of(0, 1), "0.5", "How far the tree and the grass sway."),
    CAMERA_YAW(Group.SCENE, "Camera yaw", Range.of(-360, 360), "20", "Degrees from south towards east."),
    CAMERA_PITCH(Group.SCENE, "Camera pitch", Range.of(0, 90), "32", "Degrees above the horizon."),
    CAMERA_ZOOM(
            Group.CAMERA,
            "Zoom",
            Range.of(0.25, 8),
            "1",
            "How close the camera is. A texel stays a whole number of pixels wide."),
    LAMP_ONE(
            Group.SCENE,
            "First lamp",
            new Allowed.Place(8),
            "-2.25,0.25",
            "East and south of the middle. Drag the lamp to move it."),
    LAMP_TWO(
            Group.SCENE,
            "Second lamp",
            new Allowed.Place(8),
            "3.25,-1.75",
            "East and south of the middle. Drag the lamp to move it."),
    LIT_PLACE(
            Group.SCENE,
            "Sprite",
            new Allowed.Place(8),
            "0,0",
            "Where the sprite starts, east and south of the middle. Drag it to move it."),

    SORTING_LAYER(
            Group.SORTING,
            "Layer",
            Range.whole(SortKey.LOWEST_LAYER, SortKey.HIGHEST_LAYER),
            "0",
            "Decides first what is in front. The roof is on layer 2."),
    SORTING_ORDER(
            Group.SORTING,
            "Order",
            Range.whole(SortKey.LOWEST_ORDER, SortKey.HIGHEST_ORDER),
            "0",
            "Decides within a layer. The feet decide the rest."),
    SORTING_OVERLAY(
            Group.SORTING,
            "Rows and keys",
            new Allowed.Switch(),
            "on",
            "Shows the row and the key of each sprite, and points out ties."),
    SORTING_PLACE(
            Group.SORTING,
            "Sprite",
            new Allowed.Place(64),
            Allowed.AUTO,
            "Where the sprite starts. Auto is partly behind the tree."),
    TREE(
            Group.SORTING,
            "Tree",
            new Allowed.Place(64),
            "-1,0.75",
            "Right of the middle and below it. Drag the tree to move it."),
    FENCE(
            Group.SORTING,
            "Fence",
            new Allowed.Place(64),
            "-5.5,2.875",
            "Right of the middle and below it. Drag the fence to move it."),
    ROOF(
            Group.SORTING,
            "Roof",
            new Allowed.Place(64),
            "4.5,-0.25",
            "Right of the middle and below it. Drag the roof to move it."),
    NEIGHBOUR_ONE(
            Group.SORTING,
            "Sheep",
            new Allowed.Place(64),
            "-7,1.5",
            "Right of the middle and below it. Drag the sheep to move it."),
    NEIGHBOUR_TWO(
            Group.SORTING,
            "Cat",
            new Allowed.Place(64),
            "2.5,3.75",
            "Right of the middle and below it. Drag the cat to move it."),

    COUNT(Group.CROWD, "Copies", Range.whole(1, 100_000), "500", "How many sprites are in the crowd."),

    DIRECTIONS(
            Group.WALK,
            "Directions",
            new Allowed.OneOf(Allowed.AUTO, "1", "4", "8", "16"),
            Allowed.AUTO,
            "How many ways it faces. With 1 it mirrors a side view. Auto goes by the clips' names."),
    IDLE_CLIP(Group.WALK, "Idle", new Allowed.Name("clip"), Allowed.AUTO, "What it plays at rest."),
    WALK_CLIP(Group.WALK, "Walk", new Allowed.Name("clip"), Allowed.AUTO, "What it plays as it walks."),
    RUN_CLIP(Group.WALK, "Run", new Allowed.Name("clip"), Allowed.AUTO, "What it plays while Shift is held."),
    JUMP_CLIP(Group.WALK, "Jump", new Allowed.Name("clip"), Allowed.AUTO, "What it plays as it rises."),
    FALL_CLIP(Group.WALK, "Fall", new Allowed.Name("clip"), Allowed.AUTO, "What it plays as it falls."),
    ONE_SHOT_CLIP(
            Group.WALK,
            "One-shot",
            new Allowed.Name("clip"),
            Allowed.AUTO,
            "What E plays once, over the loop. Auto is an attack, or else the first clip that ends."),
    ONE_SHOT_START(
            Group.WALK, "Start, ms", Range.of(0, Step.MAX_MS), "0", "The time in the clip at which a one-shot starts."),
    ONE_SHOT_END(
            Group.WALK,
            "End, ms",
            Range.of(0, Step.MAX_MS).orAuto(),
            Allowed.AUTO,
            "The time in the clip at which a one-shot ends. Auto is the clip's end."),
    ONE_SHOT_SPEED(Group.WALK, "Speed", Range.of(0.1, 4), "1", "How fast a one-shot plays."),
    ONE_SHOT_HOLD(Group.WALK, "Hold", new Allowed.Switch(), "off", "Keeps a one-shot's last frame until Q stops it.");

    private final Group group;
    private final String title;
    private final Allowed allowed;
    private final String usual;
    private final String help;

    /** Settings that belong together, and the views in which they show. */
    public enum Group {
        CROWD("Crowd", View.CROWD),
        SORTING("Sorting", View.SORTING),
        LIGHT("Light and shadow", View.LIT),
        SIZE("Size", View.LIT, View.SORTING, View.CROWD),
        SPRITE("Sprite", View.values()),
        SCENE("Diorama", View.LIT),
        CAMERA("Camera", View.LIT, View.SORTING, View.CROWD),
        WALK("Walking", View.LIT, View.SORTING);

        private final String title;
        private final Set<View> views;

        Group(String title, View... views) {
            this.title = title;
            this.views = Set.of(views);
        }

        public String title() {
            return title;
        }

        public boolean showsIn(View view) {
            return views.contains(view);
        }
    }

    StageSetting(Group group, String title, Allowed allowed, String usual, String help) {
        this.group = group;
        this.title = title;
        this.allowed = allowed;
        this.usual = usual;
        this.help = help;
    }

    public static StageSetting named(String key) {
        return Arrays.stream(values())
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new UserException("There is no stage setting " + Text.quote(key)
                        + ". The settings are "
                        + Arrays.stream(values()).map(StageSetting::key).collect(Collectors.joining(", ")) + "."));
    }

    public String key() {
        return Choices.camelName(this);
    }

    public Group group() {
        return group;
    }

    public String title() {
        return title;
    }

    public Allowed allowed() {
        return allowed;
    }

    public String help() {
        return help;
    }

    /** For a setting that is a number, the allowed value that is nearest to this one. */
    public String nearest(double value) {
        return ((Allowed.Range) allowed).nearest(value);
    }

    /** Its value until it is set. */
    public String usualIn(View view) {
        return view != View.LIT
                ? usual
                : switch (this) {
                    case UPRIGHT, LIT, BLOB_SHADOW -> "on";
                    case CAST_SHADOW -> "proxy";
                    case LEAN -> "0";
                    default -> usual;
                };
    }
}

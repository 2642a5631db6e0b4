package spritestage.scene.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Relief;
import spritestage.scene.Look;
import spritestage.scene.SortKey;
import spritestage.setting.AnyText;
import spritestage.setting.Colour;
import spritestage.setting.FilePath;
import spritestage.setting.OneOf;
import spritestage.setting.OrWord;
import spritestage.setting.Place;
import spritestage.setting.Range;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.setting.Switch;
import spritestage.setting.ValueType;
import spritestage.setting.WholeRange;
import spritestage.sheet.Point;
import spritestage.sheet.Step;

/** Everything on the stage that a person can set. */
public record StageSetting<T>(Group group, String key, String title, ValueType<T> type, T usual, String help)
        implements Setting<T> {
    private static final List<StageSetting<?>> ALL = new ArrayList<>();

    /** An action's name is allowed too. Neither it nor a mark has an id, so these go by name, and follow a rename. */
    private static final ValueType<Optional<String>> CLIP_NAME = OrWord.auto(new AnyText("the name of a clip"));

    private static final ValueType<Optional<String>> MARK_NAME = OrWord.none(new AnyText("the name of a mark"));

    public static final StageSetting<Double> PIXELS_PER_METRE = add(
            Group.SIZE,
            "pixelsPerMetre",
            "Pixels a metre",
            Range.of(1, 1024),
            16.0,
            "How many pixels of the sheet make a metre. The scenery has 16.");
    public static final StageSetting<Boolean> BLOB_SHADOW =
            add(Group.SIZE, "blobShadow", "Blob shadow", new Switch(), false, "An ellipse under the feet.");
    public static final StageSetting<Filter> FILTER = add(
            Group.SPRITE,
            "filter",
            "Filter",
            OneOf.of(Filter.class),
            Filter.NEAREST,
            "Nearest keeps pixels square. Linear blends them.");
    public static final StageSetting<Boolean> FLIP_X = add(
            Group.SPRITE,
            "flipX",
            "Flip x",
            new Switch(),
            false,
            "Mirrors the sprite about its pivot. Flat shows this only with its overlays hidden.");
    public static final StageSetting<Boolean> FLIP_Y = add(
            Group.SPRITE,
            "flipY",
            "Flip y",
            new Switch(),
            false,
            "Turns the sprite over about its pivot. Flat shows this only with its overlays hidden.");
    public static final StageSetting<Boolean> PIXEL_SNAP = add(
            Group.SPRITE,
            "pixelSnap",
            "Pixel snap",
            new Switch(),
            false,
            "Snaps the origin to the texel grid, and the pivot to a whole texel.");
    public static final StageSetting<Look.Blend> BLEND = add(
            Group.SPRITE,
            "blend",
            "Blend",
            new OneOf<>(List.of(Look.Blend.CUTOUT, Look.Blend.ALPHA, Look.Blend.ADDITIVE)),
            Look.Blend.CUTOUT,
            "additive");
    public static final StageSetting<Double> OPACITY = add(
            Group.SPRITE,
            "opacity",
            "Opacity",
            Range.of(0, 1),
            1.0,
            "A cutout fades through a dither, and its shadow fades with it.");
    public static final StageSetting<Optional<Integer>> TINT = add(
            Group.SPRITE,
            "tint",
            "Tint",
            OrWord.none(new Colour()),
            Optional.empty(),
            "A colour that is multiplied in.");
    public static final StageSetting<Optional<Integer>> FLASH = add(
            Group.SPRITE,
            "flash",
            "Flash",
            OrWord.none(new Colour()),
            Optional.empty(),
            "A colour that is mixed over at the start of each play, and fades in 120 ms.");
    public static final StageSetting<Optional<String>> FLASH_MARK = add(
            Group.SPRITE,
            "flashMark",
            "Flash on",
            MARK_NAME,
            Optional.empty(),
            "A mark that starts the flash instead, which is white unless it has a colour.");
    public static final StageSetting<Boolean> LIT = add(
            Group.LIGHT,
            "lit",
            "Lit",
            new Switch(),
            false,
            "Takes the sun, the fill, the lamps, the fog and the shadows of other things.");
    public static final StageSetting<Boolean> UPRIGHT = add(
            Group.LIGHT,
            "upright",
            "Upright",
            new Switch(),
            false,
            "Stands facing the camera. Otherwise it lies on the ground.");
    public static final StageSetting<Double> LEAN = add(
            Group.LIGHT,
            "lean",
            "Lean",
            Range.of(0, 1),
            1.0,
            "The share of the camera's pitch that it leans back: 0 is upright, and 1 is square to the view.");
    public static final StageSetting<Shadow> CAST_SHADOW =
            add(Group.LIGHT, "castShadow", "Shadow", OneOf.of(Shadow.class), Shadow.OFF, "self");
    public static final StageSetting<Double> SHADOW_LEAN = add(
            Group.LIGHT,
            "shadowLean",
            "Shadow lean",
            Range.of(0, 1),
            0.0,
            "The share of the sun's elevation that the proxy leans back.");
    public static final StageSetting<Normals> NORMALS = add(
            Group.LIGHT,
            "normals",
            "Normals",
            OneOf.of(Normals.class),
            Normals.BENT,
            "Bent lights the sprite as the engine does. Map takes the sheet's own normal map. Auto makes one from its silhouette and its shading.");
    public static final StageSetting<Double> NORMAL_DEPTH = add(
            Group.LIGHT,
            "normalDepth",
            "Roundness",
            Range.of(0, 1),
            Relief.USUAL.depth(),
            "With auto normals, how far the silhouette is rounded.");
    public static final StageSetting<Double> NORMAL_DETAIL = add(
            Group.LIGHT,
            "normalDetail",
            "Relief",
            Range.of(0, 1),
            Relief.USUAL.detail(),
            "With auto normals, how far lighter pixels stand out from darker ones.");
    public static final StageSetting<Double> UP_NORMAL_BLEND = add(
            Group.LIGHT,
            "upNormalBlend",
            "Normal up",
            Range.of(0, 1),
            0.6,
            "Bends the normal from the camera towards the sky.");
    public static final StageSetting<Double> SIDE_NORMAL_BLEND = add(
            Group.LIGHT,
            "sideNormalBlend",
            "Normal side",
            Range.of(0, 1),
            0.55,
            "Bends the normal across the sprite, so that a lamp beside it rims one edge. A normal map has no use for it.");
    public static final StageSetting<Double> WRAP = add(
            Group.LIGHT,
            "wrap",
            "Wrap",
            Range.of(0, 1),
            0.6,
            "Lets light reach round, which keeps a backlit sprite from going black.");
    public static final StageSetting<Optional<Double>> EMISSIVE_INTENSITY = add(
            Group.LIGHT,
            "emissiveIntensity",
            "Glow",
            OrWord.auto(Range.of(0, 1)),
            Optional.empty(),
            "A glow in each texel's own colour. Auto is 0.05 by day and 0.03 at night.");
    public static final StageSetting<Double> TIME_OF_DAY = add(
            Group.SCENE,
            "timeOfDay",
            "Hour",
            new Range(0, 24, false, Map.of("dawn", 6.25, "day", 10.0, "noon", 12.0, "dusk", 18.6, "night", 23.0)),
            16.5,
            "Moves the sun, and colours the light and the sky.");
    public static final StageSetting<Optional<Double>> SUN_AZIMUTH = add(
            Group.SCENE,
            "sunAzimuth",
            "Sun bearing",
            OrWord.auto(Range.of(-360, 360)),
            Optional.empty(),
            "Degrees from south towards east. Auto follows the hour.");
    public static final StageSetting<Optional<Double>> SUN_ELEVATION = add(
            Group.SCENE,
            "sunElevation",
            "Sun height",
            OrWord.auto(Range.of(0, 90)),
            Optional.empty(),
            "Degrees above the horizon. Auto follows the hour.");
    public static final StageSetting<Double> FOG =
            add(Group.SCENE, "fog", "Fog", Range.of(0, 1), 0.1, "How thick the air is.");
    public static final StageSetting<Double> WIND =
            add(Group.SCENE, "wind", "Wind", Range.of(0, 1), 0.5, "How far the tree and the grass sway.");
    public static final StageSetting<Double> CAMERA_YAW =
            add(Group.SCENE, "cameraYaw", "Camera yaw", Range.of(-360, 360), 20.0, "Degrees from south towards east.");
    public static final StageSetting<Double> CAMERA_PITCH =
            add(Group.SCENE, "cameraPitch", "Camera pitch", Range.of(0, 90), 32.0, "Degrees above the horizon.");
    public static final StageSetting<Double> CAMERA_ZOOM = add(
            Group.CAMERA,
            "cameraZoom",
            "Zoom",
            Range.of(0.25, 8),
            1.0,
            "How close the camera is. A texel stays a whole number of pixels wide.");
    public static final StageSetting<Optional<Point>> LAMP_ONE = add(
            Group.SCENE,
            "lampOne",
            "First lamp",
            OrWord.auto(new Place(8)),
            Optional.of(new Point(-2.25, 0.25)),
            "East and south of the middle. Drag the lamp to move it.");
    public static final StageSetting<Optional<Point>> LAMP_TWO = add(
            Group.SCENE,
            "lampTwo",
            "Second lamp",
            OrWord.auto(new Place(8)),
            Optional.of(new Point(3.25, -1.75)),
            "East and south of the middle. Drag the lamp to move it.");
    public static final StageSetting<Optional<Point>> LIT_PLACE = add(
            Group.SCENE,
            "litPlace",
            "Sprite",
            OrWord.auto(new Place(8)),
            Optional.of(new Point(0, 0)),
            "Where the sprite starts, east and south of the middle. Drag it to move it.");
    public static final StageSetting<Optional<Path>> GROUND = add(
            Group.GROUND,
            "ground",
            "Picture",
            OrWord.none(new FilePath("the path of a picture")),
            Optional.empty(),
            "A picture or a tile of your own to stand on. Its pixels are as large as the sprite's.");
    public static final StageSetting<Boolean> GROUND_REPEAT =
            add(Group.GROUND, "groundRepeat", "Repeat", new Switch(), true, "Repeats the picture as a tile.");
    public static final StageSetting<Point> GROUND_SHIFT = add(
            Group.GROUND,
            "groundShift",
            "Shift",
            new Place(256),
            Point.ZERO,
            "Moves the picture right and down, in metres.");
    public static final StageSetting<Boolean> SIDE_VIEW = add(
            Group.GROUND,
            "sideView",
            "Side view",
            new Switch(),
            false,
            "A level floor that is seen from the side, as in a platformer.");
    public static final StageSetting<Boolean> HITS = add(
            Group.CAST,
            "hits",
            "Show hits",
            new Switch(),
            true,
            "While a hit box is out, shows it with the others' hurt boxes, and flashes whoever it meets.");
    public static final StageSetting<Integer> SORTING_LAYER = add(
            Group.SORTING,
            "sortingLayer",
            "Layer",
            new WholeRange(SortKey.LOWEST_LAYER, SortKey.HIGHEST_LAYER),
            0,
            "Decides first what is in front. The roof is on layer 2.");
    public static final StageSetting<Integer> SORTING_ORDER = add(
            Group.SORTING,
            "sortingOrder",
            "Order",
            new WholeRange(SortKey.LOWEST_ORDER, SortKey.HIGHEST_ORDER),
            0,
            "Decides within a layer. The feet decide the rest.");
    public static final StageSetting<Boolean> SORTING_OVERLAY = add(
            Group.SORTING,
            "sortingOverlay",
            "Rows and keys",
            new Switch(),
            true,
            "Shows the row and the key of each sprite, and points out ties.");
    public static final StageSetting<Boolean> YARD = add(
            Group.SORTING,
            "yard",
            "Tree and fence",
            new Switch(),
            true,
            "Shows the things of the yard. Without them, the camera follows the sprite.");
    public static final StageSetting<Optional<Point>> SORTING_PLACE = add(
            Group.SORTING,
            "sortingPlace",
            "Sprite",
            OrWord.auto(new Place(64)),
            Optional.empty(),
            "Where the sprite starts. Auto is partly behind the tree.");
    public static final StageSetting<Optional<Point>> TREE = add(
            Group.SORTING,
            "tree",
            "Tree",
            OrWord.auto(new Place(64)),
            Optional.of(new Point(-1, 0.75)),
            "Right of the middle and below it. Drag the tree to move it.");
    public static final StageSetting<Optional<Point>> FENCE = add(
            Group.SORTING,
            "fence",
            "Fence",
            OrWord.auto(new Place(64)),
            Optional.of(new Point(-5.5, 2.875)),
            "Right of the middle and below it. Drag the fence to move it.");
    public static final StageSetting<Optional<Point>> ROOF = add(
            Group.SORTING,
            "roof",
            "Roof",
            OrWord.auto(new Place(64)),
            Optional.of(new Point(4.5, -0.25)),
            "Right of the middle and below it. Drag the roof to move it.");
    public static final StageSetting<Optional<Point>> NEIGHBOUR_ONE = add(
            Group.SORTING,
            "neighbourOne",
            "Sheep",
            OrWord.auto(new Place(64)),
            Optional.of(new Point(-7, 1.5)),
            "Right of the middle and below it. Drag the sheep to move it.");
    public static final StageSetting<Optional<Point>> NEIGHBOUR_TWO = add(
            Group.SORTING,
            "neighbourTwo",
            "Cat",
            OrWord.auto(new Place(64)),
            Optional.of(new Point(2.5, 3.75)),
            "Right of the middle and below it. Drag the cat to move it.");
    public static final StageSetting<Integer> COUNT =
            add(Group.CROWD, "count", "Copies", new WholeRange(1, 100_000), 500, "How many sprites are in the crowd.");
    public static final StageSetting<Optional<Integer>> DIRECTIONS = add(
            Group.WALK,
            "directions",
            "Directions",
            OrWord.auto(new OneOf<>(List.of(1, 4, 8, 16))),
            Optional.empty(),
            "16");
    public static final StageSetting<Optional<String>> IDLE_CLIP =
            add(Group.WALK, "idleClip", "Idle", CLIP_NAME, Optional.empty(), "What it plays at rest.");
    public static final StageSetting<Optional<String>> WALK_CLIP =
            add(Group.WALK, "walkClip", "Walk", CLIP_NAME, Optional.empty(), "What it plays as it walks.");
    public static final StageSetting<Optional<String>> RUN_CLIP =
            add(Group.WALK, "runClip", "Run", CLIP_NAME, Optional.empty(), "What it plays while Shift is held.");
    public static final StageSetting<Optional<String>> JUMP_CLIP =
            add(Group.WALK, "jumpClip", "Jump", CLIP_NAME, Optional.empty(), "What it plays as it rises.");
    public static final StageSetting<Optional<String>> FALL_CLIP =
            add(Group.WALK, "fallClip", "Fall", CLIP_NAME, Optional.empty(), "What it plays as it falls.");
    public static final StageSetting<Optional<String>> ONE_SHOT_CLIP = add(
            Group.WALK,
            "oneShotClip",
            "One-shot",
            CLIP_NAME,
            Optional.empty(),
            "What E plays once, over the loop. Auto is an attack, or else the first clip that ends.");
    public static final StageSetting<Double> ONE_SHOT_START = add(
            Group.WALK,
            "oneShotStart",
            "Start, ms",
            Range.of(0, Step.MAX_MS),
            0.0,
            "The time in the clip at which a one-shot starts.");
    public static final StageSetting<Optional<Double>> ONE_SHOT_END = add(
            Group.WALK,
            "oneShotEnd",
            "End, ms",
            OrWord.auto(Range.of(0, Step.MAX_MS)),
            Optional.empty(),
            "The time in the clip at which a one-shot ends. Auto is the clip's end.");
    public static final StageSetting<Double> ONE_SHOT_SPEED =
            add(Group.WALK, "oneShotSpeed", "Speed", Range.of(0.1, 4), 1.0, "How fast a one-shot plays.");
    public static final StageSetting<Boolean> ONE_SHOT_HOLD = add(
            Group.WALK, "oneShotHold", "Hold", new Switch(), false, "Keeps a one-shot's last frame until Q stops it.");

    /** Where the person is looking from. The window changes these without an edit, until the person keeps the view. */
    public static final List<StageSetting<Double>> CAMERA = List.of(CAMERA_YAW, CAMERA_PITCH, CAMERA_ZOOM);

    /** The settings that name something in the sheet. */
    public static final List<StageSetting<Optional<String>>> NAMING =
            List.of(FLASH_MARK, IDLE_CLIP, WALK_CLIP, RUN_CLIP, JUMP_CLIP, FALL_CLIP, ONE_SHOT_CLIP);

    static final List<StageSetting<?>> OF_AUTO_NORMALS = List.of(NORMAL_DEPTH, NORMAL_DETAIL);
    public static final List<Setting<?>> WHOLE_GROUND = List.of(GROUND, GROUND_REPEAT, GROUND_SHIFT);
    static final List<StageSetting<?>> OF_THE_GROUND = List.of(GROUND_REPEAT, GROUND_SHIFT);
    static final List<StageSetting<?>> OF_THE_YARD = List.of(TREE, FENCE, ROOF, NEIGHBOUR_ONE, NEIGHBOUR_TWO);
    static final List<StageSetting<?>> NOT_FROM_THE_SIDE = List.of(CAMERA_YAW, CAMERA_PITCH, YARD, SORTING_OVERLAY);

    /** Where the Lit view starts otherwise than the rest. */
    private static final SettingValues USUAL_IN_LIT = SettingValues.NONE
            .with(UPRIGHT, true)
            .with(LIT, true)
            .with(BLOB_SHADOW, true)
            .with(CAST_SHADOW, Shadow.PROXY)
            .with(LEAN, 0.0);

    /** How a texture is read between its pixels. */
    public enum Filter {
        NEAREST,
        LINEAR
    }

    /** Which way a lit sprite's texels face. */
    public enum Normals {
        BENT,
        MAP,
        AUTO
    }

    /** What casts the sprite's shadow. */
    public enum Shadow {
        OFF,
        PROXY,
        SELF
    }

    /** Settings that belong together, and the views in which they show. */
    @SuppressWarnings("ImmutableEnumChecker") // The set is unmodifiable.
    public enum Group {
        /** Those that only a member of the cast has. */
        MEMBER("This member", View.values()),
        /** These are shown with the list of the cast. */
        CAST("Cast"),
        GROUND("Ground", View.values()),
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

    public static List<StageSetting<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** In any case. */
    public static Optional<StageSetting<?>> find(String key) {
        return ALL.stream().filter(setting -> setting.key.equalsIgnoreCase(key)).findFirst();
    }

    public static StageSetting<?> named(String key) {
        return find(key)
                .orElseThrow(
                        () -> new UserException("There is no stage setting " + Text.quote(key) + ". The settings are "
                                + ALL.stream().map(StageSetting::key).collect(Collectors.joining(", ")) + "."));
    }

    /** The values, with the path of the ground made whole from this folder. */
    public static SettingValues groundFrom(Path folder, SettingValues values) {
        return values.get(GROUND)
                .map(file ->
                        values.with(GROUND, Optional.of(folder.resolve(file).normalize())))
                .orElse(values);
    }

    /** Its value in a view until it is set. */
    public T usualIn(View view) {
        return view == View.LIT ? USUAL_IN_LIT.get(this) : usual;
    }

    private static <T> StageSetting<T> add(
            Group group, String key, String title, ValueType<T> type, T usual, String help) {
        StageSetting<T> setting = new StageSetting<>(group, key, title, type, usual, help);
        ALL.add(setting);
        return setting;
    }
}

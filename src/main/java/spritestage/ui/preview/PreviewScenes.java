package spritestage.ui.preview;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.scene.Look;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Appearance;
import spritestage.scene.stage.FlatSurroundings;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.Silhouette;
import spritestage.sheet.Step;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Modes;

/** Turns the state of the editor into the scene that the canvas shows. */
final class PreviewScenes {
    private static final int MOST_TRACED = 64;

    private final Editing editing;
    private final EditorModel model;
    private final IdentityHashMap<Art, Optional<Point>> feet = new IdentityHashMap<>();

    /** One direction's place in the side-by-side view. */
    record Tile(Clip clip, Rect area, Camera camera) {}

    PreviewScenes(Editing editing) {
        this.editing = editing;
        this.model = editing.model();
    }

    FlatScene scene(Rect bounds, double density, Camera camera) {
        FlatView view = new FlatView(bounds.width(), bounds.height(), Math.max(1, (int) Math.round(density)));
        List<Tile> tiles = tiles(bounds);
        if (tiles.isEmpty()) {
            editing.player().pose().ifPresent(pose -> single(view, pose, camera, density));
        }
        for (Tile tile : tiles) {
            // They play together: each is as far through its own clip as the selected one is.
            Playback playback = new Playback(tile.clip);
            double share = editing.player().timeMs()
                    / Math.max(1e-3, editing.player().playback().durationMs());
            playback.stepAt(share * playback.durationMs())
                    .map(model.sheet()::pose)
                    .ifPresent(pose -> {
                        Surroundings held = editing.cast().surroundings().attachmentsOnly();
                        addAmong(
                                surroundings(
                                        new Actor(
                                                tile.clip,
                                                share * playback.durationMs(),
                                                false,
                                                null,
                                                0,
                                                editing.flash().amount()),
                                        held),
                                view,
                                pose,
                                tile.camera);
                        if (tile.clip.id().equals(model.selection().clip())
                                && model.modes().overlays.get()) {
                            view.pivot(pose, tile.camera);
                        }
                    });
        }
        return view.over(Backdrop.chosen(editing.services().preferences())
                .under(
                        tiles.isEmpty() ? camera : tiles.get(0).camera,
                        editing.services().theme()));
    }

    /** Empty unless directions are shown side by side. */
    List<Tile> tiles(Rect bounds) {
        if (!model.modes().sideBySide.get() || !model.selection().frames().isEmpty()) {
            return List.of();
        }
        List<Clip> clips = model.directionSet()
                .map(set -> List.copyOf(set.clips().values()))
                .orElse(List.of());
        Rect art = clips.stream()
                .flatMap(clip -> clip.steps().stream().limit(MOST_TRACED))
                .map(step -> model.sheet().pose(step).visibleBounds(1))
                .reduce(new Rect(-1, -1, 2, 2), Rect::union);
        IntToDoubleFunction zoomWith = columns -> Math.min(
                (double) bounds.width() / columns / art.width(),
                bounds.height() / Math.ceil((double) clips.size() / columns) / art.height());
        int columns = IntStream.rangeClosed(1, clips.size())
                .reduce((a, b) -> zoomWith.applyAsDouble(b) > zoomWith.applyAsDouble(a) ? b : a)
                .orElse(1);
        int width = bounds.width() / columns;
        int height = bounds.height() / Math.max(1, (clips.size() + columns - 1) / columns);
        return IntStream.range(0, clips.size())
                .mapToObj(i -> {
                    Rect area = new Rect(i % columns * width, i / columns * height, width, height);
                    return new Tile(clips.get(i), area, Camera.fitting(art, Viewpoint.inset(area)));
                })
                .toList();
    }

    private void single(FlatView view, Pose pose, Camera camera, double density) {
        Modes modes = model.modes();
        Optional<FlatSurroundings> around = surroundings();
        around.ifPresent(others -> others.addGround(view, camera));
        List<Step> steps = model.selection().frames().isEmpty()
                        && editing.player()
                                .moment()
                                .playback()
                                .equals(editing.player().playback())
                ? editing.player().playback().clip().steps()
                : List.of();
        int position = editing.player().position();
        if (modes.overlays.get()) {
            view.guides(pose, camera);
        }
        boolean wraps = editing.player().playback().clip().loop() == LoopMode.LOOP;
        Map<Boolean, Pose> ghosts = new TreeMap<>(Comparator.reverseOrder());
        IntStream.of(position - 1, position + 1)
                .filter(other -> steps.size() > 1 && (wraps || (other >= 0 && other < steps.size())))
                .forEach(other -> ghosts.put(
                        other < position, model.sheet().pose(steps.get(Math.floorMod(other, steps.size())))));
        if (modes.onionSkin.get()) {
            ghosts.forEach((earlier, ghost) -> view.ghost(ghost, camera, earlier));
        }
        addAmong(around, view, pose, camera);
        if (modes.overlays.get()) {
            if (modes.onionSkin.get() || modes.tool.get() == Modes.Tool.POINT) {
                ghosts.forEach((earlier, ghost) -> view.ghostPoints(ghost, camera, earlier));
            }
            Shape.of(pose.frame())
                    .forEach(shape -> view.shape(
                            pose, camera, shape, shape.equals(model.selection().shape())));
            view.pivot(pose, camera);
        }
        around.ifPresent(others -> others.addHits(view, camera, density));
        if (modes.pivotTrace.get() && !steps.isEmpty()) {
            int first = Math.max(0, position - MOST_TRACED / 2);
            view.trace(
                    steps.stream()
                            .skip(first)
                            .limit(MOST_TRACED)
                            .map(model.sheet()::pose)
                            .map(this::standsAt)
                            .toList(),
                    position - first,
                    camera);
        }
    }

    /** Nothing while the sprite is alone. */
    Optional<FlatSurroundings> surroundings() {
        return editing.player()
                .actor(null, editing.flash().amount())
                .flatMap(actor -> surroundings(actor, editing.cast().surroundings()));
    }

    private Optional<FlatSurroundings> surroundings(Actor actor, Surroundings others) {
        return others.equals(Surroundings.NONE) && !model.stage().isSideView()
                ? Optional.empty()
                : Optional.of(new FlatSurroundings(
                        model.sheet(),
                        settings(),
                        actor,
                        others.at(editing.player().timeMs())));
    }

    private void addAmong(Optional<FlatSurroundings> around, FlatView view, Pose pose, Camera camera) {
        StageSettings settings = settings();
        Consumer<Look> sprite = look -> view.sprite(
                Appearance.pose(pose, settings),
                camera,
                settings.get(StageSetting.FLIP_Y),
                Appearance.isSmooth(settings),
                look);
        around.ifPresentOrElse(
                others -> others.addSprites(view, camera, sprite),
                () -> sprite.accept(Appearance.look(settings, editing.flash().amount())));
    }

    /** The overlays are for editing the frame as it is, so it is flipped or snapped only while they are hidden. */
    private StageSettings settings() {
        StageSettings settings = model.stage();
        return model.modes().overlays.get()
                ? new StageSettings(
                        settings.view(),
                        settings.chosen()
                                .without(List.of(StageSetting.FLIP_X, StageSetting.FLIP_Y, StageSetting.PIXEL_SNAP)))
                : settings;
    }

    private Point standsAt(Pose pose) {
        if (feet.size() > 4 * MOST_TRACED) {
            feet.clear();
        }
        return pose.place(
                feet.computeIfAbsent(pose.frame().art(), Silhouette::feet).orElse(pose.pivot()));
    }
}

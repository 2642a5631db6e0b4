package spritestage.ui.preview;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.StageCast;

/** The preview's camera. It keeps the art fitted to the canvas until the person moves it. */
final class Viewpoint {
    private static final int MOST_MEASURED = 256;

    private final EditorModel model;
    private final StageCast cast;
    private final Supplier<Rect> bounds;
    private final Supplier<Rect> around;
    private Camera camera = new Camera(1, 0, 0);
    private Rect size = Rect.EMPTY;
    private boolean fitting = true;
    private List<?> fittedTo = List.of();

    /** {@code around} is the area that the cast covers, from the origin. */
    Viewpoint(Editing editing, Supplier<Rect> bounds, Supplier<Rect> around) {
        this.model = editing.model();
        this.cast = editing.cast();
        this.around = around;
        this.bounds = bounds;
    }

    /** The area that some clips' canvases cover, from the origin. */
    static Rect extent(Sheet sheet, Collection<Clip> clips) {
        return Camera.extent(clips.stream()
                .flatMap(clip -> clip.steps().stream().limit(MOST_MEASURED))
                .map(sheet::pose));
    }

    static Rect inset(Rect area) {
        int margin = Math.min(area.width(), area.height()) / 16;
        return new Rect(area.x() + margin, area.y() + margin, area.width() - 2 * margin, area.height() - 2 * margin);
    }

    Camera camera() {
        Rect now = bounds.get();
        boolean loneFrame = !model.selection().frames().isEmpty();
        // Edits do not refit, or the art would slide away from a pivot that is being moved.
        List<?> subject = List.of(
                now,
                loneFrame
                        ? model.selection().frames()
                        : model.selected()
                                .clip()
                                .map(clip -> List.of(clip.id(), clip.steps().isEmpty())),
                model.document().sources().size(),
                cast.surroundings().cast(),
                model.sheet().frames().get(0).art().bounds());
        if (fitting && !subject.equals(fittedTo)) {
            Rect own = loneFrame
                    ? Camera.extent(model.selected().leadPose().stream())
                    : extent(model.sheet(), model.selected().clip().stream().toList());
            // The sprite is what is edited here, so only those of the cast who are near it are fitted in.
            camera = Camera.fitting(
                    own.union(around.get().intersection(own.grown(Math.max(own.width(), own.height())))), inset(now));
        } else {
            camera = camera.moved(now.width() / 2 - size.width() / 2, now.height() / 2 - size.height() / 2);
        }
        fittedTo = subject;
        size = now;
        return camera;
    }

    /** The person has chosen where to look. */
    void set(Camera chosen) {
        camera = chosen;
        fitting = false;
    }

    /** The view hangs from the pivot, so the camera goes with one that is moved: the cross moves, and the art stays. */
    void followPivot(Pose pose, Camera start, Point newPivot) {
        Point moved = pose.place(newPivot).minus(pose.offset()).times(start.zoom());
        camera = start.moved((int) Math.round(moved.x()), (int) Math.round(moved.y()));
    }

    void fit() {
        fitting = true;
        fittedTo = List.of();
    }

    /** One whole step in or out, which grows with the zoom. */
    void zoom(int direction, double x, double y) {
        Camera now = camera();
        set(now.zoomed(now.zoom() + direction * Math.max(1, now.zoom() / 6), x, y));
    }
}

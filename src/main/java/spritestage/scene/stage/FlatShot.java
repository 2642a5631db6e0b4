package spritestage.scene.stage;

import java.util.List;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Pose;
import spritestage.sheet.Step;

/** The Flat view with no overlays: the clip at the largest whole zoom that fits, over transparency. */
record FlatShot(Shot shot) implements Shot.Arrangement {
    @Override
    public Drawable scene() {
        StageSettings settings = shot.settings();
        Rect view = new Rect(0, 0, shot.width(), shot.height());
        Clip clip = shot.actor().clip();
        FlatSurroundings around = new FlatSurroundings(shot.sheet(), settings, shot.actor(), shot.surroundings());
        Camera camera = Camera.fitting(
                Camera.extent(clip.steps().stream().map(this::pose)).union(around.extent()), view);
        Rect art = new ClipStamps(shot.sheet(), clip, shot.actor().mirror(), settings, List.of())
                .extent()
                .union(around.extent());
        int zoom = camera.zoom();
        // A flip keeps the pivot where it is, unless that would put the art out of the picture.
        boolean flipped = settings.get(StageSetting.FLIP_X) || settings.get(StageSetting.FLIP_Y);
        if (flipped
                && !view.contains(new Rect(art.x() * zoom, art.y() * zoom, art.width() * zoom, art.height() * zoom)
                        .moved(camera.originX(), camera.originY()))) {
            Camera middle = Camera.fitting(art, view);
            camera = middle.zoomed(Math.min(zoom, middle.zoom()), view.width() / 2.0, view.height() / 2.0);
        }
        FlatView flat = new FlatView(view.width(), view.height(), 1);
        Step step = new Playback(clip).stepAt(shot.actor().timeMs()).orElseThrow();
        Camera chosen = camera;
        around.addGround(flat, chosen);
        around.addSprites(
                flat,
                chosen,
                look -> flat.sprite(
                        Appearance.pose(pose(step), settings),
                        chosen,
                        settings.get(StageSetting.FLIP_Y),
                        Appearance.isSmooth(settings),
                        look));
        around.addHits(flat, chosen, shot.density());
        return flat.over(FlatScene.Backdrop.NONE);
    }

    private Pose pose(Step step) {
        Pose pose = shot.sheet().pose(step);
        return shot.actor().mirror() ? pose.mirrored() : pose;
    }
}

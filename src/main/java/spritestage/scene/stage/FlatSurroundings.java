package spritestage.scene.stage;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3x2d;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.scene.Look;
import spritestage.scene.Stamp;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Draws the ground, the cast, the attachments and the hits around the sprite of a Flat view. */
public final class FlatSurroundings {
    private final Lineup lineup;
    private final OwnGround ground;
    private final int tickRate;
    private final Hits hits;

    public FlatSurroundings(Sheet sheet, StageSettings settings, Actor actor, Surroundings around) {
        lineup = Lineup.of(sheet, settings, actor, around);
        ground = new OwnGround(settings, around.ground());
        tickRate = sheet.tickRate();
        hits = new Hits(lineup, this::feet);
    }

    /** The area, in the sprite's texels from its origin, that the cast and the attachments cover. */
    public Rect extent() {
        return lineup.all().stream()
                .filter(one -> !one.isSprite() || !one.attachments().isEmpty())
                .map(one -> Affine.bounds(toSprite(one), one.extent()))
                .reduce(Rect.EMPTY, Rect::union);
    }

    public void addGround(FlatView view, Camera camera) {
        view.addAll(ground.items(
                view.bounds(),
                new Point(camera.originX(), camera.originY()),
                camera.zoom() * lineup.sprite().texelsPerMetre()));
    }

    /** The caller draws the sprite itself when its turn comes, with the look that it is given. */
    public void addSprites(FlatView view, Camera camera, Consumer<Look> sprite) {
        Comparator<Standing> backFirst = Comparator.<Standing>comparingInt(one -> one.sortKey(0))
                .thenComparingDouble(
                        one -> ground.settings().isSideView() ? 0 : one.offset().y());
        for (Standing one : lineup.all().stream().sorted(backFirst).toList()) {
            for (Layer layer : one.layers()) {
                Look look = layer.look(hits.flashOf(one));
                Stamp stamp = layer.stamp();
                if (one.isSprite() && layer.pin() == null) {
                    sprite.accept(look);
                } else if (stamp.image().width() > 0) {
                    view.addAll(List.of(FlatScene.Transformed.once(
                            stamp.image(),
                            toView(one, camera).mul(layer.toSprite()).mul(stamp.fromImage()),
                            stamp.set().smooth(),
                            look)));
                }
            }
        }
    }

    public void addHits(FlatView view, Camera camera, double density) {
        view.addAll(new HitOverlay(
                        view.bounds(),
                        Lettering.dotFor(view.bounds().height(), density),
                        tickRate,
                        (one, point) -> Affine.apply(toView(one, camera), point))
                .of(hits));
    }

    private Point feet(Standing one) {
        return new Point(
                one.offset().x(),
                ground.settings().isSideView()
                        ? -one.actor().lift()
                        : one.offset().y());
    }

    private Matrix3x2d toSprite(Standing one) {
        double texels = lineup.sprite().texelsPerMetre();
        return Affine.at(feet(one).times(texels), texels / one.texelsPerMetre());
    }

    private Matrix3x2d toView(Standing one, Camera camera) {
        return Affine.at(new Point(camera.originX(), camera.originY()), camera.zoom())
                .mul(toSprite(one));
    }
}

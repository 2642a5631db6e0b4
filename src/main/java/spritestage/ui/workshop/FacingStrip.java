package spritestage.ui.workshop;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import spritestage.character.BakedSheet;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.message.Progress;
import spritestage.sheet.Direction;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.ui.command.KeyClaims;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;

/** The character from every side, small. A click turns the large figure that way. */
final class FacingStrip {
    private final Surface surface;
    private final DesignModel model;
    private final Services services;
    private final FigureView figure;
    private final Thumbnails thumbnails = new Thumbnails(256);
    private @Nullable Sheet sheet;

    FacingStrip(Surface surface, DesignModel model, FigureView figure, Services services) {
        this.surface = surface;
        this.model = model;
        this.figure = figure;
        this.services = services;
        Latest<BoxModel, Sheet> bakes = new Latest<>(
                services, boxModel -> BakedSheet.of(boxModel, Baker.bake(boxModel, Progress.NONE)), baked -> {
                    sheet = baked;
                    surface.repaint();
                });
        model.onChange(() -> {
            bakes.want(model.subject()
                    .dressing()
                    .apply(model.design().boxModel(), 0L)
                    .playing("preview", model.animation()));
            surface.repaint();
        });
        surface.setPainter(this::paint);
        surface.animate(ms -> figure.frame());
        surface.setOnMousePressed(
                event -> turnTo((int) (event.getX() * facings().size() / surface.getWidth())));
        KeyClaims.onLeftAndRight(surface, step -> turnTo(facings().indexOf(model.facing()) + step));
    }

    private List<Direction> facings() {
        return model.design().boxModel().camera().directions();
    }

    private void turnTo(int position) {
        model.face(facings().get(Math.floorMod(position, facings().size())));
    }

    private void paint(GraphicsContext graphics) {
        double slot = surface.getWidth() / facings().size();
        graphics.setFill(services.theme().accent());
        graphics.fillRect((facings().indexOf(model.facing()) + 0.25) * slot, surface.getHeight() - 5, slot / 2, 2);
        Sheet baked = sheet;
        for (int i = 0; baked != null && i < baked.clips().size(); i++) {
            List<Step> steps = baked.clips().get(i).steps();
            int cell = baked.frames().get(0).art().width();
            thumbnails.draw(
                    graphics,
                    baked.pose(steps.get(figure.frame() % steps.size())),
                    (i + 0.5) * slot,
                    surface.getHeight() - 10,
                    Thumbnails.zoomToFit(cell * 0.6, cell * 0.9, slot, surface.getHeight() - 10));
        }
    }
}

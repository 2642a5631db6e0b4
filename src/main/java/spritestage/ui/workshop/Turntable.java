package spritestage.ui.workshop;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import spritestage.character.BakedSheet;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;

/** Shows the character large and turning, above all of its facings. A click on one of those holds it. */
final class Turntable {
    private static final int MS_PER_TURN = 6400;
    private static final int REST_MS = 400;
    private static final double STRIP_HEIGHT = 104;

    private final Surface surface;
    private final Label warning;
    private final Services services;
    private final Thumbnails thumbnails = new Thumbnails(256);
    private BoxModel wanted;
    private Sheet sheet;
    private @Nullable BoxModel baked;
    private boolean baking;
    private int held = -1;
    private long now;

    Turntable(Surface surface, Label warning, DesignModel model, Services services) {
        this.surface = surface;
        this.warning = warning;
        this.services = services;
        Views.say(warning, "");
        wanted = model.previewed();
        sheet = BakedSheet.of(wanted, Baker.chevrons(wanted));
        model.onChange(() -> {
            wanted = model.previewed();
            bake();
        });
        surface.setPainter(this::paint);
        surface.setOnMouseClicked(event -> {
            int clicked = event.getY() > surface.getHeight() - STRIP_HEIGHT
                    ? Math.min(sheet.clips().size() - 1, (int)
                            (event.getX() * sheet.clips().size() / surface.getWidth()))
                    : facing();
            held = held == clicked ? -1 : clicked;
        });
        surface.animate(ms -> {
            now = ms;
            return List.of(facing(), held, step(0));
        });
    }

    /** One bake runs at a time, and the next is of whatever is wanted by then. */
    private void bake() {
        if (baking || wanted.equals(baked)) {
            return;
        }
        BoxModel boxModel = wanted;
        baking = true;
        baked = boxModel;
        services.background()
                .start(
                        progress -> BakedSheet.of(boxModel, Baker.bake(boxModel, progress)),
                        result -> {
                            sheet = result;
                            Views.say(
                                    warning,
                                    BakedSheet.cropWarning(result).isPresent()
                                            ? "It reaches the edge of its cell. Make it smaller, or lower the camera's zoom."
                                            : "");
                            surface.repaint();
                        },
                        e -> Views.say(warning, e.getMessage()),
                        () -> {
                            baking = false;
                            bake();
                        });
    }

    private int facing() {
        int count = sheet.clips().size();
        return (held >= 0 ? held : (int) (now * count / MS_PER_TURN)) % count;
    }

    /** An animation that plays once is repeated after a rest. */
    private Step step(int facing) {
        Playback playback = new Playback(sheet.clips().get(facing));
        return playback.stepAt(playback.ends() ? now % (playback.durationMs() + REST_MS) : now)
                .orElseThrow();
    }

    private void paint(GraphicsContext graphics) {
        int cell = sheet.frames().get(0).art().width();
        int count = sheet.clips().size();
        double room = surface.getHeight() - STRIP_HEIGHT;
        double zoom = Thumbnails.zoomToFit(cell, cell, surface.getWidth(), room);
        double ground = (room + cell * zoom) / 2 - cell * zoom / 16;
        graphics.setFill(Color.gray(0, 0.18));
        graphics.fillOval(
                surface.getWidth() / 2 - cell * zoom / 4, ground - cell * zoom / 12, cell * zoom / 2, cell * zoom / 10);
        thumbnails.draw(graphics, sheet.pose(step(facing())), surface.getWidth() / 2, ground, zoom);

        double slot = surface.getWidth() / count;
        double small = Thumbnails.zoomToFit(cell * 0.6, cell, slot, STRIP_HEIGHT);
        graphics.setFill(
                held >= 0 ? services.theme().accent() : services.theme().muted());
        graphics.fillRect(facing() * slot + slot / 4, surface.getHeight() - 6, slot / 2, 2);
        for (int i = 0; i < count; i++) {
            thumbnails.draw(graphics, sheet.pose(step(i)), (i + 0.5) * slot, surface.getHeight() - 12, small);
        }
    }
}

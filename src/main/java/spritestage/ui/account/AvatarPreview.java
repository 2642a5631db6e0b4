package spritestage.ui.account;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import spritestage.avatar.Avatar;
import spritestage.avatar.Geometry;
import spritestage.avatar.Lexicon;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;

/** An avatar walking in each direction that it has, exactly as clients play it. */
public final class AvatarPreview {
    private final Surface surface;
    private final Thumbnails thumbnails = new Thumbnails(Lexicon.MAX_IMAGE_SIDE);
    private @Nullable Avatar avatar;
    private long step;

    public AvatarPreview(Surface surface) {
        this.surface = surface;
        surface.setPainter(graphics -> Optional.ofNullable(avatar).ifPresent(shown -> paint(graphics, shown)));
        surface.animate(ms -> {
            step = avatar == null ? 0 : ms / avatar.speedMs();
            return step;
        });
    }

    public void show(@Nullable Avatar shown) {
        avatar = shown;
        surface.repaint();
    }

    private void paint(GraphicsContext graphics, Avatar shown) {
        Geometry geometry = shown.geometry();
        int count = Math.min(geometry.rows(), Geometry.ROWS.size());
        double room = surface.getWidth() / count;
        double zoom = Thumbnails.zoomToFit(geometry.frameWidth(), geometry.frameHeight(), room, surface.getHeight());
        for (int row = 0; row < count; row++) {
            thumbnails.draw(
                    graphics,
                    shown.image(),
                    geometry.cell(geometry.columnAt(step), row),
                    room * row + (room - geometry.frameWidth() * zoom) / 2,
                    (surface.getHeight() - geometry.frameHeight() * zoom) / 2,
                    zoom);
        }
    }
}

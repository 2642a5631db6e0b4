package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glUniform2i;
import static org.lwjgl.opengl.GL33C.glUniform3i;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3x2d;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;

/** Draws a backdrop, fills and enlarged pictures, exactly. */
final class FlatPass {
    private final Device device;
    private final PictureTextures textures;

    FlatPass(Device device, PictureTextures textures) {
        this.device = device;
        this.textures = textures;
    }

    /** Returns the number of draw calls for its pictures. */
    int draw(FlatScene scene) {
        FlatScene.Backdrop backdrop = scene.backdrop();
        int even = backdrop.even();
        Rect view = new Rect(0, 0, scene.width(), scene.height());
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        if (even == backdrop.odd()) {
            glClearColor(
                    Argb.red(even) / 255f, Argb.green(even) / 255f, Argb.blue(even) / 255f, Argb.alpha(even) / 255f);
            glClear(GL_COLOR_BUFFER_BIT);
        } else {
            Program program = device.use("flat").setColour("colour", even).setColour("otherColour", backdrop.odd());
            glUniform3i(program.uniform("squares"), backdrop.x(), backdrop.y(), backdrop.square());
            quad(program, view, view);
        }
        if (scene.isLayeredOverNothing()) {
            return draw(scene.items(), view, Device::blendOverNothing);
        }
        // Over a transparent background, blending would round a translucent pixel's colour. A lone picture is copied
        // instead.
        return draw(
                scene.items(), view, Argb.alpha(even) == 0 ? blend -> Device.blend(Look.Blend.CUTOUT) : Device::blend);
    }

    void drawOver(List<FlatScene.Item> items, Rect view) {
        draw(items, view, Device::blend);
    }

    private int draw(List<FlatScene.Item> items, Rect view, Consumer<Look.Blend> blending) {
        glDisable(GL_DEPTH_TEST);
        int pictureDraws = 0;
        for (FlatScene.Item item : items) {
            blending.accept(item.look().blend() == Look.Blend.ADDITIVE ? Look.Blend.ADDITIVE : Look.Blend.ALPHA);
            int before = device.draws();
            if (item instanceof FlatScene.Picture picture) {
                picture(picture, view);
            } else if (item instanceof FlatScene.Transformed picture) {
                transformed(picture, view);
            } else if (item instanceof FlatScene.Fill fill) {
                Program program =
                        device.use("flat").setColour("colour", fill.colour()).setColour("otherColour", fill.colour());
                glUniform3i(program.uniform("squares"), 0, 0, 1);
                quad(program, fill.area(), view);
            }
            pictureDraws += item.isSprite() ? device.draws() - before : 0;
        }
        return pictureDraws;
    }

    private void picture(FlatScene.Picture picture, Rect view) {
        Pixels pixels = picture.pixels();
        int zoom = picture.area().width() / pixels.width();
        Program program = use(picture.look(), picture.smooth(), "");
        glUniform2i(program.uniform("flip"), picture.flipX() ? 1 : 0, picture.flipY() ? 1 : 0);
        for (PictureTextures.Tile tile : textures.of(pixels)) {
            Rect part = tile.part();
            int left = picture.flipX() ? pixels.width() - part.right() : part.x();
            int top = picture.flipY() ? pixels.height() - part.bottom() : part.y();
            Rect area = new Rect(left * zoom, top * zoom, part.width() * zoom, part.height() * zoom)
                    .moved(picture.area().x(), picture.area().y());
            glBindTexture(GL_TEXTURE_2D, tile.texture());
            glUniform3i(program.uniform("squares"), area.x(), area.y(), zoom);
            quad(program, area.grown(picture.smooth() ? zoom / 2 : 0).intersection(view), view);
        }
    }

    private void transformed(FlatScene.Transformed picture, Rect view) {
        Matrix3x2d back = picture.toView().invert(new Matrix3x2d());
        Program program = use(picture.look(), picture.smooth(), "TRANSFORMED")
                .set("toAcross", back.m00, back.m10, back.m20)
                .set("toDown", back.m01, back.m11, back.m21)
                .set(
                        "period",
                        picture.repeats() ? picture.pixels().width() : 0,
                        picture.pixels().height());
        glUniform2i(program.uniform("flip"), 0, 0);
        for (PictureTextures.Tile tile : textures.of(picture.pixels())) {
            glBindTexture(GL_TEXTURE_2D, tile.texture());
            quad(
                    program.set("corner", tile.part().x(), tile.part().y()),
                    picture.area().intersection(view),
                    view);
        }
    }

    private Program use(Look look, boolean smooth, String variant) {
        return device.use("flat", "PICTURE", look.blend().name(), smooth ? "SMOOTH" : "", variant)
                .setColour("colour", Argb.withAlpha(look.tint(), look.opacity()))
                .setColour("otherColour", look.flash());
    }

    private void quad(Program program, Rect area, Rect view) {
        program.set("viewSize", view.width(), view.height())
                .set("area", area.x(), area.y(), area.width(), area.height());
        device.drawQuad();
    }
}

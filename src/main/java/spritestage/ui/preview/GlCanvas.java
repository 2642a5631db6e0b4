package spritestage.ui.preview;

import java.nio.IntBuffer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import spritestage.gl.GlThread;
import spritestage.gl.Renderer;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.ui.support.Background;
import spritestage.ui.support.NextPulse;

/**
 * Shows what the GL thread draws, one buffer pixel to each pixel of the screen.
 *
 * <p>The GL thread fills a buffer of its own, which is copied for JavaFX on the UI thread. Only one picture is ever in
 * flight, so neither thread waits and neither writes what the other reads.
 */
final class GlCanvas extends Region {
    private final GlThread gl;
    private final Supplier<FlatScene> scenes;
    private final Consumer<String> failure;
    private final ImageView image = new ImageView();
    private final NextPulse pending = new NextPulse(this::draw);
    private IntBuffer drawn = Renderer.newBuffer(0);
    private @Nullable PixelBuffer<IntBuffer> shown;
    private @Nullable FlatScene last;
    private boolean busy;
    private boolean broken;

    /** {@code failure} hears why OpenGL cannot draw. */
    GlCanvas(GlThread gl, Supplier<FlatScene> scenes, Consumer<String> failure) {
        this.gl = gl;
        this.scenes = scenes;
        this.failure = failure;
        image.setManaged(false);
        image.setSmooth(false);
        getChildren().add(image);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .addListener((property, was, now) -> redraw());
    }

    /** The device pixels in one unit of JavaFX. */
    double density() {
        return getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
    }

    /** The canvas in device pixels. */
    Rect deviceBounds() {
        return new Rect(0, 0, (int) Math.round(getWidth() * density()), (int) Math.round(getHeight() * density()));
    }

    /** Draws again at the next pulse, if the scene has changed. */
    void redraw() {
        pending.start();
    }

    @Override
    protected void layoutChildren() {
        redraw();
    }

    private void draw() {
        if (busy || broken || deviceBounds().isEmpty()) {
            return;
        }
        FlatScene scene = scenes.get();
        if (scene.equals(last)) {
            return;
        }
        last = scene;
        busy = true;
        if (drawn.capacity() < scene.width() * scene.height()) {
            // Room to spare, so that resizing the window does not allocate at every step.
            drawn = Renderer.newBuffer(scene.width() * scene.height() * 3 / 2);
        }
        gl.draw(
                scene,
                drawn,
                () -> Platform.runLater(() -> present(scene)),
                cause -> Platform.runLater(() -> {
                    broken = true;
                    failure.accept(Background.explain(cause).getMessage());
                }));
    }

    private void present(FlatScene scene) {
        PixelBuffer<IntBuffer> target = shown;
        int count = scene.width() * scene.height();
        if (target == null || target.getWidth() != scene.width() || target.getHeight() != scene.height()) {
            target = new PixelBuffer<>(
                    scene.width(), scene.height(), IntBuffer.allocate(count), PixelFormat.getIntArgbPreInstance());
            shown = target;
            image.setImage(new WritableImage(target));
        }
        image.setFitWidth(scene.width() / density());
        image.setFitHeight(scene.height() / density());
        target.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, drawn, 0, count);
            return new Rectangle2D(0, 0, scene.width(), scene.height());
        });
        busy = false;
        redraw();
    }
}

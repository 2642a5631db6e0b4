package spritestage.ui.canvas;

import java.nio.IntBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import spritestage.gl.GlThread;
import spritestage.gl.Renderer;
import spritestage.message.UserException;
import spritestage.pixels.Rect;
import spritestage.scene.SceneSource;
import spritestage.sheet.Point;
import spritestage.ui.paint.NextPulse;

/**
 * Shows what the GL thread draws, one buffer pixel to each pixel of the screen. It draws only while it can be seen, and
 * only what has changed.
 *
 * <p>The GL thread fills a buffer of its own, which is copied for JavaFX on the UI thread. Only one picture is ever in
 * flight, so neither thread waits and neither writes what the other reads.
 */
public final class GlCanvas extends Region {
    private final GlThread gl;
    private final Supplier<Optional<? extends SceneSource>> subjects;
    private final ImageView image = new ImageView();
    private final NextPulse pending = new NextPulse(this::draw);
    private final ObjectProperty<GlThread.@Nullable Timed> latest = new SimpleObjectProperty<>();
    private final StringProperty failure = new SimpleStringProperty("");
    private IntBuffer drawn = Renderer.newBuffer(0);
    private @Nullable PixelBuffer<IntBuffer> shown;
    private @Nullable SceneSource last;
    private boolean busy;

    /** Each subject must be of the size of {@link #deviceBounds}. */
    public GlCanvas(GlThread gl, Supplier<Optional<? extends SceneSource>> subjects) {
        this.gl = gl;
        this.subjects = subjects;
        image.setManaged(false);
        image.setSmooth(false);
        getChildren().add(image);
        setFocusTraversable(true);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        ObservableValue<Window> window = sceneProperty().flatMap(Scene::windowProperty);
        window.flatMap(Window::renderScaleXProperty).addListener((property, was, now) -> redraw());
        window.flatMap(own -> ((Stage) own).iconifiedProperty()).addListener((property, was, now) -> redraw());
    }

    /** What the picture on show took. */
    public ReadOnlyObjectProperty<GlThread.@Nullable Timed> latest() {
        return latest;
    }

    /** Why OpenGL cannot draw, or nothing. */
    public ReadOnlyStringProperty failure() {
        return failure;
    }

    /** The device pixels in one unit of JavaFX. */
    public double density() {
        return getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
    }

    /** The canvas in device pixels. */
    public Rect deviceBounds() {
        return new Rect(0, 0, (int) Math.round(getWidth() * density()), (int) Math.round(getHeight() * density()));
    }

    /** Where the mouse is, in device pixels. */
    public Point toDevice(MouseEvent event) {
        return new Point(event.getX(), event.getY()).times(density());
    }

    /** Draws again at the next pulse, if the subject has changed. */
    public void redraw() {
        pending.start();
    }

    public boolean isInSight() {
        return getScene() != null
                && getScene().getWindow() instanceof Stage window
                && window.isShowing()
                && !window.isIconified()
                && Stream.<Node>iterate(this, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    @Override
    protected void layoutChildren() {
        redraw();
    }

    private void draw() {
        Rect size = deviceBounds();
        // With no OpenGL at all, it is not tried again at every pulse.
        boolean hopeless = shown == null && !failure.get().isEmpty();
        if (busy || hopeless || size.isEmpty() || !isInSight()) {
            return;
        }
        SceneSource subject = subjects.get().orElse(null);
        image.setVisible(subject != null);
        if (subject == null || subject.equals(last)) {
            return;
        }
        last = subject;
        busy = true;
        if (drawn.capacity() < size.area()) {
            // Room to spare, so that resizing the window does not allocate at every step.
            drawn = Renderer.newBuffer((int) (size.area() * 3 / 2));
        }
        gl.draw(
                subject,
                drawn,
                timed -> Platform.runLater(() -> present(size, timed)),
                cause -> Platform.runLater(() -> {
                    busy = false;
                    failure.set(UserException.explaining(cause).getMessage());
                }));
    }

    private void present(Rect size, GlThread.Timed timed) {
        PixelBuffer<IntBuffer> target = shown;
        int count = (int) size.area();
        if (target == null || target.getWidth() != size.width() || target.getHeight() != size.height()) {
            target = new PixelBuffer<>(
                    size.width(), size.height(), IntBuffer.allocate(count), PixelFormat.getIntArgbPreInstance());
            shown = target;
            image.setImage(new WritableImage(target));
        }
        image.setFitWidth(size.width() / density());
        image.setFitHeight(size.height() / density());
        target.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, drawn, 0, count);
            return new Rectangle2D(0, 0, size.width(), size.height());
        });
        busy = false;
        failure.set("");
        latest.set(timed);
        redraw();
    }
}

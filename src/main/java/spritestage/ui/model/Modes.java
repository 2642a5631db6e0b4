package spritestage.ui.model;

import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import spritestage.app.selection.PivotScope;
import spritestage.app.selection.ShapeTarget;
import spritestage.scene.stage.View;
import spritestage.sheet.Time;

/** How one document is being viewed and edited. None of it is saved or undone. */
public final class Modes {
    public final ObjectProperty<View> view = new SimpleObjectProperty<>(View.FLAT);
    public final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.SELECT);
    public final ObjectProperty<PivotScope> pivotScope = new SimpleObjectProperty<>(PivotScope.FRAME);
    /** Null until the person chooses, and again in another clip. */
    public final ObjectProperty<@Nullable ShapeTarget> shapeTarget = new SimpleObjectProperty<>();

    public final ObjectProperty<Time.Unit> timeUnit = new SimpleObjectProperty<>(Time.Unit.MS);
    /** The name of the member of the cast that is selected, or null for the sprite. */
    public final ObjectProperty<@Nullable String> member = new SimpleObjectProperty<>();

    public final BooleanProperty halfPixels = new SimpleBooleanProperty();
    public final BooleanProperty linkDirections = new SimpleBooleanProperty();
    public final BooleanProperty sideBySide = new SimpleBooleanProperty();
    public final BooleanProperty onionSkin = new SimpleBooleanProperty();
    public final BooleanProperty pivotTrace = new SimpleBooleanProperty();
    public final BooleanProperty overlays = new SimpleBooleanProperty(true);

    /** What a drag on the canvas does. */
    public enum Tool {
        SELECT,
        BOX,
        POINT
    }

    /** The distance that drags snap to, and that an arrow key nudges by. */
    public double unit() {
        return halfPixels.get() ? 0.5 : 1;
    }

    void onChange(Runnable listener) {
        Stream.<ObservableValue<?>>of(
                        view,
                        tool,
                        pivotScope,
                        shapeTarget,
                        timeUnit,
                        member,
                        halfPixels,
                        linkDirections,
                        sideBySide,
                        onionSkin,
                        pivotTrace,
                        overlays)
                .forEach(mode -> mode.addListener((property, was, now) -> listener.run()));
    }
}

package spritestage.ui.timeline;

import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** What a press at some place on the timeline would take hold of. Taking it gives what follows the mouse. */
record Grip(Cursor cursor, Function<MouseEvent, Hold> take) {
    /** What a drag and its release then do. Each is given the distance along the track. */
    record Hold(DoubleConsumer drag, DoubleConsumer release) {
        static final Hold NONE = new Hold(x -> {}, x -> {});
    }
}

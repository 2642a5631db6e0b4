package spritestage.ui.workshop;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.character.Animation;
import spritestage.character.BoxModel;
import spritestage.character.Design;
import spritestage.character.Grips;
import spritestage.character.Part;
import spritestage.character.Stance;
import spritestage.sheet.Point;

/**
 * What a page has the figure show, and what the mouse does to it.
 *
 * @param dressing what is put on the character to show it, at some milliseconds of the clock
 * @param clicked hears of a click on a part
 * @param handling null where parts have no handles
 * @param keys the animation whose keyframes the timeline shows, or null for no timeline
 */
record Subject(
        Function<Design, Animation> animation,
        BiFunction<BoxModel, Long, BoxModel> dressing,
        Consumer<Part> clicked,
        @Nullable Handling handling,
        @Nullable String keys,
        String hint) {
    static final Subject STANDING = playing(design -> Animation.still(Stance.REST), part -> {}, "");

    static Subject playing(Function<Design, Animation> animation, Consumer<Part> clicked, String hint) {
        return new Subject(animation, (boxModel, ms) -> boxModel, clicked, null, null, hint);
    }

    /** What the selected part's handles change. Each is given the design as it was when the drag began. */
    interface Handling {
        /** Whether a drag of the part itself turns it, as it does a limb. Otherwise that moves it. */
        boolean swings(Part part);

        Design move(Design design, Grips grips, Point drag);

        Design resize(Design design, Grips grips, Point drag);

        Design turn(Design design, Grips grips, double degrees);
    }
}

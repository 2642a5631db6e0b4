package spritestage.sheet;

import spritestage.message.Message;
import spritestage.message.Remedy;

/** Something wrong with a sheet, in plain words, with the place to look and what can be done about it. */
public record Problem(Severity severity, String message, Place place, Remedy remedy) {
    /** An error stops a sheet from opening or being used; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** Where a click on the problem leads. */
    public sealed interface Place {}

    /** The sheet as a whole. */
    public record Everywhere() implements Place {}

    /** One frame. */
    public record AtFrame(FrameId frame) implements Place {}

    /** One clip. */
    public record AtClip(ClipId clip) implements Place {}

    /** The document's edits whose frame is gone, by their position in its list. */
    public record AtLooseEdit(int index) implements Place {}

    /** Something that a merge left for the person to decide, by its position in the document's list. */
    public record AtReview(int index) implements Place {}

    /** A member of the cast, by its name. */
    public record AtMember(String name) implements Place {}

    /** The stage's ground. */
    public record AtGround() implements Place {}

    public static Problem warning(String message) {
        return warning(message, new Everywhere());
    }

    public static Problem warning(String message, Place place) {
        return new Problem(Severity.WARNING, message, place, Remedy.NONE);
    }

    public static Problem error(String message, Remedy remedy) {
        return new Problem(Severity.ERROR, message, new Everywhere(), remedy);
    }

    public Message asMessage() {
        return new Message(message, remedy);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Problem at(Place newPlace) {
        return new Problem(severity, message, newPlace, remedy);
    }
}

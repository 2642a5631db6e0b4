package spritestage.format.clips;

/** A clips file describes other frames than its sheet has. The message is a clause that says how they differ. */
final class MisfitException extends Exception {
    private static final long serialVersionUID = 1;

    MisfitException(String difference) {
        super(difference);
    }
}

package spritestage.character;

import java.util.Locale;

/**
 * How a part is joined to its parent.
 *
 * @param at the joint on the parent, from -1 to 1 along each of its axes; for a fixed centre, its distance from the parent's
 * @param from the joint on the part, in the same way
 * @param sink how far it is pushed into its parent
 * @param shift how far it is then moved, along its parent's axes
 * @param steady whether it keeps its angle in every pose, as a staff or a lantern does
 * @param over the part that it is drawn in front of while it is raised, or nothing
 */
public record Joint(
        Attachment attachment,
        Triple at,
        Triple from,
        double sink,
        Triple shift,
        Triple rotate,
        boolean steady,
        String over) {
    /** Which face of its parent a part sits on. It touches that with its own opposite face. */
    public enum Attachment {
        STACK_ON(1, 1),
        HANG_UNDER(1, -1),
        LEFT_OF(0, 1),
        RIGHT_OF(0, -1),
        FRONT_OF(2, 1),
        BEHIND(2, -1),
        /** At a point of the parent's volume. */
        INSIDE(-1, 0),
        /** At a fixed distance, whatever the parent's size. */
        CENTRE(-1, 0);

        final int axis;
        final int sign;

        Attachment(int axis, int sign) {
            this.axis = axis;
            this.sign = sign;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** The key that names the parent. */
        public String parentKey() {
            return this == CENTRE ? "parent" : key();
        }
    }

    Joint mirrored() {
        Attachment face = attachment == Attachment.LEFT_OF
                ? Attachment.RIGHT_OF
                : attachment == Attachment.RIGHT_OF ? Attachment.LEFT_OF : attachment;
        return new Joint(
                face,
                at.mirroredPlace(),
                from.mirroredPlace(),
                sink,
                shift.mirroredPlace(),
                rotate.mirroredTurn(),
                steady,
                over);
    }
}

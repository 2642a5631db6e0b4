package spritestage.character;

import java.util.List;
import java.util.Locale;

/**
 * One box of a skeleton.
 *
 * @param parent empty for a root part
 * @param at the joint on the parent, from -1 to 1 along each of its axes; for a fixed centre, its distance from the parent's
 * @param from the joint on this part, in the same way
 * @param sink how far it is pushed into its parent
 * @param round how much is cut off its edges
 * @param grow for each axis, the shape parameter that scales it
 * @param options what a skin must list for it to show: its own option, and its ancestors'
 * @param dot whether it is a mark on its parent, such as an eye, which keeps its size from every side
 */
public record Part(
        String id,
        String parent,
        Attachment attachment,
        Triple at,
        Triple from,
        double sink,
        Triple size,
        double round,
        Triple rotate,
        String slot,
        List<String> grow,
        List<String> options,
        boolean dot) {
    static final String LEFT = "-left";
    static final String RIGHT = "-right";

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
    }

    /** The name of the same part on the other side, or its own. */
    static String opposite(String id) {
        return id.endsWith(LEFT) ? unsided(id) + RIGHT : id.endsWith(RIGHT) ? unsided(id) + LEFT : id;
    }

    static String unsided(String id) {
        return id.replaceFirst("-(left|right)$", "");
    }

    /** By its own name, or by its pair's. */
    boolean isNamed(String name) {
        return id.equals(name) || unsided(id).equals(name);
    }

    Part withSlot(String newSlot) {
        return new Part(id, parent, attachment, at, from, sink, size, round, rotate, newSlot, grow, options, dot);
    }

    /** One of a pair. It is written as the left one. */
    Part onSide(String side, String sidedParent) {
        boolean right = side.equals(RIGHT);
        Attachment face = right && attachment.axis == 0
                ? attachment == Attachment.LEFT_OF ? Attachment.RIGHT_OF : Attachment.LEFT_OF
                : attachment;
        return new Part(
                id + side,
                sidedParent,
                face,
                right ? at.mirroredPlace() : at,
                right ? from.mirroredPlace() : from,
                sink,
                size,
                round,
                right ? rotate.mirroredTurn() : rotate,
                slot,
                grow,
                options,
                dot);
    }
}

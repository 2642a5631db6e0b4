package spritestage.character;

import java.util.List;
import java.util.stream.Stream;

/**
 * One piece of a skeleton.
 *
 * @param parent empty for a root part
 * @param soft whether its own form casts no shade on it, which on a face would read as stubble
 * @param grow for each axis, the shape parameter that scales it
 */
public record Part(
        String id,
        String parent,
        Joint joint,
        Form form,
        Triple size,
        String slot,
        boolean soft,
        List<String> grow,
        Wear wear) {
    static final String LEFT = "-left";
    static final String RIGHT = "-right";

    /**
     * When a part shows.
     *
     * @param options what a skin must list for it to show: its ancestors' options, and then its own
     * @param layers its own and its ancestors', any of which another part may hide
     * @param hides the layers that do not show while it does
     * @param emotes those in which its option is worn in the place of that option's alternatives
     */
    public record Wear(List<String> options, List<String> layers, List<String> hides, List<String> emotes) {}

    public List<String> options() {
        return wear.options;
    }

    /** The name of the same part on the other side, or its own. */
    static String opposite(String id) {
        return id.endsWith(LEFT) ? unsided(id) + RIGHT : id.endsWith(RIGHT) ? unsided(id) + LEFT : id;
    }

    static String unsided(String id) {
        return id.endsWith(LEFT) || id.endsWith(RIGHT) ? id.substring(0, id.lastIndexOf('-')) : id;
    }

    /** By its own name, or by its pair's. */
    public boolean isNamed(String name) {
        return id.equals(name) || unsided(id).equals(name);
    }

    /** The palette slots that it shows. */
    Stream<String> slots() {
        return form instanceof Form.Dot dot && !dot.rows().isEmpty()
                ? dot.rows().stream().flatMap(List::stream).filter(ink -> !ink.isEmpty())
                : Stream.of(slot);
    }

    /** One of a pair. It is written as the left one. */
    Part onSide(String side, String sidedParent) {
        boolean right = side.equals(RIGHT);
        return new Part(
                id + side,
                sidedParent,
                right ? joint.mirrored() : joint,
                right ? form.mirrored() : form,
                size,
                slot,
                soft,
                grow,
                wear);
    }
}

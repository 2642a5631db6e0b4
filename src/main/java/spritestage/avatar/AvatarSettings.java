package spritestage.avatar;

import org.jspecify.annotations.Nullable;

/**
 * What a person chose for their avatar.
 *
 * @param name null to keep the name that is published
 * @param speedMs the time of each step, or null to take the walk's
 */
public record AvatarSettings(
        Layout layout, @Nullable String name, @Nullable Integer speedMs) {
    public static final AvatarSettings DEFAULT = new AvatarSettings(Layout.STANDARD, null, null);

    /** How the image is laid out. */
    public enum Layout {
        /** Three columns and four rows of 48×48, which every client plays. */
        STANDARD,
        /** The sheet's own cell size and steps. */
        NATIVE
    }
}

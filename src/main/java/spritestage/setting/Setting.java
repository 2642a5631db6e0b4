package spritestage.setting;

import java.util.Optional;

/** Something that a person can set, and the type of its value. */
public interface Setting<T> {
    /** Its name in files and scripts. */
    String key();

    String title();

    ValueType<T> type();

    /** Its value until it is set. */
    T usual();

    /** A setting that needs nothing more. */
    record Plain<T>(String key, String title, ValueType<T> type, T usual) implements Setting<T> {}

    /** Text, which is empty until it is set. */
    static Setting<Optional<String>> ofText(String key, String title) {
        return new Plain<>(key, title, new OrWord<>(new AnyText("any text"), ""), Optional.empty());
    }
}

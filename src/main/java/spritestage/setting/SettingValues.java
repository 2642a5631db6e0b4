package spritestage.setting;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The values that a person has given to some settings. Each is kept as its file has it, so that a setting which this
 * release does not know, or a value that it does not allow, is saved again as it was.
 */
public final class SettingValues {
    public static final SettingValues NONE = new SettingValues(Map.of());

    private final Map<String, String> texts;

    /** The stage asks for its settings with every picture. */
    private final Map<String, Optional<?>> parsed = new ConcurrentHashMap<>();

    private SettingValues(Map<String, String> texts) {
        this.texts = Collections.unmodifiableMap(new TreeMap<>(texts));
    }

    /** From the texts in a file, by their keys. */
    public static SettingValues stored(Map<String, String> texts) {
        return new SettingValues(texts);
    }

    /** The texts for a file, in the order of their keys. */
    public Map<String, String> texts() {
        return texts;
    }

    /** Nothing for a setting that is not set, or whose value is not allowed. */
    @SuppressWarnings("unchecked") // A key has one type.
    public <T> Optional<T> find(Setting<T> setting) {
        return (Optional<T>) parsed.computeIfAbsent(
                setting.key(),
                key -> Optional.ofNullable(texts.get(key))
                        .flatMap(text -> setting.type().parse(text.strip())));
    }

    public <T> T get(Setting<T> setting) {
        return find(setting).orElse(setting.usual());
    }

    /** As {@link #get}, but a value that is not allowed is refused. {@code subject} names the setting then. */
    public <T> T require(Setting<T> setting, String subject) {
        String text = texts.get(setting.key());
        return text == null ? setting.usual() : setting.type().require(subject, text);
    }

    public boolean has(Setting<?> setting) {
        return texts.containsKey(setting.key());
    }

    /** Refuses a value that is not allowed. */
    public <T> SettingValues with(Setting<T> setting, T value) {
        return withTyped(setting, setting.title(), setting.type().format(value));
    }

    /** With the value that a person typed. {@code subject} names the setting if that is refused. */
    public <T> SettingValues withTyped(Setting<T> setting, String subject, String text) {
        return withAll(stored(
                Map.of(setting.key(), setting.type().format(setting.type().require(subject, text)))));
    }

    /** The others' values override these. */
    public SettingValues withAll(SettingValues others) {
        Map<String, String> all = new HashMap<>(texts);
        all.putAll(others.texts);
        return others.texts.isEmpty() ? this : new SettingValues(all);
    }

    public SettingValues only(Collection<? extends Setting<?>> settings) {
        Map<String, String> kept = new HashMap<>(texts);
        kept.keySet().retainAll(settings.stream().map(Setting::key).toList());
        return new SettingValues(kept);
    }

    public SettingValues without(Collection<? extends Setting<?>> settings) {
        Map<String, String> rest = new HashMap<>(texts);
        settings.forEach(setting -> rest.remove(setting.key()));
        return new SettingValues(rest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SettingValues that && texts.equals(that.texts);
    }

    @Override
    public int hashCode() {
        return texts.hashCode();
    }

    @Override
    public String toString() {
        return texts.toString();
    }
}

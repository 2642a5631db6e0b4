package spritestage.ui.services;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import spritestage.app.preferences.UserSettings;
import spritestage.setting.OneOf;
import spritestage.setting.Setting;
import spritestage.ui.paint.Theme;

/** The settings as the editor uses them: changed at once in memory, and written shortly after. */
public final class Preferences {
    public static final Setting<Theme> THEME =
            new Setting.Plain<>("theme", "The theme", OneOf.of(Theme.class), Theme.DARK);

    private final ObjectProperty<UserSettings> settings;
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private final @Nullable Path file;
    private final Background background;
    private final Consumer<String> complaints;

    /** With no file nothing is written, which keeps one that could not be read as it is. */
    public Preferences(UserSettings start, @Nullable Path file, Background background, Consumer<String> complaints) {
        this.settings = new SimpleObjectProperty<>(start);
        this.file = file;
        this.background = background;
        this.complaints = complaints;
        settings.addListener((property, was, now) -> delay.playFromStart());
        delay.setOnFinished(event -> flush());
    }

    public ReadOnlyObjectProperty<UserSettings> settings() {
        return settings;
    }

    public <T> T get(Setting<T> setting) {
        return settings.get().values().get(setting);
    }

    /** Empty until it is set. */
    public String text(Setting<Optional<String>> setting) {
        return get(setting).orElse("");
    }

    public <T> void set(Setting<T> setting, T value) {
        settings.set(settings.get().with(setting, value));
    }

    public void addRecent(Path path) {
        settings.set(settings.get().withRecent(path));
    }

    public Theme theme() {
        return get(THEME);
    }

    public void flush() {
        delay.stop();
        UserSettings now = settings.get();
        Optional.ofNullable(file)
                .ifPresent(target -> background.write(() -> now.write(target), e -> complaints.accept(e.getMessage())));
    }
}

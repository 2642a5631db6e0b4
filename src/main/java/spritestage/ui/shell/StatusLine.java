package spritestage.ui.shell;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import spritestage.message.Text;
import spritestage.ui.control.Views;
import spritestage.ui.services.Background;

/** The status bar: a passing message, or the progress of long work with a way to cancel it. */
final class StatusLine {
    private final StatusBar bar;
    private final PauseTransition fade = new PauseTransition(Duration.seconds(10));
    private final StringProperty message = new SimpleStringProperty("");

    StatusLine(StatusBar bar, ObservableList<Background.Job> jobs) {
        this.bar = bar;
        fade.setOnFinished(event -> message.set(""));
        jobs.addListener((InvalidationListener) unused -> show(jobs.stream().reduce((first, last) -> last)));
        show(Optional.empty());
    }

    void say(String text) {
        message.set(Text.printable(text));
        fade.playFromStart();
    }

    private void show(Optional<Background.Job> job) {
        bar.textProperty()
                .bind(job.<ObservableValue<String>>map(Background.Job::activity).orElse(message));
        bar.progressProperty()
                .bind(job.<ObservableValue<Number>>map(Background.Job::fraction).orElseGet(SimpleDoubleProperty::new));
        bar.getRightItems()
                .setAll(job.map(running -> Views.button("Cancel", running::cancel, "chip")).stream()
                        .toList());
    }
}

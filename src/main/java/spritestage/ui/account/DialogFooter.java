package spritestage.ui.account;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.ui.control.Views;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;

/** The foot of a dialog that talks to a server: what is going on or how it ended, and one button that cancels or closes. */
public final class DialogFooter {
    private final Services services;
    private final HBox view;
    private final ObjectProperty<Background.@Nullable Job> job = new SimpleObjectProperty<>();
    private Runnable close = () -> {};

    @FXML
    private ProgressIndicator spinner;

    @FXML
    private Label outcome;

    @FXML
    private Button copyLink;

    @FXML
    private Button dismiss;

    public DialogFooter(Services services) {
        this.services = services;
        this.view = (HBox) services.load("activity", this);
        spinner.visibleProperty().bind(busy());
        spinner.managedProperty().bind(busy());
        Views.show(copyLink, false);
    }

    /** Puts this at the foot of the card, with the dialog's own buttons, and shows the card. */
    public void show(Region card, Button... buttons) {
        view.getChildren().addAll(buttons);
        ((Pane) card).getChildren().add(view);
        close = services.modals().show(card, this::dismiss);
    }

    public void close() {
        close.run();
    }

    public BooleanBinding busy() {
        return job.isNotNull();
    }

    public <T> void run(Function<Progress, T> work, Consumer<T> done) {
        run(work, done, this::fail);
    }

    public <T> void run(Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed) {
        Background.Job started = services.background()
                .start(
                        work,
                        result -> {
                            say("");
                            done.accept(result);
                        },
                        failed,
                        () -> {
                            outcome.textProperty().unbind();
                            say("Cancelled. Nothing was changed.");
                            dismiss.setText("Close");
                            Views.show(copyLink, false);
                            job.set(null);
                        });
        say("");
        outcome.textProperty().bind(started.activity());
        dismiss.setText("Cancel");
        job.set(started);
    }

    /** Offers the page that the work is waiting on, for when no browser opened. */
    void offerLink(URI page) {
        copyLink.setOnAction(
                event -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, page.toString())));
        Views.show(copyLink, job.get() != null);
    }

    public void say(String text) {
        say("text-muted", text);
    }

    public void warn(String text) {
        say("warning", text);
    }

    public void fail(UserException e) {
        say("danger", e.getMessage());
    }

    @FXML
    void dismiss() {
        Optional.ofNullable(job.get()).ifPresentOrElse(Background.Job::cancel, close);
    }

    private void say(String style, String text) {
        if (!outcome.textProperty().isBound()) {
            outcome.getStyleClass().setAll("label", style);
            outcome.setText(Text.printable(text));
        }
    }
}

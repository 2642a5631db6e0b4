package spritestage.ui.publish;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.app.Account;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Network;
import spritestage.avatar.Avatar;
import spritestage.avatar.Bake;
import spritestage.io.Progress;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.publish.Change;
import spritestage.publish.Published;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Background;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** Finds an account, shows its avatar beside the new one, and publishes. No avatar is replaced unseen. */
public final class PublishDialog {
    private final Services services;
    private final Region card;
    private final AvatarForm form;
    private final Walkers current;
    private final ObjectProperty<Background.@Nullable Job> job = new SimpleObjectProperty<>();
    private Runnable close = () -> {};
    private @Nullable Account found;
    private boolean waitingForBake;

    @FXML
    private HBox sides;

    @FXML
    private Region fields;

    @FXML
    private Surface currentAvatar;

    @FXML
    private Label currentFacts;

    @FXML
    private Label placeholder;

    @FXML
    private TextField account;

    @FXML
    private TextField server;

    @FXML
    private PasswordField password;

    @FXML
    private CheckBox keepEmotes;

    @FXML
    private Label outcome;

    @FXML
    private ProgressIndicator spinner;

    @FXML
    private Button dismiss;

    @FXML
    private Button publish;

    public PublishDialog(Services services, EditorModel model) {
        this.services = services;
        this.card = services.load("publish", this);
        this.form = new AvatarForm(services, model);
        this.current = new Walkers(currentAvatar);
    }

    public void show() {
        sides.getChildren().add(0, form.view());
        account.setText(services.preferences().get("account", ""));
        server.setText(services.preferences().get("server", ""));
        Stream.of(account, server)
                .forEach(field -> field.textProperty().addListener((property, was, now) -> present(null)));
        fields.disableProperty().bind(job.isNotNull());
        form.view().disableProperty().bind(job.isNotNull());
        spinner.visibleProperty().bind(job.isNotNull());
        spinner.managedProperty().bind(job.isNotNull());
        publish.disableProperty().bind(job.isNotNull().or(form.hasComplaint()).or(form.failed()));
        // Leaving a field bakes again, and the click that left it may have been on Publish.
        form.bake().addListener((property, was, bake) -> {
            if (waitingForBake && bake != null) {
                publish();
            }
        });
        form.failed().addListener((property, was, failed) -> waitingForBake = false);
        present(null);
        close = services.modals().show(card, this::dismiss);
        (account.getText().isEmpty() ? account : password).requestFocus();
    }

    @FXML
    void dismiss() {
        waitingForBake = false;
        Optional.ofNullable(job.get()).ifPresentOrElse(Background.Job::cancel, close);
    }

    @FXML
    void lookUp() {
        find(unused -> password.requestFocus());
    }

    @FXML
    void publish() {
        Bake bake = form.bake().get();
        Account target = found;
        waitingForBake = bake == null && !publish.isDisabled();
        if (bake == null || publish.isDisabled()) {
            return;
        }
        if (target == null) {
            find(seen -> {
                if (seen.published().stored() == null) {
                    publish();
                } else {
                    say(
                            "warning",
                            "This account already has an avatar. Look at it, then press Replace Avatar. A backup is kept.");
                }
            });
        } else if (password.getText().isEmpty()) {
            say("danger", "Type an app password. You can make one in your account's settings.");
            password.requestFocus();
        } else {
            send(target, target.plan(bake, !keepEmotes.isSelected()), password.getText());
        }
    }

    private void find(Consumer<Account> then) {
        String name = account.getText();
        String pds = server.getText();
        if (name.isBlank()) {
            say("danger", "Type the account's handle, such as name.bsky.social.");
            account.requestFocus();
            return;
        }
        run(
                progress -> Account.find(name, Network.of(pds, "", ""), progress),
                seen -> {
                    services.preferences().set("account", name.strip());
                    services.preferences().set("server", pds.strip());
                    present(seen);
                    then.accept(seen);
                },
                this::fail);
    }

    private void send(Account target, Change change, String secret) {
        run(
                progress -> target.publish(change, secret, services.folders(), progress),
                backup -> {
                    close.run();
                    services.modals()
                            .tell(
                                    "Published",
                                    target.published().uri()
                                            + backup.map(folder -> "\n\nThe old avatar is backed up in " + folder)
                                                    .orElse(""));
                },
                e -> {
                    if (e instanceof AtprotoException atproto
                            && atproto.kind() == AtprotoException.Kind.CHANGED_MEANWHILE) {
                        run(
                                target::refreshed,
                                seen -> {
                                    present(seen);
                                    fail(e);
                                },
                                this::fail);
                    } else {
                        fail(e);
                    }
                });
    }

    private <T> void run(Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed) {
        Background.Job started = services.background().start(work, done, failed, () -> {
            outcome.textProperty().unbind();
            say("text-muted", "");
            dismiss.setText("Close");
            job.set(null);
        });
        say("text-muted", "");
        outcome.textProperty().bind(started.activity());
        dismiss.setText("Cancel");
        job.set(started);
    }

    private void present(@Nullable Account seen) {
        found = seen;
        Published published = seen == null ? null : seen.published();
        Avatar avatar = published == null ? null : published.avatar();
        boolean replaces = published != null && published.stored() != null;
        current.show(avatar);
        currentFacts.setText(avatar == null ? "" : AvatarForm.describe(avatar));
        String absent =
                replaces ? "There is an avatar, but its image cannot be shown." : "This account has no avatar yet.";
        Views.say(
                placeholder,
                avatar != null ? "" : published == null ? "Look the account up to see its avatar." : absent);
        Views.show(keepEmotes, published != null && published.hasEmotes());
        publish.setText(replaces ? "Replace Avatar" : "Publish");
        say(
                "text-muted",
                published == null
                        ? ""
                        : "The password goes only to "
                                + published.identity().pds().getAuthority() + ".");
    }

    private void fail(UserException e) {
        say("danger", Text.withoutFlags(e.getMessage()));
    }

    private void say(String style, String text) {
        outcome.getStyleClass().setAll("label", style);
        outcome.setText(Text.printable(text));
    }
}

package spritestage.ui.publish;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.app.account.PublishedCharacters;
import spritestage.avatar.ComposedAvatar;
import spritestage.document.Document;
import spritestage.message.Text;
import spritestage.publish.Change;
import spritestage.ui.account.AccountForm;
import spritestage.ui.account.BackupsDialog;
import spritestage.ui.account.DialogFooter;
import spritestage.ui.account.WriteFlow;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;

/** Composes the avatar, shows it beside the one that the account holds, and publishes. No avatar is replaced unseen. */
public final class PublishDialog {
    private final Services services;
    private final Runnable readAgain;
    private final Region card;
    private final AvatarDraft draft;
    private final DialogFooter footer;
    private final AccountForm account;
    private final Button publish = Views.button("Publish", this::publish, "accent");

    /** The account that is to get the avatar, as soon as that is composed from current art. */
    private AccountForm.@Nullable Seen waiting;

    @FXML
    private Label title;

    @FXML
    private HBox sides;

    @FXML
    private VBox accountSide;

    @FXML
    private CheckBox keepEmotes;

    @FXML
    private Label changes;

    @FXML
    private HBox oldAvatarLinks;

    @FXML
    private Hyperlink removeAvatar;

    /** {@code readAgain} asks how the art is to be read. */
    public PublishDialog(Services services, EditorModel model, Runnable readAgain) {
        this.services = services;
        this.readAgain = readAgain;
        this.card = services.load("publish", this);
        title.setText("Publish " + Text.quote(model.opened().name()) + " as your avatar");
        this.draft = new AvatarDraft(services.background(), model);
        this.footer = new DialogFooter(services);
        this.account = new AccountForm(services, footer);
    }

    public void show() {
        AvatarForm form = new AvatarForm(services, draft, readAgain);
        Region composer = new Composer(services, draft).view();
        composer.visibleProperty().bind(form.unfolded());
        composer.managedProperty().bind(form.unfolded());
        sides.getChildren().addAll(0, List.of(composer, form.view()));
        accountSide.getChildren().add(0, account.view());
        oldAvatarLinks.disableProperty().bind(footer.busy());
        publish.setId("publish");
        publish.disableProperty().bind(footer.busy().or(form.hasComplaint()));
        account.seen().addListener((property, was, now) -> present());
        keepEmotes.setOnAction(event -> present());
        draft.onChange(this::present);
        card.addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> Stream.of(Command.UNDO, Command.REDO)
                        .filter(command -> command.matches(event))
                        .forEach(command -> draft.travel(command == Command.UNDO)));
        footer.show(card, publish);
        card.sceneProperty().addListener((property, was, now) -> {
            waiting = null;
            draft.close();
        });
        account.start();
    }

    @FXML
    void showBackups() {
        new BackupsDialog(services).show(account::start);
    }

    @FXML
    void remove() {
        account.find(seen -> services.modals()
                .ask(
                        "Remove the avatar of " + seen.account().identity().name() + "?",
                        "Games and apps will no longer show it. It is backed up on this computer first, and File › Avatar Backups can put it back.",
                        Modals.Option.CANCEL,
                        Modals.Option.risky(
                                "Remove Avatar",
                                () -> new WriteFlow(services, footer, account)
                                        .write(
                                                seen.account(),
                                                Change.removing(seen.published()),
                                                backup -> account.refresh(now -> footer.say(
                                                        "The avatar is removed. Backups can put it back."))))));
    }

    private void publish() {
        boolean looked = account.seen().get() != null;
        account.find(seen -> {
            if (looked || seen.published().stored() == null) {
                waiting = seen;
                draft.whenArtIsCurrent(this::sendIfReady);
                sendIfReady();
            } else {
                footer.warn(
                        "This account already has an avatar. Look at it, then press Replace Avatar. A backup is kept.");
            }
        });
    }

    /** Leaving a field composes the avatar again, and so does new art. Neither is over by the time of the click. */
    private void sendIfReady() {
        AccountForm.Seen seen = waiting;
        if (seen == null || footer.busy().get()) {
            return;
        }
        if (draft.isComposing()) {
            footer.say("It will be published as soon as the new art is here.");
            return;
        }
        waiting = null;
        footer.say("");
        if (!publish.isDisabled() && seen.equals(account.seen().get())) {
            draft.composed().ifPresent(composed -> send(seen, composed));
        } else {
            footer.warn("Nothing was published, because the avatar or the account changed while it was waiting.");
        }
    }

    private void send(AccountForm.Seen seen, ComposedAvatar composed) {
        Change change = Change.publishing(seen.published(), composed, !keepEmotes.isSelected(), Instant.now());
        Document document = draft.document();
        new WriteFlow(services, footer, account).write(seen.account(), change, backup -> {
            services.background()
                    .write(
                            () -> new PublishedCharacters(services.folders()).keep(document, composed.avatar()),
                            warning -> warning.ifPresent(services.status()),
                            services.failure("The character cannot be kept"));
            footer.close();
            new PublishedDialog().show(services, composed.avatar(), seen.published());
        });
    }

    private Optional<Change> plan(AccountForm.Seen seen, boolean dropEmotes) {
        return draft.composed()
                .map(composed -> Change.publishing(seen.published(), composed, dropEmotes, Instant.now()));
    }

    private void present() {
        Optional<AccountForm.Seen> seen = Optional.ofNullable(account.seen().get());
        boolean hasEmotes = seen.flatMap(now -> plan(now, false))
                .filter(Change::keepsOldEmotes)
                .isPresent();
        Views.show(keepEmotes, hasEmotes);
        keepEmotes.setSelected(keepEmotes.isSelected() || !hasEmotes);
        Optional<Change> change =
                seen.flatMap(now -> plan(now, !keepEmotes.isSelected())).filter(Change::replaces);
        publish.setText(change.isPresent() ? "Replace Avatar" : "Publish");
        Views.say(changes, change.map(one -> String.join(" ", one.inWords())).orElse(""));
        Views.show(oldAvatarLinks, seen.isPresent());
        Views.show(
                removeAvatar,
                seen.filter(now -> now.published().stored() != null).isPresent());
        sendIfReady();
    }
}

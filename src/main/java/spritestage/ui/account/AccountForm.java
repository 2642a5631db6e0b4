package spritestage.ui.account;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.PasswordField;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.app.Account;
import spritestage.app.Accounts;
import spritestage.atproto.Network;
import spritestage.atproto.oauth.SignIn;
import spritestage.avatar.Avatar;
import spritestage.io.Progress;
import spritestage.publish.Backup;
import spritestage.publish.Published;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** An account: its name, the avatar that it holds, and the way that the person signs in to it. */
public final class AccountForm {
    private final Services services;
    private final Activity activity;
    private final Region view;
    private final Walkers walkers;
    private final ObjectProperty<@Nullable Seen> seen = new SimpleObjectProperty<>();
    private List<SignIn> signedIn = List.of();

    @FXML
    private Surface currentAvatar;

    @FXML
    private Label placeholder;

    @FXML
    private Label currentFacts;

    @FXML
    private Region fields;

    @FXML
    private TextField account;

    @FXML
    private MenuButton accounts;

    @FXML
    private TextField server;

    @FXML
    private Region signedInRow;

    @FXML
    private Label signedInAs;

    @FXML
    private Region signedOutRows;

    @FXML
    private PasswordField password;

    @FXML
    private Region codeRow;

    @FXML
    private TextField code;

    @FXML
    private Label passwordHint;

    /** An account, and what it held when it was last read. */
    public record Seen(Account account, Published published) {
        static Seen read(Account account, Progress progress) {
            return new Seen(account, account.read(progress));
        }
    }

    public AccountForm(Services services, Activity activity) {
        this.services = services;
        this.activity = activity;
        this.view = services.load("account-form", this);
        this.walkers = new Walkers(currentAvatar);
        account.setText(services.preferences().get("account", ""));
        server.setText(services.preferences().get(ServerSetting.NAME, ""));
        Stream.of(account, server).forEach(field -> field.textProperty().addListener((property, was, now) -> forget()));
        fields.disableProperty().bind(activity.busy());
        seen.addListener((property, was, now) -> present());
        forget();
        present();
    }

    public Region view() {
        return view;
    }

    /** Null until the account has been looked up. */
    public ReadOnlyObjectProperty<@Nullable Seen> seen() {
        return seen;
    }

    /** Shows the account that was used last, or waits for one to be typed. */
    public void start() {
        listSignIns();
        if (account.getText().isBlank()) {
            account.requestFocus();
        } else {
            lookUp();
        }
    }

    /** Looks the account up, unless that has been done. */
    public void find(Consumer<Seen> then) {
        Seen known = seen.get();
        if (known != null) {
            then.accept(known);
        } else if (account.getText().isBlank()) {
            activity.warn("Type the account's handle, such as name.bsky.social.");
            account.requestFocus();
        } else {
            String name = account.getText();
            read((network, progress) -> services.accounts().find(name, network, progress), then);
        }
    }

    /** Turns to the account that a backup is of. */
    void findOwner(Backup backup, Consumer<Seen> then) {
        Seen known = seen.get();
        if (known != null && known.account.identity().did().equals(backup.did())) {
            then.accept(known);
        } else {
            read((network, progress) -> services.accounts().ownerOf(backup, network, progress), then);
        }
    }

    /** Reads the account again. */
    public void refresh(Consumer<Seen> then) {
        Optional.ofNullable(seen.get()).ifPresent(known -> read((network, progress) -> known.account, then));
    }

    /** How the person has chosen to sign in. If they have not, they are asked to. */
    Optional<Account.Proof> proof() {
        if (signIn().isPresent()) {
            return Optional.of(new Account.SignedIn());
        }
        if (password.getText().isEmpty()) {
            activity.warn("Sign in with the browser, or type an app password.");
            password.requestFocus();
            return Optional.empty();
        }
        return Optional.of(new Account.Password(password.getText(), code.getText()));
    }

    void askForCode() {
        Views.show(codeRow, true);
        code.clear();
        code.requestFocus();
    }

    void listSignIns() {
        services.background()
                .start(
                        progress -> services.accounts().signIns().all(),
                        all -> {
                            signedIn = all;
                            present();
                        },
                        activity::fail,
                        () -> {});
    }

    @FXML
    void lookUp(ActionEvent event) {
        event.consume();
        lookUp();
    }

    private void lookUp() {
        seen.set(null);
        find(found -> (signIn().isPresent() ? view : password).requestFocus());
    }

    @FXML
    void signInWithBrowser() {
        String clientId = services.preferences().get(Accounts.CLIENT_ID, "");
        Consumer<URI> browser = page -> {
            Platform.runLater(() -> activity.offerLink(page));
            services.browser().accept(page);
        };
        find(found -> activity.run(
                progress -> found.account.signInWithBrowser(Accounts.client(clientId), browser, progress), signIn -> {
                    listSignIns();
                    if (services.accounts().signIns().isInMemory(signIn)) {
                        activity.warn(Accounts.NO_KEYCHAIN);
                    }
                }));
    }

    @FXML
    void signOut() {
        signIn().ifPresent(signIn ->
                activity.run(progress -> services.accounts().signIns().signOut(signIn, progress), warning -> {
                    listSignIns();
                    warning.ifPresentOrElse(
                            activity::warn, () -> activity.say("Signed out, and the sign-in is revoked."));
                }));
    }

    private void read(BiFunction<Network, Progress, Account> finder, Consumer<Seen> then) {
        String pds = server.getText().strip();
        Function<String, Network> network = ServerSetting.networks(services.preferences());
        activity.run(progress -> Seen.read(finder.apply(network.apply(pds), progress), progress), found -> {
            String name = found.account.identity().name().value();
            account.setText(name);
            services.preferences().set("account", name);
            services.preferences().set(ServerSetting.NAME, pds);
            seen.set(found);
            then.accept(found);
        });
    }

    private Optional<SignIn> signIn() {
        return Optional.ofNullable(seen.get())
                .flatMap(known -> signedIn.stream()
                        .filter(one -> one.identity()
                                .did()
                                .equals(known.account.identity().did()))
                        .findFirst());
    }

    /** A password that was typed for an account that had been found is not carried over to another. */
    private void forget() {
        if (seen.get() != null) {
            password.clear();
        }
        seen.set(null);
        code.clear();
        Views.show(codeRow, false);
    }

    private void present() {
        Optional<Published> published = Optional.ofNullable(seen.get()).map(Seen::published);
        Optional<Avatar> avatar = published.flatMap(Published::avatar);
        walkers.show(avatar.orElse(null));
        currentFacts.setText(avatar.map(Avatar::describe).orElse(""));
        Views.say(
                placeholder,
                avatar.isPresent()
                        ? ""
                        : published
                                .map(now -> now.stored() == null
                                        ? "This account has no avatar yet."
                                        : "There is an avatar, but its image cannot be shown.")
                                .orElse("Look the account up to see its avatar."));
        Views.show(signedInRow, signIn().isPresent());
        Views.show(signedOutRows, signIn().isEmpty());
        signedInAs.setText(
                signIn().filter(services.accounts().signIns()::isInMemory).isPresent()
                        ? "Signed in, until you quit"
                        : "Signed in");
        passwordHint.setText("Or use an app password from your account's settings. It is never stored"
                + published
                        .map(now -> ", and goes only to " + now.identity().pds().getAuthority())
                        .orElse("") + ".");
        accounts.getItems().setAll(signedIn.stream().map(this::item).toList());
        if (!signedIn.isEmpty()) {
            accounts.getItems().add(new SeparatorMenuItem());
        }
        accounts.getItems().add(Views.item("Use a Hosted Client Id…", this::askForClientId));
    }

    private MenuItem item(SignIn signIn) {
        return Views.item(signIn.identity().name().value(), () -> {
            account.setText(signIn.identity().name().value());
            server.setText(Objects.toString(signIn.network().pds(), ""));
            lookUp();
        });
    }

    private void askForClientId() {
        services.modals()
                .prompt(
                        "Hosted client id",
                        "The https address of your own OAuth client's metadata, for a server that refuses the built-in one. Leave it empty to use that.",
                        services.preferences().get(Accounts.CLIENT_ID, ""),
                        List.of(),
                        text -> {
                            Accounts.client(text);
                            services.preferences().set(Accounts.CLIENT_ID, text.strip());
                        });
    }
}

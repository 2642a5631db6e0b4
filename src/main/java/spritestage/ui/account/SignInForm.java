package spritestage.ui.account;

import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.app.account.Account;
import spritestage.app.account.Accounts;
import spritestage.atproto.oauth.SignIn;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** How the person proves that an account is theirs: its browser sign-in, or an app password. */
final class SignInForm {
    private final Services services;
    private final DialogFooter footer;
    private final Consumer<Consumer<Account>> finder;
    private final Region view;
    private final ObservableList<SignIn> signedIn = FXCollections.observableArrayList();
    private @Nullable Account shown;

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

    /** The finder looks up the account that has been typed, and hands it on. */
    SignInForm(Services services, DialogFooter footer, Consumer<Consumer<Account>> finder) {
        this.services = services;
        this.footer = footer;
        this.finder = finder;
        this.view = services.load("sign-in-form", this);
        show(null);
    }

    Region view() {
        return view;
    }

    /** Every account that is signed in, as it was last listed. */
    ObservableList<SignIn> signedIn() {
        return signedIn;
    }

    /** Turns to an account that has been found, or with null to none. */
    void show(@Nullable Account found) {
        shown = found;
        present();
    }

    /** A password that was typed for an account that had been found is not carried over to another. */
    void forget() {
        if (shown != null) {
            password.clear();
        }
        code.clear();
        Views.show(codeRow, false);
    }

    void focus() {
        (signIn().isPresent() ? view : password).requestFocus();
    }

    void listSignIns() {
        services.background()
                .start(
                        progress -> services.accounts().signIns().all(),
                        all -> {
                            signedIn.setAll(all);
                            present();
                        },
                        footer::fail);
    }

    /** How the person has chosen to sign in. If they have not, they are asked to. */
    Optional<Account.Proof> proof() {
        if (signIn().isPresent()) {
            return Optional.of(new Account.SignedIn());
        }
        if (password.getText().isEmpty()) {
            footer.warn("Sign in with the browser, or type an app password.");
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

    @FXML
    void signInWithBrowser() {
        String clientId = services.preferences().text(Accounts.CLIENT_ID);
        Consumer<URI> browser = page -> {
            Platform.runLater(() -> footer.offerLink(page));
            services.browser().accept(page);
        };
        finder.accept(account -> footer.run(
                progress -> account.signInWithBrowser(Accounts.client(clientId), browser, progress), signIn -> {
                    listSignIns();
                    if (services.accounts().signIns().isInMemory(signIn)) {
                        footer.warn(Accounts.NO_KEYCHAIN);
                    }
                }));
    }

    @FXML
    void signOut() {
        signIn().ifPresent(signIn ->
                footer.run(progress -> services.accounts().signIns().signOut(signIn, progress), warning -> {
                    listSignIns();
                    warning.ifPresentOrElse(footer::warn, () -> footer.say("Signed out, and the sign-in is revoked."));
                }));
    }

    private Optional<SignIn> signIn() {
        return signedIn.stream()
                .filter(one -> shown != null
                        && one.identity().did().equals(shown.identity().did()))
                .findFirst();
    }

    private void present() {
        Views.show(signedInRow, signIn().isPresent());
        Views.show(signedOutRows, signIn().isEmpty());
        signedInAs.setText(
                signIn().filter(services.accounts().signIns()::isInMemory).isPresent()
                        ? "Signed in, until you quit"
                        : "Signed in");
        passwordHint.setText("Or use an app password from your account's settings. It is never stored"
                + (shown == null
                        ? ""
                        : ", and goes only to " + shown.passwordServer().getAuthority()) + ".");
    }
}

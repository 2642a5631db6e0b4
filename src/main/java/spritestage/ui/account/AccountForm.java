package spritestage.ui.account;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.app.account.Account;
import spritestage.app.account.Accounts;
import spritestage.atproto.Network;
import spritestage.atproto.oauth.SignIn;
import spritestage.avatar.Avatar;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.publish.Backup;
import spritestage.publish.Published;
import spritestage.setting.Setting;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** Finds an account by its name, and shows the avatar that it holds above the way to sign in to it. */
public final class AccountForm {
    private static final Setting<Optional<String>> LAST_ACCOUNT = Setting.ofText("account", "The account");

    private final Services services;
    private final DialogFooter footer;
    private final Region view;
    private final AvatarPreview avatarPreview;
    private final SignInForm signIn;
    private final ObjectProperty<@Nullable Seen> seen = new SimpleObjectProperty<>();

    @FXML
    private Region current;

    @FXML
    private Region accountHint;

    @FXML
    private Region serverOffer;

    @FXML
    private Region serverRow;

    @FXML
    private Surface currentAvatar;

    @FXML
    private Label placeholder;

    @FXML
    private Label currentFacts;

    @FXML
    private VBox fields;

    @FXML
    private TextField account;

    @FXML
    private MenuButton accounts;

    @FXML
    private TextField server;

    /** An account, and what it held when it was last read. */
    public record Seen(Account account, Published published) {
        static Seen read(Account account, Progress progress) {
            return new Seen(account, account.read(progress));
        }
    }

    public AccountForm(Services services, DialogFooter footer) {
        this.services = services;
        this.footer = footer;
        this.view = services.load("account-form", this);
        this.avatarPreview = new AvatarPreview(currentAvatar);
        this.signIn = new SignInForm(services, footer, then -> find(found -> then.accept(found.account)));
        fields.getChildren().add(signIn.view());
        signIn.signedIn().addListener((InvalidationListener) unused -> listAccounts());
        listAccounts();
        account.setText(services.preferences().text(LAST_ACCOUNT));
        server.setText(services.preferences().text(ServerSetting.PDS));
        Stream.of(account, server).forEach(field -> field.textProperty().addListener((property, was, now) -> forget()));
        showServer(!server.getText().isBlank());
        server.textProperty().addListener((property, was, now) -> showServer(true));
        fields.disableProperty().bind(footer.busy());
        seen.addListener((property, was, now) -> present());
        forget();
        present();
    }

    public Region view() {
        return view;
    }

    SignInForm signIn() {
        return signIn;
    }

    /** Null until the account has been looked up. */
    public ReadOnlyObjectProperty<@Nullable Seen> seen() {
        return seen;
    }

    /** Shows the account that was used last, or waits for one to be typed. */
    public void start() {
        signIn.listSignIns();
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
            footer.warn("Type the account's handle, such as name.bsky.social.");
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

    @FXML
    void lookUp(ActionEvent event) {
        event.consume();
        lookUp();
    }

    @FXML
    void nameServer() {
        showServer(true);
        server.requestFocus();
    }

    private void showServer(boolean shown) {
        Views.show(serverRow, shown);
        Views.show(serverOffer, !shown);
    }

    private void lookUp() {
        seen.set(null);
        find(found -> signIn.focus());
    }

    private void read(BiFunction<Network, Progress, Account> finder, Consumer<Seen> then) {
        String pds = server.getText().strip();
        Function<String, Network> network = ServerSetting.networks(services.preferences());
        footer.run(progress -> Seen.read(finder.apply(network.apply(pds), progress), progress), found -> {
            String name = found.account.identity().name().value();
            account.setText(name);
            services.preferences().set(LAST_ACCOUNT, Optional.of(name));
            services.preferences().set(ServerSetting.PDS, Optional.of(pds));
            seen.set(found);
            then.accept(found);
        });
    }

    private void forget() {
        signIn.forget();
        seen.set(null);
    }

    private void present() {
        Optional<Published> published = Optional.ofNullable(seen.get()).map(Seen::published);
        Optional<Avatar> avatar = published.flatMap(Published::avatar);
        Views.show(current, published.isPresent());
        Views.show(accountHint, published.isEmpty());
        Views.show(signIn.view(), published.isPresent());
        avatarPreview.show(avatar.orElse(null));
        Views.say(currentFacts, avatar.map(Avatar::name).map(Text::quote).orElse(""));
        Views.say(
                placeholder,
                avatar.isPresent()
                        ? ""
                        : published
                                .map(now -> now.stored() == null
                                        ? "This account has no avatar yet."
                                        : "There is an avatar, but its image cannot be shown.")
                                .orElse(""));
        signIn.show(Optional.ofNullable(seen.get()).map(Seen::account).orElse(null));
    }

    private void listAccounts() {
        accounts.getItems().setAll(signIn.signedIn().stream().map(this::item).toList());
        if (!accounts.getItems().isEmpty()) {
            accounts.getItems().add(new SeparatorMenuItem());
        }
        accounts.getItems().add(Views.item("Use a Hosted Client Id…", this::askForClientId));
    }

    private MenuItem item(SignIn known) {
        return Views.item(known.identity().name().value(), () -> {
            account.setText(known.identity().name().value());
            server.setText(Objects.toString(known.network().pds(), ""));
            lookUp();
        });
    }

    private void askForClientId() {
        services.modals()
                .prompt(
                        "Hosted client id",
                        "The https address of your own OAuth client's metadata, for a server that refuses the built-in one. Leave it empty to use that.",
                        services.preferences().text(Accounts.CLIENT_ID),
                        List.of(),
                        text -> {
                            Accounts.client(text);
                            services.preferences().set(Accounts.CLIENT_ID, Optional.of(text.strip()));
                        });
    }
}

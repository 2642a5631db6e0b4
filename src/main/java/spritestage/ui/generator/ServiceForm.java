package spritestage.ui.generator;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.generate.service.Provider;
import spritestage.generate.service.Server;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.setting.OneOf;
import spritestage.setting.Setting;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** Chooses the image service, its model and its address, which are remembered, and takes the person's key for it. */
final class ServiceForm {
    private static final Setting<Provider> PROVIDER =
            new Setting.Plain<>("imageProvider", "The image service", OneOf.of(Provider.class), Provider.GEMINI);

    private final Services services;
    private final Runnable changed;
    private final Consumer<UserException> failed;
    private final Region view;
    private final Choice<Provider> choice;
    private Provider provider = Provider.GEMINI;
    private boolean switching;

    @FXML
    private SegmentedButton providers;

    @FXML
    private ComboBox<String> model;

    @FXML
    private TextField address;

    @FXML
    private Region keyRow;

    @FXML
    private PasswordField key;

    @FXML
    private Button keep;

    @FXML
    private Button forget;

    ServiceForm(Services services, Runnable changed, Consumer<UserException> failed) {
        this.services = services;
        this.changed = changed;
        this.failed = failed;
        view = services.load("service", this);
        choice = new Choice<>(providers, List.of(Provider.values()), Provider::title, chosen -> {
            switching = true;
            show(chosen);
            switching = false;
            changed.run();
        });
        show(services.preferences().get(PROVIDER));
        showKey(false);
        Stream.of(model.getEditor(), address)
                .forEach(field -> field.textProperty().addListener((property, was, now) -> {
                    if (!switching) {
                        changed.run();
                    }
                }));
        keep.disableProperty().bind(key.textProperty().isEmpty());
    }

    Region view() {
        return view;
    }

    /** Refuses an address or a model that cannot be used. */
    Server server() {
        return Server.of(provider, address.getText(), model.getEditor().getText());
    }

    /** Only what {@link #server} accepts may be remembered, since a wrong address could have a key in it. */
    void remember() {
        services.preferences().set(PROVIDER, provider);
        Map.of("Model", model.getEditor(), "Address", address)
                .forEach((what, field) -> services.preferences()
                        .set(setting(what), Optional.of(field.getText().strip()).filter(text -> !text.isEmpty())));
    }

    void showKey(boolean known) {
        key.setPromptText(
                known
                        ? (services.keys().isOnlyUntilExit(server())
                                ? "No keychain: held until you quit."
                                : "Kept. Paste another to replace it.")
                        : "Paste your own key for this service.");
        Views.show(forget, known);
    }

    /** Keeps a key that has been typed, if there is one, and then goes on. */
    void withKeyKept(Runnable then) {
        String typed = key.getText();
        if (typed.isEmpty() || !provider.isHosted()) {
            then.run();
            return;
        }
        withServer(server -> services.background()
                .start(
                        progress -> services.keys().keep(server, typed),
                        kept -> {
                            key.clear();
                            services.status()
                                    .accept(
                                            kept
                                                    ? "The key is in the keychain, and goes only to " + server.origin()
                                                            + "."
                                                    : "There is no keychain here, so the key is held only until you quit.");
                            then.run();
                        },
                        failed));
    }

    @FXML
    void keepKey() {
        withKeyKept(changed);
    }

    @FXML
    void forgetKey() {
        withServer(server -> services.background()
                .start(
                        progress -> {
                            services.keys().forget(server);
                            return true;
                        },
                        unused -> changed.run(),
                        failed));
    }

    private void withServer(Consumer<Server> use) {
        try {
            use.accept(server());
        } catch (UserException e) {
            failed.accept(e);
        }
    }

    private void show(Provider chosen) {
        provider = chosen;
        String ownModel = services.preferences().text(setting("Model"));
        String ownAddress = services.preferences().text(setting("Address"));
        choice.show(chosen);
        // A key that was typed for one service must not go to the next.
        key.clear();
        model.getItems().setAll(chosen.models());
        model.setValue(ownModel);
        model.getEditor().setText(ownModel);
        model.setPromptText(chosen.models().stream().findFirst().orElse("The one that it has loaded"));
        address.setText(ownAddress);
        address.setPromptText(chosen.address());
        Views.show(keyRow, chosen.isHosted());
    }

    private Setting<Optional<String>> setting(String what) {
        return Setting.ofText(Choices.name(provider) + what, what);
    }
}

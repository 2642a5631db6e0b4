package spritestage.ui.account;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import spritestage.app.account.Account;
import spritestage.app.account.Pull;
import spritestage.app.open.Opened;
import spritestage.app.open.UnsavedArt;
import spritestage.atproto.Network;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Services;

/** Opens anyone's published sprite. */
public final class PullDialog {
    private final Services services;
    private final Consumer<Opened> host;
    private final Consumer<Path> workshop;
    private final Region card;
    private final DialogFooter footer;

    @FXML
    private TextField account;

    @FXML
    private TextField server;

    public PullDialog(Services services, Consumer<Opened> host, Consumer<Path> workshop) {
        this.workshop = workshop;
        this.services = services;
        this.host = host;
        this.card = services.load("pull", this);
        this.footer = new DialogFooter(services);
    }

    public void show() {
        server.setText(services.preferences().text(ServerSetting.PDS));
        Button open = Views.button("Open", this::open, "accent");
        open.setId("pull");
        open.disableProperty().bind(footer.busy().or(account.textProperty().isEmpty()));
        footer.show(card, open);
        account.requestFocus();
    }

    private void open() {
        String name = account.getText();
        String pds = server.getText();
        Function<String, Network> network = ServerSetting.networks(services.preferences());
        footer.run(
                progress -> {
                    Account found = services.accounts().find(name, network.apply(pds), progress);
                    return Pull.of(found, found.identity().name().value(), progress);
                },
                pull -> {
                    footer.close();
                    pull.character()
                            .ifPresentOrElse(
                                    character -> services.modals()
                                            .ask(
                                                    "Edit the character?",
                                                    "This avatar was made in the workshop on this computer, so it can be changed there.",
                                                    Modals.Option.other("Open as a Sheet", () -> show(pull)),
                                                    Modals.Option.main(
                                                            "Edit Character",
                                                            () -> services.background()
                                                                    .write(
                                                                            () -> UnsavedArt.character(
                                                                                    services.folders(), character),
                                                                            workshop,
                                                                            services.failure(
                                                                                    "The character cannot be opened")))),
                                    () -> show(pull));
                });
    }

    private void show(Pull pull) {
        host.accept(pull.opened());
        if (!pull.notes().isEmpty()) {
            services.modals().tell("Some of the sprite was inferred", String.join("\n\n", pull.notes()));
        }
    }
}

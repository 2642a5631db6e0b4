package spritestage.ui.publish;

import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import spritestage.avatar.Avatar;
import spritestage.publish.Published;
import spritestage.ui.account.AvatarPreview;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** Shows the avatar that has just been published, with its address to copy. */
final class PublishedDialog {
    private Runnable close = () -> {};

    @FXML
    private Surface walking;

    @FXML
    private Label outcome;

    @FXML
    private TextField address;

    @FXML
    private Button copy;

    void show(Services services, Avatar avatar, Published replaced) {
        Region card = services.load("published", this);
        new AvatarPreview(walking).show(avatar);
        outcome.setText("This is now the avatar of " + replaced.identity().name() + "."
                + (replaced.stored() == null ? "" : " The old one is kept under File › Avatar Backups."));
        address.setText(replaced.uri());
        close = services.modals().show(card, this::close);
    }

    @FXML
    void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, address.getText()));
        copy.setText("Copied");
    }

    @FXML
    void close() {
        close.run();
    }
}

package spritestage.ui.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Region;
import spritestage.app.output.Output;
import spritestage.generate.ArtRules;
import spritestage.message.Text;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** Edits the file of art rules that a folder goes by. */
final class RulesDialog {
    private final Services services;
    private final Path folder;
    private final Runnable saved;
    private Path file;
    private Runnable close = () -> {};

    @FXML
    private TextArea text;

    @FXML
    private Label place;

    RulesDialog(Services services, Path folder, Runnable saved) {
        this.services = services;
        this.folder = folder;
        this.saved = saved;
        this.file = folder.resolve(ArtRules.NAME);
    }

    void show() {
        services.background()
                .run(
                        "Reading the art rules",
                        progress -> ArtRules.forFolder(folder),
                        rules -> {
                            Region card = services.load("art-rules", this);
                            file = Optional.ofNullable(rules.file()).orElse(file);
                            text.setText(rules.text());
                            text.setTextFormatter(new TextFormatter<>(change ->
                                    change.getControlNewText().length() <= ArtRules.MAX_CHARACTERS ? change : null));
                            place.setText("They are kept in " + file + ", and may have "
                                    + Text.count(ArtRules.MAX_CHARACTERS, "character") + ".");
                            close = services.modals().show(card, this::dismiss);
                        },
                        services.failure("The art rules cannot be read"));
    }

    @FXML
    void dismiss() {
        close.run();
    }

    @FXML
    void save() {
        new GuardedWrites(services)
                .write(
                        Output.of(file, (text.getText().strip() + "\n").getBytes(UTF_8), List.of()),
                        plan -> {
                            dismiss();
                            saved.run();
                        },
                        services.failure("The art rules were not saved"));
    }
}

package spritestage.ui.forge;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import spritestage.app.generate.Original;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.message.Text;
import spritestage.pixels.Pictures;
import spritestage.style.Style;
import spritestage.ui.control.Views;
import spritestage.ui.generator.Generator;
import spritestage.ui.generator.RequestForm;
import spritestage.ui.paint.PictureView;
import spritestage.ui.services.Services;

/** Has an image model draw a ground or a decal, and lets the person choose among its pictures, old and new. */
final class PromptDialog {
    private static final int MOST_SHOWN = 24;
    private static final int SIDE = 128;

    private final Services services;
    private final Subject subject;
    private final Consumer<Original> chosen;
    private final Region card;
    private final RequestForm form;
    private final Set<Path> listed = new HashSet<>();
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private Pane left;

    @FXML
    private Label hint;

    @FXML
    private Pane cards;

    PromptDialog(Services services, Subject subject, int cell, Consumer<Original> chosen) {
        this.services = services;
        this.subject = subject;
        this.chosen = chosen;
        card = services.load("forge-prompt", this);
        form = new RequestForm(
                services,
                Style.Kind.TERRAIN,
                words -> Brief.of(subject, words, cell),
                () -> Generator.folder(services),
                this::reload);
        left.getChildren().add(form.view());
    }

    void show() {
        boolean ground = subject == Subject.GROUND;
        title.setText(ground ? "Ground from a prompt" : "A decal from a prompt");
        hint.setText("The pictures show here, and are kept for another time.");
        close = services.modals().show(card, this::dismiss);
        form.ask(ground ? "The ground, such as: mossy cobblestones" : "Something small, such as: a red toadstool");
        form.refresh();
        reload();
    }

    private void reload() {
        Path folder = Generator.folder(services);
        services.background()
                .start(
                        progress -> Original.newest(
                                folder, one -> one.brief().subject() == subject, MOST_SHOWN, unreadable -> {}),
                        this::list,
                        e -> hint.setText(e.getMessage()));
    }

    @FXML
    void dismiss() {
        if (form.isSending()) {
            form.cancel();
        } else {
            close.run();
        }
    }

    private void list(List<Original> originals) {
        for (Original original : originals) {
            if (!listed.add(original.picture())) {
                continue;
            }
            Button button = Views.button("", () -> choose(original), "card-button", "original");
            button.setAccessibleText(original.brief().words());
            button.setTooltip(Views.tooltip(Text.oneLine(original.brief().words()) + ", " + original.costInWords()));
            cards.getChildren().add(Math.min(cards.getChildren().size(), originals.indexOf(original)), button);
            hint.setText("Click a picture to use it.");
            services.background()
                    .start(
                            progress ->
                                    Pictures.read(original.picture(), progress).within(SIDE),
                            small -> button.setGraphic(PictureView.tile(small, SIDE)),
                            e -> {
                                cards.getChildren().remove(button);
                                hint.setText(e.getMessage());
                            });
        }
    }

    private void choose(Original original) {
        if (form.isSending()) {
            hint.setText("Wait for the other pictures, or cancel them first.");
        } else {
            close.run();
            chosen.accept(original);
        }
    }
}

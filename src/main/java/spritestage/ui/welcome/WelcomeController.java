package spritestage.ui.welcome;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.app.library.Asset;
import spritestage.app.open.Sample;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.pixelate.Recipe;
import spritestage.sheet.Sheet;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.library.LibraryDialog;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.paint.SheetCard;
import spritestage.ui.services.Services;
import spritestage.ui.workshop.WorkshopFlow;

/** The ways in: make an avatar, open a file, drop one, go back to a recent one, or try a sample. */
public final class WelcomeController {
    private static final double CARD_WIDTH = 145;
    private static final double CARD_HEIGHT = 120;

    private final OpenFlow opening;
    private final WorkshopFlow workshop;
    private final Services services;
    private final Region view;

    @FXML
    private HBox samples;

    @FXML
    private VBox recent;

    @FXML
    private VBox recentSection;

    public WelcomeController(Services services, OpenFlow opening, WorkshopFlow workshop) {
        this.workshop = workshop;
        this.services = services;
        this.opening = opening;
        this.view = services.load("welcome", this);
        Arrays.stream(Sample.values()).map(this::card).forEach(samples.getChildren()::add);
        samples.getChildren().add(libraryCard());
        services.preferences().settings().addListener((property, was, now) -> listRecent());
        listRecent();
    }

    public Region view() {
        return view;
    }

    @FXML
    void avatarFromPicture() {
        services.picker()
                .file("Choose a Picture")
                .ifPresent(file -> publishing().open(List.of(file), ImportOptions.DEFAULT.withRecipe(Recipe.AUTO)));
    }

    @FXML
    void avatarFromSheet() {
        publishing().open(services.picker().files("Choose a Sprite Sheet"), ImportOptions.DEFAULT);
    }

    @FXML
    void avatarFromCharacter() {
        workshop.create(() -> services.commands().run(Command.PUBLISH));
    }

    private OpenFlow publishing() {
        return opening.followedBy(() -> services.commands().run(Command.PUBLISH));
    }

    private void listRecent() {
        List<Path> files = services.preferences().settings().get().recent();
        Views.show(recentSection, !files.isEmpty());
        recent.getChildren().setAll(files.stream().limit(4).map(this::row).toList());
    }

    private HBox row(Path file) {
        Hyperlink link = new Hyperlink(FileNames.name(file));
        link.setMnemonicParsing(false);
        link.setMinWidth(Region.USE_PREF_SIZE);
        link.setOnAction(event -> opening.open(List.of(file), ImportOptions.DEFAULT));
        Label folder = new Label(FileNames.folder(file).toString());
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.getStyleClass().add("hint");
        HBox row = new HBox(10, link, folder);
        row.setAlignment(Pos.BASELINE_LEFT);
        return row;
    }

    private Button card(Sample sample) {
        Button card = card(sample.title(), sample.format(), () -> opening.open(sample), progress -> {
            Sheet sheet = sample.open(services.folders(), progress).document().sheet();
            return ClipPicture.Shown.of(
                    sheet, sheet.clipNamed(sample.showClip()).orElseThrow());
        });
        card.setId("sample-" + Choices.name(sample));
        return card;
    }

    private Button libraryCard() {
        Button card = card(
                "Library…",
                "Sheets for your game",
                () -> services.commands().run(Command.LIBRARY),
                progress -> LibraryDialog.preview(Asset.withId("chest"), services, progress));
        card.setId("library");
        return card;
    }

    private Button card(String title, String about, Runnable action, Function<Progress, ClipPicture.Shown> clip) {
        SheetCard card = new SheetCard(CARD_WIDTH, CARD_HEIGHT).label(title, about, "text-muted");
        card.view().setOnAction(event -> action.run());
        // A sample is copied to the disk to be read, and the window waits for its writes before it goes.
        services.background()
                .write(
                        () -> clip.apply(Progress.NONE),
                        card.picture()::show,
                        e -> services.status().accept(e.getMessage()));
        return card.view();
    }
}

package spritestage.ui.welcome;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.app.open.Sample;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;
import spritestage.ui.workshop.Workshop;

/** The ways in: make an avatar, open a file, drop one, go back to a recent one, or try a sample. */
public final class WelcomeController {
    private static final double CARD_WIDTH = 168;
    private static final double CARD_HEIGHT = 132;

    private final OpenFlow opening;
    private final Services services;
    private final Region view;

    @FXML
    private HBox samples;

    @FXML
    private VBox recent;

    @FXML
    private VBox recentSection;

    public WelcomeController(Services services, OpenFlow opening) {
        this.services = services;
        this.opening = opening;
        this.view = services.load("welcome", this);
        Arrays.stream(Sample.values()).map(this::card).forEach(samples.getChildren()::add);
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
        Workshop.create(services, publishing()::openNewCharacter);
    }

    private OpenFlow publishing() {
        return opening.followedBy(() -> services.commands().run(Command.PUBLISH));
    }

    private void listRecent() {
        List<Path> files = services.preferences().settings().get().recent();
        Views.show(recentSection, !files.isEmpty());
        recent.getChildren().setAll(files.stream().limit(5).map(this::row).toList());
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
        Surface picture = new Surface();
        picture.setMinSize(CARD_WIDTH, CARD_HEIGHT);
        Label format = new Label(sample.format());
        format.getStyleClass().add("hint");
        VBox content = new VBox(2, picture, new Label(sample.title()), format);
        content.setAlignment(Pos.CENTER);
        Button card = Views.button("", () -> opening.open(sample), "sample");
        card.setId("sample-" + Choices.name(sample));
        card.setGraphic(content);
        card.setAccessibleText("Open the sample " + sample.title());
        services.background()
                .start(
                        progress -> sample.open(services.folders(), progress)
                                .document()
                                .sheet(),
                        sheet -> play(picture, sheet, sample),
                        e -> services.status().accept(e.getMessage()));
        return card;
    }

    private static void play(Surface picture, Sheet sheet, Sample sample) {
        Playback playback = new Playback(sheet.clipNamed(sample.showClip()).orElseThrow());
        Rect art = playback.cycle().stream()
                .map(step -> sheet.pose(step).visibleBounds(1))
                .reduce(Rect.EMPTY, Rect::union);
        Camera camera = Camera.fitting(art, new Rect(0, 0, (int) CARD_WIDTH, (int) CARD_HEIGHT - 8));
        Thumbnails thumbnails = new Thumbnails(256);
        ObjectProperty<Step> showing =
                new SimpleObjectProperty<>(playback.cycle().get(0));

        picture.setPainter(graphics -> thumbnails.draw(
                graphics, sheet.pose(showing.get()), camera.originX(), camera.originY(), camera.zoom()));
        picture.animate(ms -> {
            showing.set(playback.stepAt((double) ms).orElseThrow());
            return showing.get();
        });
    }
}

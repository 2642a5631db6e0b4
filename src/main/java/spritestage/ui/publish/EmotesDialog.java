package spritestage.ui.publish;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.EmoteSheet;
import spritestage.avatar.EmoteSheets;
import spritestage.avatar.Geometry;
import spritestage.avatar.Lexicon;
import spritestage.document.edit.AvatarEdit;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.sheet.Emote;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;

/** Shows the avatar's nine emotes talking, and chooses the sheets of one. */
final class EmotesDialog {
    private static final String USUAL = "(the sheet's own, if it has one)";

    private static final double SIDE = 96;

    private final Services services;
    private final AvatarDraft draft;
    private final Thumbnails thumbnails = new Thumbnails(Lexicon.MAX_IMAGE_SIDE);
    private final Map<Emote, Button> tiles = new EnumMap<>(Emote.class);
    private Emote chosen = Emote.HAPPY;
    private Runnable close = () -> {};
    private boolean showing;
    private boolean open;

    @FXML
    private Pane faces;

    @FXML
    private Label heading;

    @FXML
    private ComboBox<String> still;

    @FXML
    private ComboBox<String> talking;

    @FXML
    private Label failure;

    EmotesDialog(Services services, AvatarDraft draft) {
        this.services = services;
        this.draft = draft;
    }

    void show() {
        Region card = services.load("emotes", this);
        Arrays.stream(Emote.values()).map(this::tile).forEach(faces.getChildren()::add);
        bind(still, false);
        bind(talking, true);
        draft.apply(new AvatarEdit.SetAvatarEmotes(true));
        Runnable present = this::present;
        draft.onChange(present);
        Runnable hide = services.modals().show(card, this::done);
        close = () -> {
            draft.forget(present);
            hide.run();
        };
    }

    /** With no emote to publish, the switch goes off again. */
    @FXML
    void done() {
        close.run();
        if (draft.composed()
                .filter(made -> made.emotes().isEmpty() && !draft.isComposing())
                .isPresent()) {
            draft.apply(new AvatarEdit.SetAvatarEmotes(false));
        }
    }

    private Button tile(Emote emote) {
        Surface surface = new Surface();
        surface.setMinSize(SIDE, SIDE);
        surface.setPainter(graphics -> draft.composed().ifPresent(made -> paint(graphics, made, emote)));
        surface.animate(ms -> {
            open = ms / Emote.TALK_MS % 2 == 1;
            return List.of(open, draft.composed().map(System::identityHashCode));
        });
        Button tile = Views.button(
                StringUtils.capitalize(Choices.name(emote)),
                () -> {
                    chosen = emote;
                    present();
                },
                "card-button");
        tile.setId("face-" + Choices.name(emote));
        tile.setGraphic(surface);
        tile.setContentDisplay(ContentDisplay.TOP);
        tiles.put(emote, tile);
        return tile;
    }

    /** One that is missing shows the avatar as it is, faintly. */
    private void paint(GraphicsContext graphics, ComposedAvatar made, Emote emote) {
        EmoteSheet own = made.emotes().get(new Emote.Face(emote, false));
        EmoteSheet talk = made.emotes().get(new Emote.Face(emote, true));
        EmoteSheet sheet = open && talk != null ? talk : own;
        Geometry geometry = sheet == null ? made.avatar().geometry() : Geometry.STANDARD;
        graphics.setGlobalAlpha(own == null && talk == null ? 0.25 : 1);
        thumbnails.draw(
                graphics,
                sheet == null ? made.avatar().image() : sheet.image(),
                geometry.cell(Math.min(1, geometry.columns() - 1), 0),
                0,
                0,
                Thumbnails.zoomToFit(geometry.frameWidth(), geometry.frameHeight(), SIDE, SIDE));
    }

    private void bind(ComboBox<String> list, boolean talks) {
        list.getItems()
                .setAll(Stream.of(List.of(USUAL), EmoteSheets.actionsOf(draft.sheet()))
                        .flatMap(List::stream)
                        .toList());
        list.valueProperty().addListener((property, was, now) -> {
            if (!showing) {
                Platform.runLater(() -> choose(new Emote.Face(chosen, talks).name(), now));
            }
        });
    }

    private void choose(String face, String choice) {
        draft.apply(new AvatarEdit.SetEmote(face, choice.equals(USUAL) ? null : choice, null));
    }

    @FXML
    void chooseStill() {
        chooseFile(false);
    }

    @FXML
    void chooseTalking() {
        chooseFile(true);
    }

    private void chooseFile(boolean talks) {
        String face = new Emote.Face(chosen, talks).name();
        services.picker()
                .file("Choose the Sheet for " + face)
                .ifPresent(file -> draft.apply(new AvatarEdit.SetEmote(face, null, file)));
    }

    private void present() {
        showing = true;
        tiles.forEach(
                (emote, tile) -> tile.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), emote == chosen));
        heading.setText(Choices.name(chosen).toUpperCase(Locale.ROOT));
        still.setValue(text(false));
        talking.setValue(text(true));
        Views.say(failure, draft.failure());
        showing = false;
    }

    private String text(boolean talks) {
        EmoteSettings.Source source = draft.settings().emotes().sources().get(new Emote.Face(chosen, talks));
        return source instanceof EmoteSettings.InFile file
                ? FileNames.name(file.path())
                : source instanceof EmoteSettings.Clips clips ? clips.name() : USUAL;
    }
}

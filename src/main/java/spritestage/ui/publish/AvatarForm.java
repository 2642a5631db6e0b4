package spritestage.ui.publish;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.Lexicon;
import spritestage.avatar.StillMotion;
import spritestage.avatar.Usage;
import spritestage.document.edit.AvatarEdit;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.sheet.Emote;
import spritestage.ui.account.AvatarPreview;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** The new avatar walking, with its name and what was guessed. Its other settings are under a fold. */
final class AvatarForm {
    private static final int AUTOMATIC = 0;
    private static final List<Integer> SCALES = List.of(AUTOMATIC, 1, 2, 3, 4);

    private final AvatarDraft draft;
    private final Region view;
    private final AvatarPreview avatarPreview;
    private final Choice<AvatarSettings.Layout> layoutChoice;
    private final Choice<Integer> scaleChoice;
    private final Choice<StillMotion> motionChoice;
    private final Field nameField;
    private final Field speedField;
    private final Field sourceField;

    @FXML
    private Surface walking;

    @FXML
    private Region waiting;

    @FXML
    private Region motionRow;

    @FXML
    private SegmentedButton motion;

    @FXML
    private ToggleButton fold;

    @FXML
    private FontIcon foldIcon;

    @FXML
    private Region folded;

    @FXML
    private Hyperlink reread;

    @FXML
    private CheckBox withEmotes;

    @FXML
    private Hyperlink chooseEmotes;

    @FXML
    private Label facts;

    @FXML
    private SegmentedButton layout;

    @FXML
    private SegmentedButton scale;

    @FXML
    private TextField avatarName;

    @FXML
    private TextField avatarSpeed;

    @FXML
    private TextField avatarSource;

    @FXML
    private Label nameComplaint;

    @FXML
    private Label speedComplaint;

    @FXML
    private Label sourceComplaint;

    @FXML
    private GridPane meters;

    @FXML
    private Label failure;

    @FXML
    private Label warnings;

    @FXML
    private Label leftOut;

    AvatarForm(Services services, AvatarDraft draft, Runnable readAgain) {
        this.draft = draft;
        this.view = services.load("avatar-form", this);
        this.avatarPreview = new AvatarPreview(walking);
        this.layoutChoice = new Choice<>(
                layout,
                List.of(AvatarSettings.Layout.values()),
                one -> one == AvatarSettings.Layout.STANDARD ? "Standard" : "Native",
                one -> draft.apply(new AvatarEdit.SetAvatarLayout(one)));
        this.scaleChoice = new Choice<>(
                scale,
                SCALES,
                one -> one == AUTOMATIC ? "Fit" : one + "×",
                one -> draft.apply(new AvatarEdit.SetAvatarScale(one == AUTOMATIC ? null : one)));
        this.motionChoice = new Choice<>(
                motion,
                List.of(StillMotion.values()),
                one -> switch (one) {
                    case WADDLE -> "Waddle";
                    case BOB -> "Bob";
                    case NONE -> "None";
                },
                one -> draft.apply(new AvatarEdit.SetAvatarMotion(one)));
        this.nameField = new Field(avatarName, nameComplaint, text -> draft.apply(new AvatarEdit.SetAvatarName(text)));
        this.sourceField =
                new Field(avatarSource, sourceComplaint, text -> draft.apply(new AvatarEdit.SetAvatarSource(text)));
        this.speedField = new Field(
                avatarSpeed,
                speedComplaint,
                text -> draft.apply(new AvatarEdit.SetAvatarSpeed(
                        text.isBlank()
                                ? null
                                : Field.wholeNumber(text, "The speed", Lexicon.MIN_SPEED, Lexicon.MAX_SPEED))));
        avatarName.textProperty().addListener((property, was, now) -> showMeters());
        withEmotes.setOnAction(event -> draft.apply(new AvatarEdit.SetAvatarEmotes(withEmotes.isSelected())));
        chooseEmotes.setOnAction(event -> new EmotesDialog(services, draft).show());
        reread.setOnAction(event -> readAgain.run());
        Views.show(reread, draft.isFromOneImage());
        fold.setSelected(draft.settings().layout() != AvatarSettings.Layout.STANDARD
                || !draft.settings().cells().isEmpty());
        fold.selectedProperty().addListener((property, was, now) -> present());
        draft.onChange(this::present);
    }

    ReadOnlyBooleanProperty unfolded() {
        return fold.selectedProperty();
    }

    Region view() {
        return view;
    }

    /** True while a field holds a value that was refused, or the sheet cannot be composed with these settings. */
    BooleanBinding hasComplaint() {
        return nameComplaint
                .visibleProperty()
                .or(speedComplaint.visibleProperty())
                .or(sourceComplaint.visibleProperty())
                .or(failure.visibleProperty());
    }

    private void present() {
        AvatarSettings settings = draft.settings();
        Optional<ComposedAvatar> composed = draft.composed();
        layoutChoice.show(settings.layout());
        scaleChoice.show(requireNonNullElse(settings.scale(), AUTOMATIC));
        nameField.show(requireNonNullElse(settings.name(), ""));
        speedField.show(Objects.toString(settings.speedMs(), ""));
        sourceField.show(requireNonNullElse(settings.source(), ""));
        motionChoice.show(settings.motion());
        withEmotes.setSelected(settings.emotes().included());
        long emotes = composed.stream()
                .flatMap(made -> made.emotes().keySet().stream())
                .map(Emote.Face::emote)
                .distinct()
                .count();
        withEmotes.setText(emotes == 0 ? "Publish them too" : "Publish " + Text.count(emotes, "emote"));
        avatarName.setPromptText(composed.map(ComposedAvatar::firstName).orElse("optional"));
        avatarPreview.show(composed.map(ComposedAvatar::avatar).orElse(null));
        waiting.setVisible(draft.isComposing() && composed.isEmpty());
        facts.setText(composed.map(made -> made.avatar().describe()).orElse(""));
        Views.show(folded, fold.isSelected());
        foldIcon.setIconCode(fold.isSelected() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
        Views.say(failure, draft.isAwaitingArt() ? "" : draft.failure());
        showWarnings(composed.map(ComposedAvatar::warnings).orElse(List.of()));
        Views.say(
                leftOut,
                composed.filter(made -> fold.isSelected())
                        .map(made -> "An avatar cannot hold: " + String.join("; ", made.leftOut()) + ".")
                        .orElse(""));
        showMeters();
    }

    /** The row of movements says by itself that one was added. */
    private void showWarnings(List<Message> all) {
        List<Message> said = all.stream()
                .filter(warning -> warning.remedy() != Remedy.KEEP_STILL)
                .toList();
        Views.show(motionRow, said.size() < all.size() || draft.settings().motion() == StillMotion.NONE);
        Views.say(warnings, String.join("\n\n", Message.texts(said)));
    }

    private void showMeters() {
        List<Usage> usages = new ArrayList<>(Usage.ofName(avatarName.getText().strip()));
        draft.composed()
                .ifPresent(made -> usages.addAll(
                        Usage.ofImage(made.avatar().geometry(), made.blob().size())));
        Meters.show(meters, usages.stream().filter(Usage::isNear).toList());
    }
}

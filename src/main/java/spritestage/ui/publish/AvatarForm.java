package spritestage.ui.publish;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.Lexicon;
import spritestage.avatar.Usage;
import spritestage.document.edit.AvatarEdit;
import spritestage.message.Message;
import spritestage.ui.account.AvatarPreview;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** The new avatar walking, its settings, how near it is to each limit, and what it leaves out. */
final class AvatarForm {
    private static final int AUTOMATIC = 0;
    private static final List<Integer> SCALES = List.of(AUTOMATIC, 1, 2, 3, 4);

    private final AvatarDraft draft;
    private final Region view;
    private final AvatarPreview avatarPreview;
    private final Choice<AvatarSettings.Layout> layoutChoice;
    private final Choice<Integer> scaleChoice;
    private final Field nameField;
    private final Field speedField;
    private final Field sourceField;

    @FXML
    private Surface walking;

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

    AvatarForm(Services services, AvatarDraft draft) {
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
        draft.onChange(this::present);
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
        avatarPreview.show(composed.map(ComposedAvatar::avatar).orElse(null));
        facts.setText(
                draft.isAwaitingArt()
                        ? "Waiting for the new art…"
                        : composed.map(made -> made.avatar().describe()).orElse(""));
        Views.say(failure, draft.isAwaitingArt() ? "" : draft.failure());
        Views.say(
                warnings,
                composed.map(made -> String.join("\n", Message.texts(made.warnings())))
                        .orElse(""));
        Views.say(
                leftOut,
                composed.map(made -> "The record cannot hold: " + String.join("; ", made.leftOut()) + ".")
                        .orElse(""));
        showMeters();
    }

    private void showMeters() {
        List<Usage> usages = new ArrayList<>(Usage.ofName(avatarName.getText().strip()));
        draft.composed()
                .ifPresent(made -> usages.addAll(
                        Usage.ofImage(made.avatar().geometry(), made.blob().size())));
        Meters.show(meters, usages);
    }
}

package spritestage.ui.publish;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.Opened;
import spritestage.avatar.Avatar;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.Bake;
import spritestage.avatar.Geometry;
import spritestage.avatar.Lexicon;
import spritestage.document.Edit;
import spritestage.io.Text;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Choice;
import spritestage.ui.support.Field;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** The new avatar: its settings, which are edits of the document, and its bake, walking. */
final class AvatarForm {
    private final Services services;
    private final EditorModel model;
    private final Region view;
    private final Walkers walkers;
    private final Choice<AvatarSettings.Layout> layoutChoice;
    private final Field nameField;
    private final Field speedField;
    private final ObjectProperty<@Nullable Bake> bake = new SimpleObjectProperty<>();

    @FXML
    private Surface walking;

    @FXML
    private Label facts;

    @FXML
    private SegmentedButton layout;

    @FXML
    private TextField avatarName;

    @FXML
    private TextField avatarSpeed;

    @FXML
    private Label nameComplaint;

    @FXML
    private Label speedComplaint;

    @FXML
    private Label failure;

    @FXML
    private Label warnings;

    @FXML
    private Label leftOut;

    AvatarForm(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        this.view = services.load("avatar-form", this);
        this.walkers = new Walkers(walking);
        this.layoutChoice = new Choice<>(
                layout,
                List.of(AvatarSettings.Layout.values()),
                one -> one == AvatarSettings.Layout.STANDARD ? "Standard" : "Native",
                one -> change(old -> new AvatarSettings(one, old.name(), old.speedMs())));
        this.nameField = new Field(avatarName, nameComplaint, text -> {
            Lexicon.checkName(text.strip());
            change(old -> new AvatarSettings(old.layout(), text.isBlank() ? null : text.strip(), old.speedMs()));
        });
        this.speedField = new Field(avatarSpeed, speedComplaint, text -> {
            Integer ms =
                    text.isBlank() ? null : Field.wholeNumber(text, "The speed", Lexicon.MIN_SPEED, Lexicon.MAX_SPEED);
            change(old -> new AvatarSettings(old.layout(), old.name(), ms));
        });
        Stream.of(failure, warnings, leftOut).forEach(label -> Views.say(label, ""));
        refresh();
    }

    Region view() {
        return view;
    }

    /** Null while it is being made, and when it cannot be. */
    ReadOnlyObjectProperty<@Nullable Bake> bake() {
        return bake;
    }

    /** True while the sheet cannot be baked with these settings. */
    ReadOnlyBooleanProperty failed() {
        return failure.visibleProperty();
    }

    /** True while a field holds a value that was refused. */
    BooleanBinding hasComplaint() {
        return nameComplaint.visibleProperty().or(speedComplaint.visibleProperty());
    }

    private void change(UnaryOperator<AvatarSettings> change) {
        model.apply(
                new Edit("Change Avatar Settings", document -> document.withAvatar(change.apply(document.avatar()))));
        refresh();
    }

    private void refresh() {
        Opened opened = model.opened();
        AvatarSettings settings = opened.document().avatar();
        layoutChoice.show(settings.layout());
        nameField.show(requireNonNullElse(settings.name(), ""));
        speedField.show(Objects.toString(settings.speedMs(), ""));
        bake.set(null);
        BooleanSupplier current = () -> settings.equals(model.document().avatar());
        services.background()
                .start(
                        progress -> Bake.of(opened.whole().sheet(), settings),
                        made -> {
                            if (current.getAsBoolean()) {
                                present(made, "");
                            }
                        },
                        e -> {
                            if (current.getAsBoolean()) {
                                present(null, e.getMessage());
                            }
                        },
                        () -> {});
    }

    private void present(@Nullable Bake made, String error) {
        walkers.show(made == null ? null : made.avatar());
        facts.setText(made == null ? "" : describe(made.avatar()));
        Views.say(failure, error);
        Views.say(warnings, made == null ? "" : String.join("\n", made.warnings()));
        Views.say(leftOut, made == null ? "" : "The record cannot hold: " + String.join("; ", made.leftOut()) + ".");
        bake.set(made);
    }

    static String describe(Avatar avatar) {
        Geometry geometry = avatar.geometry();
        return (avatar.name() == null ? "" : Text.quote(avatar.name()) + " · ")
                + Text.size(geometry.columns(), geometry.rows()) + " cells of "
                + Text.size(geometry.frameWidth(), geometry.frameHeight()) + " · " + avatar.speedMs() + " ms a step";
    }
}

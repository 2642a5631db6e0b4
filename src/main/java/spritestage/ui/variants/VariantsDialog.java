package spritestage.ui.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.PictureSwaps;
import spritestage.document.Document;
import spritestage.document.edit.VariantEdit;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.setting.Colour;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.ui.control.Field;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.paint.Theme;
import spritestage.ui.services.Services;
import spritestage.variant.ColourSwaps;
import spritestage.variant.Ramp;
import spritestage.variant.Ramps;
import spritestage.variant.Variant;

/** Makes and changes a document's colour variants. Each change is an edit of the document. */
public final class VariantsDialog {
    private final Services services;
    private final EditorModel model;
    private final Region card;
    private final ClipPicture large = new ClipPicture(280, 240);
    private final VariantCards previews;
    private final Field nameField;
    private final Field hexField;
    private final Document atFirst;
    private Ramps found = new Ramps(List.of(), 0);
    private @Nullable Swatches swatches;
    private Runnable close = () -> {};
    private int position;
    private int colour;
    private boolean showing;

    @FXML
    private ScrollPane strip;

    @FXML
    private HBox cards;

    @FXML
    private StackPane well;

    @FXML
    private FlowPane ramps;

    @FXML
    private VBox controls;

    @FXML
    private TextField name;

    @FXML
    private HBox swap;

    @FXML
    private ColorPicker picker;

    @FXML
    private TextField hex;

    @FXML
    private CheckBox wholeRamp;

    @FXML
    private Slider hue;

    @FXML
    private Label degrees;

    @FXML
    private Label complaint;

    @FXML
    private Label note;

    @FXML
    private Button undo;

    public VariantsDialog(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        atFirst = model.document();
        card = services.load("variants", this);
        previews = new VariantCards(services.background(), cards, large, chosen -> {
            position = chosen;
            refresh();
        });
        nameField = new Field(
                name,
                complaint,
                text -> variant()
                        .ifPresent(variant -> model.apply(new VariantEdit.RenameVariant(variant.name(), text))));
        hexField = new Field(hex, complaint, text -> swapTo(new Colour().require("The colour", text)));
    }

    public void show() {
        well.getChildren().add(large.view());
        large.view().setId("variant-picture");
        large.view().setOnMouseClicked(event -> choose(large.colourAt(original(), event.getX(), event.getY())));
        picker.setOnAction(event -> {
            if (!showing) {
                swapTo(Theme.rgb(picker.getValue()));
            }
        });
        wholeRamp.setOnAction(event -> refresh());
        hue.valueProperty().addListener((property, was, now) -> turnHue());
        hue.valueChangingProperty().addListener((property, was, now) -> turnHue());
        Runnable hide = services.modals().show(card, this::dismiss);
        Runnable stopFollowing = model.open().onChange(change -> {
            if (change instanceof OpenDocument.ArtChanged) {
                findRamps();
            }
            refresh();
        });
        close = () -> {
            stopFollowing.run();
            hide.run();
        };
        findRamps();
        refresh();
    }

    @FXML
    void dismiss() {
        close.run();
    }

    @FXML
    void undo() {
        model.open().undo();
    }

    @FXML
    void add() {
        Set<String> taken =
                model.document().variants().stream().map(Variant::name).collect(Collectors.toSet());
        position = taken.size();
        attempt(() -> model.apply(new VariantEdit.AddVariant(Names.unique("variant", taken), null, null)));
        Platform.runLater(() -> {
            strip.layout();
            strip.setHvalue(strip.getHmax());
        });
    }

    @FXML
    void remove() {
        variant().ifPresent(variant -> model.apply(new VariantEdit.RemoveVariant(variant.name())));
    }

    @FXML
    void reset() {
        variant().ifPresent(variant -> setSwaps(variant, variant.swaps().without(ramp().colours())));
    }

    @FXML
    void fromPicture() {
        Document document = model.document();
        Variant variant = variant().orElseThrow();
        services.picker()
                .file("Choose the Same Art in Other Colours")
                .ifPresent(file -> services.background()
                        .run(
                                "Comparing colours",
                                progress -> PictureSwaps.read(document, file, progress),
                                search -> {
                                    attempt(() ->
                                            model.apply(new VariantEdit.SetVariant(variant.name(), search.swaps(), 0)));
                                    note.setText("Took "
                                            + Text.count(
                                                    search.swaps().colours().size(), "swap") + " from "
                                            + FileNames.name(file) + "."
                                            + (search.explained() < 1
                                                    ? " It differs in more than colour, so only "
                                                            + (int) (100 * search.explained())
                                                            + "% of the pixels come out as they are there."
                                                    : ""));
                                },
                                services.failure("No swaps were taken")));
    }

    private void findRamps() {
        Sheet sheet = model.sheet();
        services.background()
                .start(
                        progress -> Ramps.of(sheet),
                        sorted -> {
                            found = sorted;
                            swatches = new Swatches(ramps, sorted, this::choose);
                            refresh();
                        },
                        e -> note.setText(e.getMessage()));
    }

    /** The art itself never changes, so a click on it starts a variant. */
    private void choose(int clicked) {
        if (clicked != 0) {
            colour = clicked | 0xff000000;
            if (variant().isEmpty()) {
                add();
            }
            refresh();
            picker.show();
        }
    }

    private void swapTo(int target) {
        variant().ifPresent(variant -> setSwaps(variant, variant.swaps().with(ramp().movedTo(colour, target))));
    }

    private void setSwaps(Variant variant, ColourSwaps swaps) {
        attempt(() -> model.apply(new VariantEdit.SetVariant(variant.name(), swaps, null)));
    }

    /** A drag shows as it goes, and is one edit when it ends. */
    private void turnHue() {
        int turn = (int) Math.round(hue.getValue());
        if (!showing) {
            variant()
                    .filter(variant -> !hue.isValueChanging() && variant.hue() != turn)
                    .ifPresentOrElse(
                            variant -> model.apply(new VariantEdit.SetVariant(variant.name(), null, turn)),
                            this::refresh);
        }
    }

    private void attempt(Runnable edit) {
        try {
            edit.run();
        } catch (UserException e) {
            note.setText(e.getMessage());
        }
    }

    private Ramp ramp() {
        return wholeRamp.isSelected() ? found.having(colour) : new Ramp(List.of(colour));
    }

    private Optional<Variant> variant() {
        List<Variant> variants = model.document().variants();
        return position >= 0 && position < variants.size() ? Optional.of(variants.get(position)) : Optional.empty();
    }

    private ClipPicture.Shown original() {
        return ClipPicture.Shown.of(model.sheet(), model.selected().clip().orElse(null));
    }

    private void refresh() {
        List<Variant> variants = new ArrayList<>(model.document().variants());
        position = Math.min(position, variants.size() - 1);
        Variant saved = variant().orElse(new Variant("", ColourSwaps.NONE, 0));
        Variant shown = hue.isValueChanging()
                ? new Variant(saved.name(), saved.swaps(), (int) Math.round(hue.getValue()))
                : saved;
        if (position >= 0) {
            variants.set(position, shown);
        }
        previews.show(original(), variants, position);
        Optional.ofNullable(swatches)
                .ifPresent(all -> all.show(shown::of, position < 0 ? List.of() : ramp().colours()));
        controls.setDisable(position < 0);
        swap.setDisable(colour == 0);
        undo.setDisable(model.document().variants().equals(atFirst.variants())
                || model.open().undoName().isEmpty());
        nameField.show(shown.name());
        hexField.show(colour == 0 ? "" : Argb.hex(shown.of(colour)));
        degrees.setText(shown.hue() + "°");
        note.setText("");
        showing = true;
        picker.setValue(Theme.colour(shown.of(colour)));
        if (!hue.isValueChanging()) {
            hue.setValue(Math.IEEEremainder(shown.hue(), 360));
        }
        showing = false;
    }
}

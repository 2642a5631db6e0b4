package spritestage.ui.sources;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Backdrop;
import spritestage.pixelate.Findings;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;

/** Shows a picture beside the pixel art that it becomes, with a control for each guess. */
public final class PictureDialog {
    private static final int LONGEST_SHOWN = 2048;

    private final Services services;
    private final Pixels picture;
    private final Consumer<Recipe> chosen;
    private final BiFunction<Recipe, Progress, Pixelation> cleaning;
    private Runnable asSheet = () -> {};
    private final Region card;
    private final Choice<Backdrop> backdropChoice;
    private final Map<TextField, String> complaints = new LinkedHashMap<>();
    private final Thumbnails thumbnails = new Thumbnails(LONGEST_SHOWN);
    private final Magnifier beforeView;
    private final Magnifier afterView;
    private Recipe recipe;
    private Pixels art = Pixels.EMPTY;
    private Background.@Nullable Job job;
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private Surface before;

    @FXML
    private Surface after;

    @FXML
    private ProgressIndicator working;

    @FXML
    private Label summary;

    @FXML
    private SegmentedButton backdrop;

    @FXML
    private TextField tolerance;

    @FXML
    private TextField pixelSize;

    @FXML
    private TextField colours;

    @FXML
    private TextField fit;

    @FXML
    private Label fieldComplaint;

    @FXML
    private Label complaint;

    @FXML
    private Button accept;

    @FXML
    private Button sheet;

    PictureDialog(
            Services services, Path file, Pixels picture, Recipe given, Consumer<Recipe> chosen, Runnable asSheet) {
        this(
                services,
                "Turn " + FileNames.name(file) + " into pixel art",
                picture,
                given,
                (recipe, progress) -> Pixelation.of(picture, recipe, progress),
                chosen);
        this.asSheet = asSheet;
        Views.show(sheet, true);
        accept.setText("Import");
    }

    /** For a picture that is known to be one subject, and that has its own way of being cleaned. */
    public PictureDialog(
            Services services,
            String heading,
            Pixels picture,
            Recipe given,
            BiFunction<Recipe, Progress, Pixelation> cleaning,
            Consumer<Recipe> chosen) {
        this.services = services;
        this.picture = picture;
        this.recipe = given;
        this.chosen = chosen;
        this.cleaning = cleaning;
        this.card = services.load("picture-dialog", this);
        title.setText(heading);
        Views.show(sheet, false);
        this.beforeView = new Magnifier(before);
        this.afterView = new Magnifier(after);
        this.backdropChoice = new Choice<>(
                backdrop,
                List.of(Backdrop.AUTO, Backdrop.NONE),
                one -> one.automatic() ? "Remove" : "Keep",
                one -> use(recipe.withBackdrop(one)));
    }

    /** For art whose canvas is settled already. */
    public void fixCanvas() {
        fit.setDisable(true);
    }

    public void show() {
        bind(
                tolerance,
                recipe.tolerance(),
                text -> recipe.withTolerance(whole(text, "The tolerance", 0, Recipe.MAX_TOLERANCE)));
        bind(pixelSize, recipe.pixelSize(), text -> recipe.withPixelSize(text.isBlank() ? null : Field.number(text)));
        bind(
                colours,
                recipe.colours(),
                text -> recipe.withColours(whole(text, "The number of colours", 1, Recipe.MAX_COLOURS)));
        bind(fit, recipe.cell(), text -> recipe.withCell(whole(text, "The square's side", 1, Recipe.MAX_CELL)));
        Views.say(fieldComplaint, "");
        beforeView.setImage(picture.bounds());
        before.setPainter(graphics -> paint(graphics, picture, beforeView));
        after.setPainter(graphics -> paint(graphics, art, afterView));
        before.setOnMouseClicked(this::pickBackdrop);
        close = services.modals().show(card, this::cancel);
        use(recipe);
    }

    @FXML
    void cancel() {
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
        close.run();
    }

    @FXML
    void accept() {
        if (!fieldComplaint.isVisible()) {
            cancel();
            chosen.accept(recipe);
        }
    }

    @FXML
    void cutAsSheet() {
        cancel();
        asSheet.run();
    }

    /** The result follows each key, so that nothing is imported unseen. */
    private void bind(TextField input, @Nullable Number value, Function<String, Recipe> change) {
        input.setText(value == null ? "" : Text.number(value.doubleValue()));
        input.textProperty().addListener((property, was, text) -> {
            try {
                use(change.apply(text));
                complaints.remove(input);
            } catch (UserException | IllegalArgumentException e) {
                complaints.put(input, String.valueOf(e.getMessage()));
            }
            Views.say(fieldComplaint, String.join(" ", complaints.values()));
        });
    }

    private static @Nullable Integer whole(String text, String what, int least, int most) {
        return text.isBlank() ? null : Field.wholeNumber(text, what, least, most);
    }

    private void pickBackdrop(MouseEvent event) {
        Point place = beforeView.toImage(event.getX(), event.getY());
        int colour = picture.at((int) Math.floor(place.x()), (int) Math.floor(place.y()));
        if (event.isStillSincePress() && colour != 0) {
            use(recipe.withBackdrop(Backdrop.of(colour)));
        }
    }

    private void use(Recipe next) {
        recipe = next;
        backdropChoice.show(next.backdrop().equals(Backdrop.NONE) ? Backdrop.NONE : Backdrop.AUTO);
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
        working.setVisible(true);
        job = services.background()
                .start(
                        progress -> cleaning.apply(next, progress),
                        made -> finish(next, made, String.join(" ", Message.texts(made.warnings()))),
                        e -> finish(next, null, e.getMessage()));
    }

    private void finish(Recipe used, @Nullable Pixelation made, String said) {
        if (!used.equals(recipe)) {
            return;
        }
        working.setVisible(false);
        accept.setDisable(made == null);
        complaint.getStyleClass().setAll("label", made == null ? "danger" : "warning");
        complaint.setText(said);
        art = made == null ? Pixels.EMPTY : made.art();
        afterView.setImage(art.bounds());
        after.repaint();
        summary.setText("");
        if (made != null) {
            Findings found = made.findings();
            summary.setText(Text.size(art.width(), art.height()) + " pixels in " + Text.count(found.colours(), "colour")
                    + Optional.ofNullable(used.backdrop().colour())
                            .map(colour -> ", without " + Argb.hex(colour))
                            .orElse(""));
            tolerance.setPromptText("found: " + found.tolerance());
            pixelSize.setPromptText((found.gridFound() ? "found: " : "chosen: ") + Text.number(found.pixelSize()));
            colours.setPromptText("found: " + found.colours());
        }
    }

    private void paint(GraphicsContext graphics, Pixels image, Magnifier view) {
        Rect part = view.visible();
        Point at = view.corner().plus(new Point(part.x(), part.y()).times(view.zoom()));
        thumbnails.draw(graphics, image, part, at.x(), at.y(), view.zoom());
    }
}

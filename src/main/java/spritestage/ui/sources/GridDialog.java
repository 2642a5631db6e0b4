package spritestage.ui.sources;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.SourceRequest;
import spritestage.format.Importer;
import spritestage.format.grid.Detection;
import spritestage.format.grid.GridDetector;
import spritestage.format.grid.Placement;
import spritestage.format.grid.Presets;
import spritestage.format.grid.RpgMaker;
import spritestage.format.grid.Slicing;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.picture.PictureSource;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** Asks how to cut an image, starting from the detected grid, and shows the result as the numbers change. */
final class GridDialog {
    private final Services services;
    private final Subject subject;
    private final Consumer<ImportOptions> chosen;
    private final Region card;
    private final GridForm form;
    private final GridPreview preview;
    private Runnable close = () -> {};
    private Consumer<ImportOptions> chosenForAll = options -> {};
    private boolean working;
    private boolean stale;

    /** The cells that a preset replaced with its own. */
    private @Nullable Grid beforePreset;

    @FXML
    private Label title;

    @FXML
    private Label verdict;

    @FXML
    private FlowPane guesses;

    @FXML
    private Surface image;

    @FXML
    private Surface player;

    @FXML
    private Label caption;

    @FXML
    private VBox side;

    @FXML
    private Label summary;

    @FXML
    private Label complaint;

    @FXML
    private CheckBox applyToAll;

    @FXML
    private Button onePicture;

    @FXML
    private Button accept;

    /** An image, the grids that it suggests, the cut that each layout would give it, and whether it is better not cut at all. */
    record Subject(
            Path file,
            Pixels image,
            Detection detection,
            Map<GridOptions.ClipLayout, GridOptions.Cut> presetCuts,
            boolean isOnePicture) {
        static Subject read(SourceRequest source, Progress progress) {
            Pixels image = Importer.picture(source.path(), source.options(), progress);
            Detection detection = GridDetector.detect(source.path(), image, GridOptions.DEFAULT, progress);
            return new Subject(
                    source.path(),
                    image,
                    detection,
                    Stream.of(GridOptions.ClipLayout.values())
                            .collect(Collectors.toMap(
                                    layout -> layout,
                                    layout -> Presets.cut(
                                            source.path(),
                                            image,
                                            GridOptions.DEFAULT.withClips(layout),
                                            detection::best))),
                    source.options().recipe() != null
                            || (source.options().grid().equals(GridOptions.DEFAULT)
                                    && PictureSource.suits(
                                            image, detection.best().count(), progress)));
        }
    }

    private record Outcome(Slicing slicing, @Nullable Integer unusedKey) {}

    GridDialog(Services services, Subject subject, ImportOptions given, Consumer<ImportOptions> chosen) {
        this.services = services;
        this.subject = subject;
        this.chosen = chosen;
        this.card = services.load("grid-dialog", this);
        this.preview = new GridPreview(services, image, player, caption, this::pickCharacter);
        Grid grid = Placement.given(subject.image, given.grid()).orElse(subject.detection.best());
        this.form = new GridForm(
                services,
                given.grid().equals(GridOptions.DEFAULT)
                        ? given.withGrid(Presets.suggestedFor(subject.image, grid))
                        : given,
                grid,
                this::update,
                this::fitTo);
    }

    /** Offers to cut so many other images in the same way. */
    GridDialog offeringAll(int others, Consumer<ImportOptions> forAll) {
        chosenForAll = forAll;
        applyToAll.setText("Apply to all " + (others + 1) + " in its folder");
        Views.show(applyToAll, others > 0);
        return this;
    }

    /** Offers to treat the image as one picture instead. */
    GridDialog offeringPicture(Runnable asPicture) {
        onePicture.setOnAction(event -> {
            cancel();
            asPicture.run();
        });
        return this;
    }

    void show() {
        title.setText("Cut " + FileNames.name(subject.file) + "  ("
                + Text.size(subject.image.width(), subject.image.height()) + ")");
        verdict.setText(
                subject.detection.sure()
                        ? "Detected, best first:"
                        : "The grid is unclear. Check these guesses, or try islands:");
        verdict.getStyleClass().add(subject.detection.sure() ? "text-muted" : "warning");
        subject.detection
                .guesses()
                .forEach(grid ->
                        guesses.getChildren().add(Views.button(describe(grid), () -> form.useGrid(grid), "chip")));
        side.getChildren().add(0, form.view());
        // The picture shows even while the numbers do not fit it.
        preview.show(new Slicing(
                subject.image, null, List.of(subject.image.bounds()), 0, List.of(), ImportOptions.DEFAULT, List.of()));
        close = services.modals().show(card, this::cancel);
        update();
    }

    @FXML
    void cancel() {
        close.run();
    }

    @FXML
    void accept() {
        ImportOptions options = form.options();
        close.run();
        (applyToAll.isSelected() ? chosenForAll : chosen).accept(options);
    }

    /** A preset that the detected cells do not suit brings its own, and gives the old ones back when it is left. */
    private void fitTo(GridOptions.ClipLayout layout) {
        Grid detected = subject.detection.best();
        Optional<Grid> own = Placement.given(
                        subject.image,
                        GridOptions.DEFAULT.withCut(
                                subject.presetCuts.getOrDefault(layout, new GridOptions.Detected()),
                                Gap.NONE,
                                Gap.NONE))
                .filter(grid -> grid.columns() != detected.columns() || grid.rows() != detected.rows());
        Optional<Grid> before = Optional.ofNullable(beforePreset);
        beforePreset = own.isEmpty() ? null : before.or(preview::grid).orElse(detected);
        own.or(() -> before).ifPresent(form::useGrid);
    }

    private void pickCharacter(Rect place) {
        preview.grid().flatMap(grid -> RpgMaker.characterAt(grid, place)).ifPresent(form::useCharacter);
    }

    /** One cut is worked out at a time, and then again if the fields have changed meanwhile. */
    private void update() {
        stale = working;
        try {
            ImportOptions options = form.options();
            if (!working) {
                working = true;
                services.background()
                        .start(
                                progress -> slice(options, progress),
                                outcome -> whenCurrent(() -> present(outcome)),
                                e -> whenCurrent(() -> refuse(e)),
                                () -> working = false);
            }
        } catch (UserException e) {
            refuse(e);
        }
    }

    private Outcome slice(ImportOptions options, Progress progress) {
        Slicing slicing = Slicing.of(Path.of(FileNames.name(subject.file)), subject.image, options, progress);
        Grid grid = slicing.grid();
        return new Outcome(
                slicing,
                grid != null && slicing.settled().key().colour() == null
                        ? Slicing.background(subject.image, grid)
                        : null);
    }

    private void whenCurrent(Runnable action) {
        if (stale) {
            update();
        } else {
            action.run();
        }
    }

    private void present(Outcome outcome) {
        Slicing slicing = outcome.slicing;
        preview.show(slicing);
        form.offerKey(outcome.unusedKey);
        form.offerCharacters(slicing.grid() != null && RpgMaker.hasEight(slicing.grid()));
        summary.setText(Text.count(slicing.cells().size(), "frame") + " in "
                + Text.count(Math.max(1, slicing.clips().size()), "clip"));
        complaint.getStyleClass().setAll("label", "warning");
        Views.say(complaint, String.join(" ", Message.texts(slicing.warnings())));
        accept.setDisable(false);
    }

    private void refuse(UserException e) {
        complaint.getStyleClass().setAll("label", "danger");
        Views.say(complaint, e.getMessage());
        summary.setText("");
        accept.setDisable(true);
    }

    private static String describe(Grid grid) {
        return Text.size(grid.cellWidth(), grid.cellHeight())
                + (!grid.margin().equals(Gap.NONE) ? ", margin " + grid.margin() : "")
                + (!grid.spacing().equals(Gap.NONE) ? ", spacing " + grid.spacing() : "");
    }
}

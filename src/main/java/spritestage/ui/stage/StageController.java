package spritestage.ui.stage;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import spritestage.gl.GlThread;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.scene.Quality;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.SpriteSize;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.ui.canvas.CanvasNotices;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.command.Command;
import spritestage.ui.control.Sliding;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;

/** The panel of the Lit, Sorting and Crowd views. */
public final class StageController {
    private static final long READOUT_NANOS = 400_000_000;

    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private final GlCanvas canvas;
    private final StageSprite sprite;

    private final AdaptiveQuality adaptive = new AdaptiveQuality();
    private final StageGestures gestures;
    private long readOutAt;

    @FXML
    private StackPane stage;

    @FXML
    private Region hourRow;

    @FXML
    private Slider hour;

    @FXML
    private Label clock;

    @FXML
    private Region crowdRow;

    @FXML
    private Slider crowd;

    @FXML
    private Label copies;

    @FXML
    private Label advice;

    @FXML
    private Label keys;

    @FXML
    private Label readout;

    @FXML
    private Label empty;

    @FXML
    private Surface sun;

    @FXML
    private Button KEEP_VIEW;

    public StageController(Editing editing) {
        this.editing = editing;
        this.model = editing.model();
        this.view = editing.load("stage", this);
        this.canvas = new GlCanvas(editing.services().gl(), this::shown);
        CanvasNotices notices = new CanvasNotices(editing.services(), stage, canvas);
        this.sprite = new StageSprite(editing, this::arrangement, canvas::redraw, notices::showMark);

        this.gestures = new StageGestures(editing, canvas, this::arrangement);
        canvas.setId("stage-canvas");
        canvas.setAccessibleText("The stage. The arrow keys walk, Shift runs, Space jumps, and E plays a one-shot.");
        sprite.begin();
        gestures.listen();
        editing.cast().onRead(canvas::redraw);
        editing.cast().onRead(() -> advice.setText(advice(model.stage())));
        WalkKeys.attach(canvas, sprite, () -> model.stage().view().canBeWalked());
        SunDial.attach(sun, model);
        editing.player().onMove(canvas::redraw);
        editing.player().onMark(notices::showMark);
        editing.flash().onChange(canvas::redraw);
        editing.contextMenu(canvas, List.of(List.of(Command.SAVE_PICTURE, Command.ZOOM_TO_FIT)));
        canvas.latest()
                .addListener(
                        (property, was, timed) -> Optional.ofNullable(timed).ifPresent(this::readOut));
        canvas.layoutBoundsProperty().addListener((property, was, now) -> adaptive.startAgain());
        canvas.focusedProperty().addListener((property, was, now) -> showKeys());
        bindHeader();
    }

    public Region view() {
        return view;
    }

    public void focus() {
        canvas.requestFocus();
    }

    public void zoom(int direction) {
        if (direction == 0) {
            model.camera().reset();
        } else {
            model.camera().zoom(direction);
        }
    }

    /** The stage as it is now, at its best. */
    public Optional<Shot> shot() {
        return shot(Quality.BEST);
    }

    private Optional<Shot> shown() {
        Optional<Shot> shot = shot(quality());
        empty.setVisible(shot.isEmpty());
        return shot;
    }

    private Optional<Shot.Arrangement> arrangement() {
        return shot(quality()).map(Shot::arrangement);
    }

    private Quality quality() {
        return model.stage().view() == View.LIT ? adaptive.quality() : Quality.BEST;
    }

    private Optional<Shot> shot(Quality quality) {
        Rect size = canvas.deviceBounds();
        return sprite.actor()
                .filter(actor -> !size.isEmpty())
                .map(actor -> new Shot(
                        model.sheet(),
                        model.stage(),
                        actor,
                        sprite.windMs(),
                        size.width(),
                        size.height(),
                        quality,
                        canvas.density(),
                        editing.cast().surroundings().at(sprite.castMs()),
                        gestures.heldFraming()));
    }

    private void bindHeader() {
        Sliding hours = Sliders.bind(
                hour, StageSetting.TIME_OF_DAY, SettingOwner.stage(editing), place -> Math.round(place * 20) / 20.0);
        // Two digits are kept, so that the slider comes to round numbers.
        Sliding crowds = Sliders.bind(
                crowd,
                StageSetting.COUNT,
                SettingOwner.stage(editing),
                power -> BigDecimal.valueOf(Math.pow(10, power))
                        .round(new MathContext(2))
                        .doubleValue());
        model.onAnyChange(() -> {
            StageSettings settings = model.stage();
            long minutes = Math.round(settings.get(StageSetting.TIME_OF_DAY) * 60);
            Views.show(hourRow, settings.view() == View.LIT);
            Views.show(sun, settings.view() == View.LIT);
            Views.show(crowdRow, settings.view() == View.CROWD);
            hours.show(settings.get(StageSetting.TIME_OF_DAY));
            crowds.show(Math.log10(settings.get(StageSetting.COUNT)));
            clock.setText(String.format(Locale.ROOT, "%02d:%02d", minutes / 60, minutes % 60));
            copies.setText(Text.count(settings.get(StageSetting.COUNT), "sprite"));
            advice.setText(advice(settings));
            Views.show(KEEP_VIEW, model.camera().isMoved());
            showKeys();
        });
    }

    private String advice(StageSettings settings) {
        if (settings.view().canBeWalked() && SpriteSize.of(model.sheet()).towersAt(settings)) {
            return "Too large for the scenery? Raise " + StageSetting.PIXELS_PER_METRE.title() + ", under Size";
        }
        if (settings.view() == View.LIT
                && !settings.isChosen(StageSetting.NORMALS)
                && model.selected()
                        .leadPose()
                        .filter(pose -> pose.frame().art().maps().normal() != null)
                        .isPresent()) {
            return "It has a normal map. Set Normals to map to light by it";
        }
        Optional<Surroundings.Member> giant = editing.cast().surroundings().cast().stream()
                .filter(member ->
                        SpriteSize.of(member.sheet()).towersAt(MemberSetting.beside(settings, member.settings())))
                .findFirst();
        if (giant.isPresent()) {
            return "Is " + Text.oneLine(giant.get().name()) + " too large? Choose it, and raise its "
                    + StageSetting.PIXELS_PER_METRE.title();
        }
        if (settings.view() == View.LIT
                && settings.isSideView()
                && settings.get(StageSetting.GROUND).isPresent()
                && !settings.get(StageSetting.GROUND_REPEAT)) {
            return "Only Flat and Sorting show a picture behind the floor";
        }
        return switch (settings.view()) {
            case LIT ->
                settings.isSideView()
                        ? "Drag a sprite, a lamp or the sun"
                        : "Drag to orbit, or drag a sprite, a lamp or the sun";
            case SORTING ->
                settings.isSideView() ? "Drag a sprite" : "Drag anything. Drag the yellow cross to move the pivot";
            case FLAT, CROWD -> "";
        };
    }

    private void showKeys() {
        keys.setVisible(model.stage().view().canBeWalked());
        keys.setText(
                canvas.isFocused()
                        ? "Arrows or WASD walk · Shift runs · Space jumps · E or 1–9 plays once · Q stops"
                        : "Click the stage to walk");
        readout.setVisible(model.stage().view() == View.CROWD || !quality().equals(Quality.BEST));
    }

    /** While it plays, the numbers change slowly enough to be read. */
    private void readOut(GlThread.Timed timed) {
        if (model.stage().view() == View.LIT) {
            adaptive.hear(timed);
        }
        if (System.nanoTime() - readOutAt > READOUT_NANOS
                || !editing.player().playing().get()) {
            readOutAt = System.nanoTime();
            readout.setText(
                    model.stage().view() == View.CROWD
                            ? String.format(
                                    Locale.ROOT,
                                    "%.1f ms a frame · %s",
                                    timed.ms(),
                                    Text.count(timed.stats().drawCalls(), "draw call"))
                            : quality().coarseness() > 1
                                    ? "Lower resolution, to stay smooth"
                                    : "Plainer shadows, to stay smooth");
            showKeys();
        }
    }
}

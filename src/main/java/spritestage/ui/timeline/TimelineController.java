package spritestage.ui.timeline;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.message.Text;
import spritestage.sheet.AttackPhases;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Lane;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Scrolling;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Player;
import spritestage.ui.paint.Surface;

/** The timeline panel: its zoom and scrolling, the playhead, and the transport buttons. */
public final class TimelineController {
    private static final double ZOOM_STEP = 1.3;
    private static final double NARROWEST_MEAN_STEP = 44;
    private static final double WIDEST_MEAN_STEP = 120;

    private final Editing editing;
    private final EditorModel model;
    private final Player player;
    private final Track track = new Track();
    private final Region view;
    private final TimelineGestures gestures;
    /** The clip that the zoom was last fitted to. Edits to it leave the zoom alone, so nothing shifts under the mouse. */
    private @Nullable ClipId fitted;

    private Optional<AttackPhases> attack = Optional.empty();
    private int revealed = -1;

    @FXML
    private Surface surface;

    @FXML
    private ScrollBar scroll;

    @FXML
    private Region playhead;

    @FXML
    private Region dropLine;

    @FXML
    private Label clock;

    @FXML
    private Label empty;

    @FXML
    private Label phases;

    @FXML
    private SegmentedButton timeUnits;

    @FXML
    private Region rateBox;

    @FXML
    private TextField tickRate;

    @FXML
    private Label rateComplaint;

    @FXML
    private Button PLAY;

    public TimelineController(Editing editing) {
        this.editing = editing;
        this.model = editing.model();
        this.player = editing.player();
        this.view = editing.load("timeline", this);
        this.gestures = new TimelineGestures(editing, track, surface, scroll);
        TimelinePainter painter = new TimelinePainter(editing, track);
        surface.setPainter(graphics -> {
            fit();
            painter.paint(graphics, scroll.getValue(), surface.getWidth(), surface.getHeight());
            placeLines();
        });
        surface.setOnScroll(this::wheel);
        scroll.valueProperty().addListener((property, was, now) -> surface.repaint());
        gestures.dropGap().addListener((property, was, now) -> placeLines());
        Views.contextMenu(surface, event -> menu());
        addActions(editing.actions());
        editing.onPreferences(view, surface::repaint);
        player.playing()
                .addListener((property, was, playing) ->
                        PLAY.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY)));
        model.on(
                this::findLanes,
                EditorChange.Aspect.CLIPS,
                EditorChange.Aspect.PLACES,
                EditorChange.Aspect.SELECTED_CLIP);
        bindUnits();
        model.onAnyChange(this::refresh);
        player.onMove(this::followPlayhead);
    }

    public Region view() {
        return view;
    }

    public void focus() {
        surface.requestFocus();
    }

    private void addActions(Actions actions) {
        BooleanSupplier hasSteps = () -> !track.steps().isEmpty();
        actions.on(Command.PLAY, () -> {
                    if (player.playing().get()) {
                        player.pause();
                    } else {
                        player.play();
                    }
                })
                .when(hasSteps);
        actions.on(Command.FIRST_STEP, () -> player.goTo(0)).when(hasSteps);
        actions.on(Command.LAST_STEP, () -> player.goTo(-1)).when(hasSteps);
        actions.on(Command.PREVIOUS_STEP, () -> player.goTo(player.position() - 1))
                .when(hasSteps);
        actions.on(Command.NEXT_STEP, () -> player.goTo(player.position() + 1)).when(hasSteps);
        actions.on(Command.ADD_MARK, () -> MarkPrompts.add(editing)).when(hasSteps);
        actions.on(
                        Command.TIMELINE_FIT,
                        () -> zoom(0.92 * surface.getWidth() / track.totalMs() / track.pixelsPerMs(), 0))
                .when(hasSteps);
        actions.on(Command.TIMELINE_IN, () -> zoom(ZOOM_STEP, playhead.getLayoutX()))
                .when(hasSteps);
        actions.on(Command.TIMELINE_OUT, () -> zoom(1 / ZOOM_STEP, playhead.getLayoutX()))
                .when(hasSteps);
    }

    private List<MenuItem> menu() {
        String mark = model.selection().mark();
        StepId step = model.selection().lead();
        if (mark != null && step != null) {
            return List.of(
                    Views.item("Rename Mark…", () -> MarkPrompts.rename(editing, step, mark)),
                    Views.item(
                            "Delete Mark", () -> model.applyToClip(clip -> new MarkEdit.RemoveMark(clip, step, mark))));
        }
        return editing.services()
                .commands()
                .items(List.of(
                        List.of(Command.ADD_MARK, Command.LOOP_FROM_HERE, Command.FILL_IN_POINT),
                        List.of(
                                Command.CUT,
                                Command.COPY,
                                Command.PASTE,
                                Command.DUPLICATE_STEPS,
                                Command.REMOVE_STEPS),
                        List.of(Command.REVERSE_STEPS, Command.MIRROR_STEPS),
                        List.of(Command.SET_LENGTH, Command.SCALE_TIMES, Command.EVEN_TIMES)));
    }

    private void bindUnits() {
        Choice<Time.Unit> units = new Choice<>(
                timeUnits,
                List.of(Time.Unit.values()),
                unit -> unit == Time.Unit.MS ? "ms" : "ticks",
                model.modes().timeUnit::set);
        Field rate =
                new Field(tickRate, rateComplaint, text -> model.apply(new TimeEdit.SetTickRate(Field.number(text))));
        model.onAnyChange(() -> {
            units.show(model.modes().timeUnit.get());
            rate.show(model.sheet().tickRate());
            Views.show(rateBox, model.modes().timeUnit.get() == Time.Unit.TICKS);
        });
    }

    private void findLanes() {
        Clip clip = editing.player().playback().clip();
        List<Lane> lanes = Lane.all(model.sheet(), clip);
        track.setLanes(lanes);
        attack = AttackPhases.of(clip, lanes);
    }

    private void refresh() {
        followPlayhead();
        DoubleFunction<String> ticks =
                ms -> Time.Unit.TICKS.format(ms, model.sheet().tickRate());
        Views.say(
                phases,
                attack.map(parts -> "Startup " + ticks.apply(parts.startupMs()) + "  ·  Active "
                                + ticks.apply(parts.activeMs()) + "  ·  Recovery " + ticks.apply(parts.recoveryMs()))
                        .orElse(""));
        Views.say(empty, track.steps().isEmpty() ? "Drag frames here from the sheet, or double-click them there." : "");
        surface.repaint();
    }

    private void fit() {
        if (track.steps().isEmpty()) {
            fitted = null;
        } else if (!Objects.equals(model.selection().clip(), fitted) && surface.getWidth() > 100) {
            fitted = model.selection().clip();
            double meanWidth = Math.max(
                    NARROWEST_MEAN_STEP,
                    Math.min(
                            WIDEST_MEAN_STEP,
                            0.85 * surface.getWidth() / track.steps().size()));
            track.setPixelsPerMs(meanWidth * track.steps().size() / track.totalMs());
            scroll.setValue(0);
        }
        // While an edge is dragged the track must not shrink under the mouse.
        Scrolling.fit(
                scroll,
                Math.max(
                        track.x(track.steps().size()) + 4 * Track.INSET,
                        model.drag().isActive() ? scroll.getValue() + surface.getWidth() : 0),
                surface.getWidth());
    }

    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoom(Math.pow(ZOOM_STEP, Math.signum(event.getDeltaY())), event.getX());
        } else {
            Scrolling.by(scroll, -event.getDeltaX() - event.getDeltaY());
        }
    }

    /** Keeps the time under one place on the screen where it is. */
    private void zoom(double factor, double x) {
        double ms = track.msAt(scroll.getValue() + x);
        track.setPixelsPerMs(Math.min(
                40, Math.max(100.0 / Math.max(1, track.totalMs()), track.pixelsPerMs() * factor)));
        fit();
        Scrolling.by(scroll, Track.INSET + ms * track.pixelsPerMs() - x - scroll.getValue());
        surface.repaint();
    }

    private void followPlayhead() {
        boolean edited = track.setSteps(player.playback().clip().steps());
        int position = player.position();
        if (position >= 0 && (position != revealed || edited) && !surface.isPressed()) {
            fit();
            Scrolling.reveal(
                    scroll, track.x(position) - Track.INSET, track.x(position + 1) + Track.INSET, surface.getWidth());
        }
        revealed = position;
        Playback playback = player.playback();
        // While it plays, the clock moves by whole steps, since each change lays the window out.
        double time = player.playing().get() && position >= 0 ? playback.startOf(position) : player.timeMs();
        Playback showing = player.moment().playback();
        clock.setText(
                position < 0
                        ? ""
                        : !showing.equals(playback)
                                ? "Then " + Text.quote(showing.clip().name())
                                : "Step " + (position + 1) + " of "
                                        + track.steps().size() + "  ·  "
                                        + model.format(playback.inFirstRound(time))
                                                .replace(" ms", "") + " / " + model.format(playback.durationMs()));
        placeLines();
    }

    /** The lines are nodes over the canvas, so that playing repaints nothing. */
    private void placeLines() {
        int position = player.position();
        Playback playback = player.playback();
        if (position >= 0 && position < track.steps().size()) {
            boolean returning = playback.clip().loop() == LoopMode.PINGPONG
                    && playback.positionOf(playback.visitAt(player.timeMs()) + 1) < position
                    && position < track.steps().size() - 1;
            place(
                    playhead,
                    track.x(position)
                            + (returning ? 1 - player.fraction() : player.fraction())
                                    * (track.x(position + 1) - track.x(position) - 2));
        } else {
            playhead.setVisible(false);
        }
        int gap = gestures.dropGap().get();
        place(dropLine, gap < 0 || gap > track.steps().size() ? -1 : track.x(gap) - 2);
    }

    private void place(Region line, double x) {
        double onScreen = Math.rint(x - scroll.getValue());
        line.setVisible(onScreen >= 0 && onScreen < surface.getWidth() - 2);
        line.resizeRelocate(onScreen, 0, line.getPrefWidth(), surface.getHeight());
    }
}

package spritestage.ui.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;
import spritestage.document.Source;
import spritestage.document.edit.SettingEdit;
import spritestage.format.options.MapUse;
import spritestage.message.Choices;
import spritestage.message.Remedy;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.scene.stage.NormalPreview;
import spritestage.scene.stage.StageSetting;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;

/** Shows the frame's normals, and the frame under a lamp that follows the pointer, with the settings that shape them. */
public final class NormalMapDialog {
    private static final int NIGHT = 0x161a26;
    private static final double MARGIN = 24;
    private static final double BULB = 5;
    private static final int MOST_STEPS_MEASURED = 256;

    private final Editing editing;
    private final EditorModel model;
    private final Consumer<MapUse> reader;
    private final List<SettingRow> rows;
    private Runnable close = () -> {};
    private Point pointer = new Point(70, 70);
    private List<?> previewed = List.of();
    private Optional<NormalPreview> preview = Optional.empty();

    @FXML
    private Surface lit;

    @FXML
    private Surface map;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private Label about;

    @FXML
    private VBox sliders;

    @FXML
    private VBox reading;

    @FXML
    private SegmentedButton uses;

    /** {@code reader} reads the art again, with its maps taken in another way. */
    public NormalMapDialog(Editing editing, Consumer<MapUse> reader) {
        this.editing = editing;
        this.model = editing.model();
        this.reader = reader;
        this.rows = Stream.of(StageSetting.NORMAL_DEPTH, StageSetting.NORMAL_DETAIL)
                .map(setting -> new SettingRow(setting, SettingOwner.stage(editing)))
                .toList();
    }

    public void show() {
        Region card = editing.load("normal-map", this);
        rows.forEach(row -> sliders.getChildren().addAll(row.nodes()));
        Choice<StageSetting.Normals> kind = new Choice<>(
                kinds,
                List.of(StageSetting.Normals.values()),
                NormalMapDialog::title,
                chosen -> model.apply(SettingEdit.SetStage.of(StageSetting.NORMALS, chosen)));
        Choice<MapUse> use = new Choice<>(uses, List.of(MapUse.values()), NormalMapDialog::title, reader);
        lit.setPainter(graphics -> paint(
                graphics, lit, shown -> shown.lit(pointer.minus(corner(shown)).times(1 / zoom(shown)))));
        map.setPainter(graphics -> paint(graphics, map, NormalPreview::normals));
        for (Surface surface : List.of(lit, map)) {
            surface.setOnMouseMoved(event -> {
                pointer = new Point(event.getX(), event.getY());
                lit.repaint();
            });
            surface.animate(ms -> subject());
        }
        Runnable stopListening = model.onAnyChange(() -> {
            kind.show(model.stage().get(StageSetting.NORMALS));
            use.show(model.document().sources().stream()
                    .filter(Source::mayHaveMaps)
                    .map(source -> source.options().maps())
                    .findFirst()
                    .orElse(MapUse.GREEN_UP));
            rows.forEach(SettingRow::show);
            about.setText(explanation()
                    + model.document().problems().stream()
                            .filter(problem -> problem.remedy() == Remedy.SET_MAP_USE)
                            .limit(1)
                            .map(problem -> "\n\n" + problem.message())
                            .collect(Collectors.joining()));
            Views.show(reading, model.document().sources().stream().anyMatch(Source::mayHaveMaps));
        });
        Runnable hide = editing.services().modals().show(card, this::done);
        close = () -> {
            stopListening.run();
            hide.run();
        };
    }

    @FXML
    void done() {
        close.run();
    }

    private List<?> subject() {
        return List.of(editing.player().pose(), model.stage());
    }

    private void paint(GraphicsContext graphics, Surface surface, Function<NormalPreview, Pixels> picture) {
        if (!previewed.equals(subject())) {
            previewed = subject();
            preview = editing.player()
                    .pose()
                    .map(pose -> pose.mirror()
                            ? pose.frame().art().mirrored()
                            : pose.frame().art())
                    .filter(art -> !art.isBlank())
                    .map(art -> NormalPreview.of(art, model.stage()));
        }
        graphics.setFill(Theme.colour(NIGHT));
        graphics.fillRect(0, 0, surface.getWidth(), surface.getHeight());
        preview.ifPresent(shown -> {
            graphics.setImageSmoothing(zoom(shown) < 1);
            graphics.drawImage(
                    Thumbnails.toImage(picture.apply(shown)),
                    corner(shown).x(),
                    corner(shown).y(),
                    shown.colours().width() * zoom(shown),
                    shown.colours().height() * zoom(shown));
        });
        if (surface.equals(lit)) {
            graphics.setFill(Color.GOLD);
            graphics.fillOval(pointer.x() - BULB, pointer.y() - BULB, 2 * BULB, 2 * BULB);
        }
    }

    /** That of the whole clip, so that it holds still while the clip plays. */
    private Rect extent() {
        Stream<Pose> steps = editing.player().playback().clip().steps().stream()
                .limit(MOST_STEPS_MEASURED)
                .map(model.sheet()::pose);
        return Stream.concat(editing.player().pose().stream(), steps)
                .map(pose -> pose.visibleBounds(1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    private double artZoom() {
        return Thumbnails.zoomToFit(
                extent().width(), extent().height(), lit.getWidth() - 2 * MARGIN, lit.getHeight() - 2 * MARGIN);
    }

    private double zoom(NormalPreview shown) {
        return artZoom()
                * editing.player()
                        .pose()
                        .map(pose -> pose.frame().art().visible().width())
                        .orElse(1)
                / shown.colours().width();
    }

    private Point corner(NormalPreview shown) {
        Rect own = editing.player()
                .pose()
                .map(pose -> pose.visibleBounds(1))
                .orElse(shown.colours().bounds());
        return new Point(own.x(), own.y())
                .minus(Box.of(extent()).centre())
                .times(artZoom())
                .plus(new Point(lit.getWidth() / 2, lit.getHeight() / 2))
                .snapped(1);
    }

    private String explanation() {
        return switch (model.stage().get(StageSetting.NORMALS)) {
            case BENT ->
                "One smooth bend across the whole sprite, as the engine has it. Auto makes a map from the art.";
            case MAP ->
                model.sheet().hasMap(Plane.NORMAL)
                        ? "The sheet's own normal map."
                        : "The sheet has no normal map, so the bent normal is shown. Put NAME_n.png beside its picture, or draw an Aseprite layer called normal.";
            case AUTO ->
                "Made from each frame: its silhouette is rounded, and its lighter pixels stand out from its darker ones.";
        };
    }

    private static String title(Enum<?> choice) {
        return StringUtils.capitalize(Choices.name(choice).replace('-', ' '));
    }
}

package spritestage.ui.problems;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.app.stage.StageFiles;
import spritestage.document.Document;
import spritestage.document.Review;
import spritestage.document.Source;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.ProblemEdit;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.scene.stage.StageSetting;
import spritestage.sheet.FrameGroups;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.sources.SourceFlow;
import spritestage.ui.stage.CastFlow;

/** Lists what is wrong with the document. A click jumps to the place, and each row offers what can be done. */
public final class ProblemsController {
    private final EditorModel model;
    private final SourceFlow sources;
    private final Editing editing;
    private final CastFlow cast;
    private final Region view;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private List<Row> rows = List.of();
    private List<Object> proposedFor = List.of();
    private Set<String> proposed = Set.of();

    @FXML
    private ListView<Row> problems;

    @FXML
    private ToggleButton PROBLEMS;

    /** A problem, and the position of the source that reported it, or -1. With no problem it is the offer to group. */
    private record Row(@Nullable Problem problem, int source, String text) {}

    public ProblemsController(Editing editing, SourceFlow sources, CastFlow cast) {
        this.editing = editing;
        this.cast = cast;
        this.model = editing.model();
        this.sources = sources;
        this.view = editing.load("problems", this);
        problems.setCellFactory(unused -> new RowCell());
        problems.setOnMouseClicked(event -> jump());
        problems.setOnKeyReleased(event -> {
            if (event.getCode().isArrowKey()) {
                jump();
            }
        });
        editing.actions().toggle(Command.PROBLEMS, open);
        editing.actions()
                .on(Command.GROUP_BY_NAME, () -> model.apply(new ClipEdit.GroupByName()))
                .when(() -> rows.stream().anyMatch(row -> row.problem == null));
        open.addListener((property, was, now) -> Views.show(problems, now));
        Views.show(problems, false);
        editing.cast().onRead(this::refresh);
        model.onChange(change -> {
            // Neither a drag nor the camera can make or mend a problem.
            boolean edited = change.has(EditorChange.Aspect.CLIPS, EditorChange.Aspect.CAST)
                    || (change.has(EditorChange.Aspect.PLACES, EditorChange.Aspect.ART)
                            && !model.document().cast().isEmpty())
                    || (change.has(EditorChange.Aspect.STAGE)
                            && StageSetting.CAMERA.stream().noneMatch(change::has));
            if (change.has(EditorChange.Aspect.PROBLEMS)
                    || (edited && !model.drag().isActive())) {
                refresh();
            }
        });
    }

    public Region view() {
        return view;
    }

    private void refresh() {
        Document document = model.open().withStatus().document();
        List<Source> statuses = document.sources();

        Map<Problem, Integer> reporters = new HashMap<>();
        IntStream.range(0, statuses.size())
                .forEach(i -> statuses.get(i).reading().problems().forEach(problem -> reporters.put(problem, i)));
        List<Row> fresh = new ArrayList<>();
        StageFiles stage = editing.cast().files();
        List<Problem> all = Stream.of(
                        document.problems(),
                        stage.problems(document),
                        stage.lackOfMaps(document).stream().toList())
                .flatMap(List::stream)
                .toList();
        for (Problem problem : all) {
            int source = reporters.getOrDefault(problem, -1);
            // A character has no art until its bake is done, which is no problem while that runs.
            if (!(problem.isError()
                    && source >= 0
                    && model.open().isAwaitingArt()
                    && statuses.get(source).reading().format().equals(SkinReader.NAME))) {
                fresh.add(new Row(
                        problem, source, source < 0 ? problem.message() : shorten(problem, statuses.get(source))));
            }
        }
        int count = fresh.size();
        Set<String> groups = groupsIn(document.sheet());
        if (!groups.isEmpty()) {
            fresh.add(new Row(null, -1, "The frames' names suggest the clips " + Text.quoteAll(groups) + "."));
        }
        if (fresh.equals(rows) && PROBLEMS.getGraphic() != null) {
            return;
        }
        // Something new opens the list, and an empty one closes it.
        open.set(!fresh.isEmpty() && (open.get() || !Set.copyOf(rows).containsAll(fresh)));
        rows = fresh;
        problems.getItems().setAll(rows);
        problems.setPrefHeight(Math.min(3, Math.max(1, rows.size())) * 38 + 6);
        PROBLEMS.setText(count == 0 ? "No problems" : Text.count(count, "problem"));
        PROBLEMS.setGraphic(count == 0 ? new FontIcon(Feather.CHECK) : icon(rows.get(0).problem));
    }

    /** Reading every frame's name is too slow to repeat when only a time or a mark has changed. */
    private Set<String> groupsIn(Sheet sheet) {
        List<Object> basis = List.of(
                sheet.frames(),
                sheet.clips().stream()
                        .limit(2)
                        .map(clip -> List.of(clip.name(), clip.steps().size()))
                        .toList());
        if (!basis.equals(proposedFor)) {
            proposedFor = basis;
            proposed = FrameGroups.proposal(sheet).keySet();
        }
        return proposed;
    }

    /** A person knows their art by its name. Only a missing file needs its whole path. */
    private static String shorten(Problem problem, Source source) {
        return problem.remedy() == Remedy.LOCATE
                ? problem.message()
                : problem.message().replace(FileNames.folder(source.path()) + File.separator, "");
    }

    private void jump() {
        Problem.Place place = Optional.ofNullable(problems.getSelectionModel().getSelectedItem())
                .map(Row::problem)
                .map(Problem::place)
                .map(at -> at instanceof Problem.AtReview review
                        ? model.document().reviews().get(review.index()).place()
                        : at)
                .orElse(new Problem.Everywhere());
        if (place instanceof Problem.AtFrame at) {
            model.select(selection -> selection.withFrames(List.of(at.frame())));
        } else if (place instanceof Problem.AtMember at) {
            model.modes().member.set(at.name());
        } else if (place instanceof Problem.AtClip at
                && model.sheet().findClip(at.clip()).isPresent()) {
            model.select(selection -> selection.withClip(at.clip()));
        }
    }

    private List<Button> buttons(Row row) {
        Problem problem = row.problem;
        if (problem == null) {
            return List.of(Views.button("Make these clips", () -> model.apply(new ClipEdit.GroupByName())));
        }
        if (problem.place() instanceof Problem.AtLooseEdit at) {
            return List.of(
                    Views.button(
                            "Place on this frame",
                            () -> model.selected()
                                    .leadPose()
                                    .ifPresent(pose -> model.apply(new ProblemEdit.PlaceLooseEdit(
                                            at.index(), pose.frame().id())))),
                    Views.button("Discard", () -> model.apply(new ProblemEdit.DiscardLooseEdit(at.index()))));
        }
        if (problem.place() instanceof Problem.AtReview at) {
            return answers(at.index());
        }
        return switch (problem.remedy()) {
            case REPAIR -> List.of(Views.button("Repair", () -> sources.repair(row.source)));
            case RUN_PROGRAM, LOCATE_PXL -> List.of(Views.button("Run…", () -> sources.run(row.source)));
            case RELOAD -> List.of(Views.button("Use as they are", sources::reloadAll));
            case LOCATE -> List.of(Views.button("Locate…", () -> sources.locate(row.source)));
            case LOCATE_STAGE_FILE ->
                List.of(
                        Views.button("Choose Another…", () -> cast.locate(problem.place())),
                        Views.button("Remove", () -> cast.remove(problem.place())));
            case SET_MAP_USE ->
                List.of(Views.button(
                        "Maps…", () -> editing.services().commands().run(Command.NORMAL_MAP)));
            case RECUT ->
                List.of(
                        Views.button("Use the new cut", () -> sources.recut(row.source)),
                        Views.button("Grid…", () -> sources.editSettings(row.source)));
            // What is said of a source as a whole is settled by how that source is read.
            default ->
                row.source >= 0
                                && !model.document().sources().get(row.source).isProgram()
                                && problem.place() instanceof Problem.Everywhere
                        ? List.of(Views.button("Settings…", () -> sources.editSettings(row.source)))
                        : List.of();
        };
    }

    private List<Button> answers(int index) {
        List<Review> reviews = model.document().reviews();
        Runnable accept = () -> model.apply(new ProblemEdit.AcceptReview(index));
        Runnable reject = () -> model.apply(new ProblemEdit.RejectReview(index));
        if (reviews.get(index) instanceof Review.Insertion) {
            return List.of(Views.button("Add to the clip", accept), Views.button("Leave it", reject));
        }
        List<Review> guesses =
                reviews.stream().filter(Review.Guess.class::isInstance).limit(2).toList();
        List<Button> buttons = new ArrayList<>(List.of(Views.button("Right", accept), Views.button("Wrong", reject)));
        if (guesses.size() > 1 && guesses.get(0).equals(reviews.get(index))) {
            buttons.add(Views.button("All are right", () -> model.apply(new ProblemEdit.AcceptAllGuesses())));
        }
        return buttons;
    }

    private static FontIcon icon(@Nullable Problem problem) {
        FontIcon icon = new FontIcon(
                problem == null ? Feather.INFO : problem.isError() ? Feather.X_CIRCLE : Feather.ALERT_TRIANGLE);
        icon.getStyleClass().add(problem == null ? "accent" : problem.isError() ? "danger" : "warning");
        return icon;
    }

    private final class RowCell extends ListCell<Row> {
        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setPrefWidth(0);
            setGraphic(null);
            if (!blank && row != null) {
                Label text = new Label(Text.printable(row.text), icon(row.problem));
                text.setWrapText(true);
                text.setMaxSize(Double.MAX_VALUE, 36);
                text.setTooltip(Views.tooltip(row.text));
                HBox.setHgrow(text, Priority.ALWAYS);
                HBox box = new HBox(6, text);
                box.getChildren().addAll(buttons(row));
                box.setAlignment(Pos.CENTER_LEFT);
                box.prefWidthProperty().bind(widthProperty().subtract(24));
                setGraphic(box);
                setAccessibleText(row.text);
            }
        }
    }
}

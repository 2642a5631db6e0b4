package spritestage.ui.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.document.CastMember;
import spritestage.document.edit.CastEdit;
import spritestage.message.Text;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;

/** Lists the sprite and its cast. The one that is chosen has its settings shown below. */
final class CastSection {
    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private final SettingRow hits;
    private final Map<Optional<String>, ToggleButton> choices = new LinkedHashMap<>();

    @FXML
    private VBox members;

    @FXML
    private VBox options;

    @FXML
    private Label hint;

    CastSection(Editing editing) {
        this.editing = editing;
        this.model = editing.model();
        this.view = editing.load("cast", this);
        hits = new SettingRow(StageSetting.HITS, SettingOwner.stage(editing));
        options.getChildren().addAll(hits.nodes());
        model.on(
                this::refresh,
                EditorChange.Aspect.CAST,
                EditorChange.Aspect.SELECTED_MEMBER,
                EditorChange.Aspect.STAGE,
                EditorChange.Aspect.PLACES,
                EditorChange.Aspect.CLIPS,
                EditorChange.Aspect.SELECTED_CLIP,
                EditorChange.Aspect.SELECTED_STEPS);
        editing.cast().onRead(this::refresh);
    }

    Region view() {
        return view;
    }

    private void refresh() {
        List<CastMember> cast = model.document().cast();
        Optional<CastMember> selected = editing.cast().selected();
        List<Optional<String>> names = Stream.concat(
                        Stream.of(Optional.<String>empty()), cast.stream().map(member -> Optional.of(member.name())))
                .toList();
        if (!names.equals(List.copyOf(choices.keySet()))) {
            choices.clear();
            members.getChildren().setAll(names.stream().map(this::row).toList());
        }
        choices.forEach((name, button) -> {
            button.setSelected(name.equals(selected.map(CastMember::name)));
            button.setText(name.flatMap(model.document()::member)
                    .map(this::title)
                    .orElse(model.opened().name() + ", and the stage"));
        });
        hits.show();
        Views.show(members, !cast.isEmpty());
        Views.show(
                options, !cast.isEmpty() && selected.isEmpty() && model.stage().view() != View.CROWD);
        Views.say(
                hint, selected.flatMap(editing.cast()::shown).map(this::hintFor).orElse(""));
    }

    private Node row(Optional<String> name) {
        ToggleButton choice = new ToggleButton("", new FontIcon(name.isPresent() ? Feather.USER : Feather.STAR));
        choice.setMnemonicParsing(false);
        choice.getStyleClass().add("cast-member");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setPrefWidth(40);
        HBox.setHgrow(choice, Priority.ALWAYS);
        choice.setOnAction(event -> {
            model.modes().member.set(name.orElse(null));
            refresh();
        });
        choices.put(name, choice);
        HBox row = new HBox(choice);
        row.getStyleClass().add("row");
        name.ifPresent(member -> row.getChildren()
                .addAll(
                        Views.tool(
                                Feather.FOLDER,
                                "Choose another file for " + member + ", such as its project",
                                () -> new CastFlow(editing).locate(new Problem.AtMember(member))),
                        Views.tool(
                                Feather.X,
                                "Remove " + member + " from the cast",
                                () -> model.apply(new CastEdit.RemoveFromCast(member)))));
        return row;
    }

    private String title(CastMember member) {
        return Text.oneLine(member.name()
                + (editing.cast().shown(member).isEmpty()
                        ? " (not shown)"
                        : member.settings()
                                .get(MemberSetting.PIN_TO)
                                .map(point -> ", on " + point)
                                .orElse("")));
    }

    /** Why a member is hidden, or cannot be pinned or hit, which would otherwise be a puzzle. */
    private String hintFor(Surroundings.Member member) {
        String point = member.point().orElse(null);
        if (point != null) {
            return model.selected()
                            .leadPose()
                            .filter(pose -> !pose.frame().points().containsKey(point))
                            .isPresent()
                    ? "This step has no point " + Text.quote(point) + ", so it is hidden here."
                    : "";
        }
        boolean hasBoxes = member.clip().steps().stream()
                .flatMap(step -> Shape.of(member.sheet().pose(step).frame()).stream())
                .anyMatch(shape -> shape.isHurt() || shape.isHit());
        return ((hasBoxes ? "" : "Its clip has no hurt box, so nothing hits it. ")
                        + (model.sheet().pointNames().isEmpty()
                                ? "To pin it, first place a point on the sprite (" + Command.POINT_TOOL.keyText() + ")."
                                : ""))
                .strip();
    }
}

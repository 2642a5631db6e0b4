package spritestage.ui.stage;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.View;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;

/** The cast, and the settings of the stage or of the selected member, in the groups that the view on show uses. A group's controls are made when it is first needed. */
public final class StageInspector {
    private final Editing editing;
    private final VBox view = new VBox();
    private final Region cast;
    private final Page stage;
    private final Page member;
    private List<Node> sections = List.of();

    /** The controls of one owner's settings. */
    private record Page(
            SettingOwner owner,
            List<StageSetting<?>> settings,
            Map<StageSetting.Group, VBox> sections,
            List<SettingRow> rows) {
        Page(SettingOwner owner, List<StageSetting<?>> settings) {
            this(owner, settings, new EnumMap<>(StageSetting.Group.class), new ArrayList<>());
        }

        Stream<Node> sectionsIn(View view) {
            return settings.stream()
                    .map(StageSetting::group)
                    .distinct()
                    .sorted()
                    .filter(group -> group.showsIn(view)
                            && settings.stream()
                                    .anyMatch(setting -> setting.group() == group && owner.isInUse(setting)))
                    .map(group -> sections.computeIfAbsent(group, this::section));
        }

        private VBox section(StageSetting.Group group) {
            VBox section = new VBox(Views.label(group.title().toUpperCase(Locale.ROOT), "heading"));
            section.getStyleClass().add("section");
            settings.stream()
                    .filter(setting -> setting.group() == group)
                    .map(setting -> new SettingRow(setting, owner))
                    .forEach(row -> {
                        rows.add(row);
                        section.getChildren().addAll(row.nodes());
                    });
            return section;
        }
    }

    public StageInspector(Editing editing) {
        this.editing = editing;
        cast = new CastSection(editing).view();
        stage = new Page(SettingOwner.stage(editing), StageSetting.all());
        member = new Page(new SettingOwner(editing, editing.cast()::selected), MemberSetting.ALL);
        view.getChildren().add(cast);
        editing.model()
                .on(
                        this::refresh,
                        EditorChange.Aspect.STAGE,
                        EditorChange.Aspect.CAST,
                        EditorChange.Aspect.SELECTED_MEMBER);
        editing.cast().onRead(this::refresh);
    }

    public Region view() {
        return view;
    }

    private void refresh() {
        Page page = editing.cast().selected().isPresent() ? member : stage;
        List<Node> wanted = page.sectionsIn(editing.model().stage().view()).toList();
        if (!wanted.equals(sections)) {
            view.getChildren().removeAll(sections);
            view.getChildren().addAll(wanted);
            sections = wanted;
        }
        page.rows.forEach(SettingRow::show);
    }
}

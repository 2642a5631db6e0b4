package spritestage.ui.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;

/** The stage's settings, in the groups that the view on show uses. A group's controls are made when it is first needed. */
public final class StageInspector {
    private final EditorModel model;
    private final VBox view = new VBox();
    private final Map<StageSetting.Group, VBox> sections = new EnumMap<>(StageSetting.Group.class);
    private final List<SettingRow> rows = new ArrayList<>();

    public StageInspector(EditorModel model) {
        this.model = model;
        model.onChange(this::refresh);
    }

    public Region view() {
        return view;
    }

    private void refresh(EditorChange change) {
        StageSettings settings = model.stage();
        if (change.has(EditorChange.Aspect.VIEW)) {
            view.getChildren()
                    .setAll(Arrays.stream(StageSetting.Group.values())
                            .filter(group -> group.showsIn(settings.view()))
                            .map(group -> sections.computeIfAbsent(group, this::section))
                            .toList());
        }
        if (change.has(EditorChange.Aspect.STAGE)) {
            rows.forEach(row -> row.show(settings));
        }
    }

    private VBox section(StageSetting.Group group) {
        VBox section = new VBox(Views.label(group.title().toUpperCase(Locale.ROOT), "heading"));
        section.getStyleClass().add("section");
        StageSetting.all().stream()
                .filter(setting -> setting.group() == group)
                .map(setting -> new SettingRow(setting, model))
                .forEach(row -> {
                    rows.add(row);
                    section.getChildren().addAll(row.nodes());
                });
        return section;
    }
}

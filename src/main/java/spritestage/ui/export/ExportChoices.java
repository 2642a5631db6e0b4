package spritestage.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.edit.ExportListEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.message.Text;
import spritestage.setting.SettingValues;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorModel;
import spritestage.variant.Variant;

/** The export dialog's choice of one of the project's exports, and of its colour variant. */
record ExportChoices(EditorModel model, MenuButton exports, ComboBox<String> variant) {
    ExportChoices {
        variant.setConverter(Views.names(name ->
                name.isEmpty() ? "The art as it is" : name.equals(Variant.ALL) ? "The art and every variant" : name));
        variant.valueProperty().addListener((property, was, now) -> {
            if (now != null
                    && !now.equals(
                            model.document().export().get(ExportTarget.VARIANT).orElse(""))) {
                model.apply(
                        now.isEmpty()
                                ? new SettingEdit.ResetExport(List.of(ExportTarget.VARIANT))
                                : new SettingEdit.SetExport(
                                        SettingValues.NONE.with(ExportTarget.VARIANT, Optional.of(now))));
            }
        });
    }

    void refresh() {
        Document document = model.document();
        String chosen = document.export().get(ExportTarget.VARIANT).orElse("");
        List<String> names = Stream.of(
                        Stream.of(""), document.variants().stream().map(Variant::name), Stream.of(Variant.ALL, chosen))
                .flatMap(some -> some)
                .distinct()
                .toList();
        if (!names.equals(variant.getItems())) {
            variant.getItems().setAll(names);
        }
        variant.setValue(chosen);
        Views.show(variant.getParent(), !document.variants().isEmpty() || !chosen.isEmpty());

        List<SettingValues> others = document.otherExports();
        boolean isSaved = document.export().get(ExportTarget.FOLDER).isPresent();
        Views.show(exports, isSaved || !others.isEmpty());
        exports.setText(others.isEmpty() ? "More exports" : Text.count(others.size() + 1L, "export"));
        exports.getItems()
                .setAll(IntStream.range(0, others.size())
                        .mapToObj(i -> Views.item(
                                "Show " + describe(others.get(i)),
                                () -> model.apply(new ExportListEdit.ChooseExport(i))))
                        .toList());
        if (isSaved) {
            exports.getItems()
                    .add(Views.item(
                            "Keep This Export, and Add Another",
                            () -> model.apply(new ExportListEdit.AddExport(SettingValues.NONE))));
        }
        if (!others.isEmpty()) {
            exports.getItems()
                    .add(Views.item("Remove This Export", () -> model.apply(new ExportListEdit.RemoveExport())));
        }
    }

    private static String describe(SettingValues settings) {
        ExportTarget target = ExportTarget.of(settings);
        return ExportDialog.titleOf(target.format())
                + settings.get(ExportTarget.VARIANT).map(name -> ", " + name).orElse("") + " → "
                + target.folder().map(Path::toString).orElse("");
    }
}

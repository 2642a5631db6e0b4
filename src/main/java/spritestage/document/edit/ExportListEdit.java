package spritestage.document.edit;

import java.util.ArrayList;
import java.util.List;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.setting.SettingValues;

/** Edits to the list of a project's exports. One of them is in front, and is the one that {@link SettingEdit.SetExport} changes. */
public sealed interface ExportListEdit extends Edit {
    @About("Keeps the export in front, and starts another with these settings.")
    record AddExport(SettingValues settings) implements ExportListEdit {
        @Override
        public Document change(Document document) {
            return inFront(document, settings).withOtherExports(document.savedExports());
        }
    }

    @About("Brings one of the other exports to the front, by its position among them.")
    record ChooseExport(int position) implements ExportListEdit {
        @Override
        public Document change(Document document) {
            SettingValues chosen = Checks.item(position, document.otherExports(), "other export");
            List<SettingValues> others = new ArrayList<>(document.savedExports());
            others.remove(chosen);
            return inFront(document, chosen).withOtherExports(others);
        }
    }

    @About("Removes the export in front. The next one takes its place.")
    record RemoveExport() implements ExportListEdit {
        @Override
        public Document change(Document document) {
            List<SettingValues> others = document.otherExports();
            return others.isEmpty()
                    ? document.withExport(SettingValues.NONE)
                    : inFront(document, others.get(0)).withOtherExports(others.subList(1, others.size()));
        }
    }

    /** When the editor repeats the exports is one choice for them all, which the export in front holds. */
    private static Document inFront(Document document, SettingValues settings) {
        return document.withExport(document.export()
                .find(ExportTarget.REPEAT)
                .map(repeat -> settings.with(ExportTarget.REPEAT, repeat))
                .orElse(settings));
    }
}

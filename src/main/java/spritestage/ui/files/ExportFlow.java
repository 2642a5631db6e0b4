package spritestage.ui.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.io.FileNames;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Modals;
import spritestage.ui.support.Services;

/** Writes the avatar's record and image into a folder, as a first publish would send them. */
public record ExportFlow(Services services, EditorModel model) {
    public void start() {
        Opened opened = model.opened();
        services.picker()
                .folder("Export Avatar Files")
                .ifPresent(folder -> services.background()
                        .run(
                                "Baking",
                                progress -> {
                                    Export export = Export.of(opened, Export.Format.RPG_ACTOR, folder, opened.name());
                                    return new Planned(export, export.existing());
                                },
                                this::confirm,
                                services.failure("Nothing was exported")));
    }

    private record Planned(Export export, List<Path> existing) {}

    private void confirm(Planned planned) {
        Export export = planned.export;
        List<String> lines = new ArrayList<>(export.warnings());
        lines.add("The record cannot hold: " + String.join("; ", export.leftOut()) + ".");
        if (!planned.existing.isEmpty()) {
            lines.add("This replaces " + names(planned.existing) + " in that folder.");
        }
        services.modals()
                .ask(
                        "Export " + names(export.files().keySet()) + "?",
                        String.join("\n\n", lines),
                        Modals.Option.other("Cancel", () -> {}),
                        Modals.Option.main(
                                "Export",
                                () -> services.background()
                                        .write(
                                                () -> {
                                                    export.write();
                                                    return FileNames.folder(export.files()
                                                            .keySet()
                                                            .iterator()
                                                            .next());
                                                },
                                                folder -> services.status().accept("Exported to " + folder),
                                                services.failure("Nothing was exported"))));
    }

    private static String names(Collection<Path> files) {
        return files.stream().map(FileNames::name).collect(Collectors.joining(" and "));
    }
}

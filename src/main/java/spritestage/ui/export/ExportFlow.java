package spritestage.ui.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.document.ExportTarget;
import spritestage.document.Source;
import spritestage.io.FileNames;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Actions;
import spritestage.ui.support.Command;
import spritestage.ui.support.Services;

/** Repeats a document's last export: on a key, or by itself after a save or a change of the art. */
public final class ExportFlow {
    private final Services services;
    private final EditorModel model;
    private List<Source> sources;
    private Optional<Opened.SavedFile> saved;
    private boolean running;
    private boolean wantedAgain;

    public ExportFlow(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        this.sources = model.document().sources();
        this.saved = Optional.ofNullable(model.opened().saved());
    }

    public void addTo(Actions actions) {
        actions.on(Command.EXPORT, () -> new ExportDialog(services, model).show());
        actions.on(Command.EXPORT_AGAIN, () -> {
            if (ExportTarget.of(model.document()).folder().isEmpty()) {
                new ExportDialog(services, model).show();
            } else {
                repeat(false);
            }
        });
        model.onChange(this::follow);
    }

    /** Returns a line for the status bar. */
    static String write(Export export) {
        export.write();
        return "Exported " + Text.count(export.files().size(), "file") + " to "
                + FileNames.folder(export.files().keySet().iterator().next());
    }

    private void follow() {
        Opened opened = model.opened();
        ExportTarget target = ExportTarget.of(opened.document());
        boolean wasSaved = !saved.equals(Optional.ofNullable(opened.saved()));
        boolean artChanged = !sources.equals(opened.document().sources());
        saved = Optional.ofNullable(opened.saved());
        sources = opened.document().sources();
        boolean due = switch (target.repeat()) {
            case NEVER -> false;
            case ON_SAVE -> wasSaved;
            case ON_ART_CHANGE -> wasSaved || artChanged;
        };
        if (due && !target.folder().isEmpty()) {
            repeat(true);
        }
    }

    /** One runs at a time, and one more follows if it was asked for meanwhile. */
    private void repeat(boolean byItself) {
        wantedAgain = running;
        if (running) {
            return;
        }
        running = true;
        Opened opened = model.opened();
        Consumer<UserException> failed = byItself
                ? e -> services.status().accept("Nothing was exported. " + e.getMessage())
                : services.failure("Nothing was exported");
        services.background()
                .run(
                        "Exporting",
                        progress -> byItself ? Export.unattended(opened, progress) : Export.toTarget(opened, progress),
                        export -> services.background().write(() -> write(export), services.status(), failed),
                        failed,
                        () -> Platform.runLater(() -> {
                            running = false;
                            if (wantedAgain) {
                                repeat(byItself);
                            }
                        }));
    }
}

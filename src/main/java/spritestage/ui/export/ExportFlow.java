package spritestage.ui.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import javafx.application.Platform;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.document.ExportTarget;
import spritestage.document.Source;
import spritestage.io.FileNames;
import spritestage.io.Progress;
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

    /** The export that the document's own settings describe. With no folder yet, it is only for looking at. */
    static Export make(Opened opened, Progress progress) {
        ExportTarget target = ExportTarget.of(opened.document());
        try {
            Path folder = target.folder().isEmpty() ? Path.of(UUID.randomUUID().toString()) : Path.of(target.folder());
            return Export.of(
                    opened, target.format(), folder, target.stem().isEmpty() ? opened.name() : target.stem(), progress);
        } catch (InvalidPathException e) {
            throw new UserException(Text.quote(target.folder()) + " is not a folder's path. Choose another.", e);
        }
    }

    static String summary(Export export) {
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
                        progress -> {
                            Export export = make(opened, progress);
                            if (byItself
                                    && Export.feedsItself(
                                            opened,
                                            Path.of(ExportTarget.of(opened.document())
                                                    .folder()))) {
                                throw new UserException(
                                        "Its folder is read as part of the art. Choose one outside it.");
                            }
                            return export;
                        },
                        export -> services.background()
                                .write(
                                        () -> {
                                            export.write();
                                            return summary(export);
                                        },
                                        services.status(),
                                        failed),
                        failed,
                        () -> Platform.runLater(() -> {
                            running = false;
                            if (wantedAgain) {
                                repeat(byItself);
                            }
                        }));
    }
}

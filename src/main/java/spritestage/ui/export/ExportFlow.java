package spritestage.ui.export;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import spritestage.app.export.Export;
import spritestage.app.export.RepeatedExport;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.ProtectedFiles;
import spritestage.document.ExportTarget;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** Repeats a document's saved exports: on a key, or by itself after a save or a change of the art. */
public record ExportFlow(Services services, EditorModel model) {
    public void addTo(Actions actions) {
        RepeatedExport repeated = new RepeatedExport(model.open(), () -> target().repeat(), this::run);
        actions.on(Command.EXPORT, () -> new ExportDialog(services, model).show());
        actions.on(Command.EXPORT_AGAIN, () -> {
                    if (model.document().savedExports().isEmpty()) {
                        new ExportDialog(services, model).show();
                    } else {
                        services.status()
                                .accept(model.open().isAwaitingArt() ? "The export is waiting for the new art." : "");
                        repeated.request(RepeatedExport.Request.ASKED_FOR);
                    }
                })
                .titled(() -> model.document().otherExports().isEmpty()
                        ? Command.EXPORT_AGAIN.title()
                        : "Repeat All Exports");
    }

    /** A line for the status bar. */
    static String summary(Export export, GuardedWriter.Plan done) {
        return "Exported " + Text.count(export.files().size(), "file") + " to "
                + export.output().folder()
                + (done.removed().isEmpty()
                        ? "."
                        : ", and removed " + Text.count(done.removed().size(), "old file") + ".")
                + done.warnings().stream().map(warning -> " " + warning).collect(Collectors.joining());
    }

    private ExportTarget target() {
        return ExportTarget.of(model.document());
    }

    private void run(Opened opened, RepeatedExport.Request request, Runnable ended) {
        boolean byItself = request == RepeatedExport.Request.BY_ITSELF;
        Consumer<UserException> failed = byItself
                ? e -> services.status()
                        .accept("Nothing was exported. "
                                + (e instanceof ProtectedFiles.Refusal refused
                                        ? refused.files().describe() + " Use Export… to decide."
                                        : e.getMessage()))
                : services.failure("Nothing was exported");
        GuardedWrites writes = new GuardedWrites(services);
        services.background()
                .run(
                        "Exporting",
                        progress -> byItself ? Export.unattended(opened, progress) : Export.saved(opened, progress),
                        exports -> exports.forEach(export -> {
                            Consumer<GuardedWriter.Plan> done = plan -> services.status()
                                    .accept(summary(export, plan)
                                            + (exports.size() > 1
                                                    ? " The project has " + exports.size() + " exports."
                                                    : "")
                                            + (opened.document().reviews().isEmpty()
                                                            && opened.document()
                                                                    .looseEdits()
                                                                    .isEmpty()
                                                    ? ""
                                                    : " Check what is listed under Problems."));
                            if (byItself) {
                                writes.writeUnasked(export.output(), done, failed);
                            } else {
                                writes.write(export.output(), done, failed);
                            }
                        }),
                        failed,
                        // Writes keep their order, so the next export may be made while this one is written.
                        () -> Platform.runLater(ended));
    }
}

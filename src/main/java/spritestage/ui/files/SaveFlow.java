package spritestage.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import spritestage.app.open.Opened;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.dialog.Modals;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;

/** Saves one document, and asks before its unsaved work or somebody else's is lost. */
public record SaveFlow(Services services, EditorModel model) {
    public void addTo(Actions actions) {
        actions.on(Command.SAVE, () -> save(() -> {}));
        actions.on(Command.SAVE_AS, () -> saveAs(() -> {}));
    }

    /** Runs {@code then} once nothing would be lost by closing the document, or never. */
    public void beforeClosing(Runnable then) {
        if (!model.open().isDirty()) {
            then.run();
            return;
        }
        services.modals()
                .ask(
                        "Save your edits to " + model.opened().name() + "?",
                        "They will be lost if you close without saving.",
                        Modals.Option.CANCEL,
                        Modals.Option.risky("Don't Save", then),
                        Modals.Option.main("Save", () -> save(() -> beforeClosing(then))));
    }

    private void save(Runnable then) {
        Opened.SavedFile saved = model.opened().saved();
        if (saved == null) {
            saveAs(then);
            return;
        }
        services.background()
                .write(
                        () -> Saver.changedOnDisk(saved),
                        changed -> {
                            // A save of our own that ended meanwhile changed the file too.
                            if (!saved.equals(model.opened().saved())) {
                                save(then);
                            } else if (changed) {
                                services.modals()
                                        .ask(
                                                FileNames.name(saved.path()) + " was changed by another program",
                                                "Saving over it would lose those changes.",
                                                Modals.Option.CANCEL,
                                                Modals.Option.risky("Overwrite", () -> write(saved.path(), then)),
                                                Modals.Option.main("Save As…", () -> saveAs(then)));
                            } else {
                                write(saved.path(), then);
                            }
                        },
                        failure(then));
    }

    private void saveAs(Runnable then) {
        services.picker()
                .saveAs("Save Project", suggestion(), ProjectFile.EXTENSION.substring(1))
                .ifPresent(chosen -> {
                    if (FileNames.name(chosen).toLowerCase(Locale.ROOT).endsWith(ProjectFile.EXTENSION)) {
                        write(chosen, then);
                        return;
                    }
                    // The picker asked about the name as typed, and not about this one.
                    Path file = chosen.resolveSibling(FileNames.name(chosen) + ProjectFile.EXTENSION);
                    services.background()
                            .write(
                                    () -> Files.exists(file),
                                    exists -> {
                                        if (exists) {
                                            services.modals()
                                                    .ask(
                                                            "Replace " + FileNames.name(file) + "?",
                                                            "A project of that name is already there.",
                                                            Modals.Option.CANCEL,
                                                            Modals.Option.risky("Replace", () -> write(file, then)));
                                        } else {
                                            write(file, then);
                                        }
                                    },
                                    failure(then));
                });
    }

    private Path suggestion() {
        Opened opened = model.opened();
        Opened.SavedFile saved = opened.saved();
        return saved != null
                ? saved.path()
                : folderFor(opened).resolve(FileNames.safe(opened.name()) + ProjectFile.EXTENSION);
    }

    /** Art that has no folder of its own goes where the person last worked. */
    private Path folderFor(Opened opened) {
        return services.preferences().settings().get().recent().stream()
                .findFirst()
                .filter(last -> opened.isUnsavedArt(services.folders()))
                .map(FileNames::folder)
                .orElse(opened.home(services.folders()));
    }

    private void write(Path file, Runnable then) {
        Document document = model.opened().document();
        services.background()
                .write(
                        () -> new Saver(services.folders()).save(document, file),
                        result -> {
                            model.open().savedAs(document, result);
                            services.preferences().addRecent(result.file().path());
                            services.status()
                                    .accept("Saved " + result.file().path()
                                            + (result.relocated().isEmpty()
                                                    ? ""
                                                    : ", with a copy of its art beside it"));
                            then.run();
                        },
                        failure(then));
    }

    private Consumer<UserException> failure(Runnable then) {
        return e -> services.modals()
                .ask(
                        "The project was not saved",
                        e.getMessage() + "\n\nYour edits are still here.",
                        Modals.Option.CANCEL,
                        Modals.Option.main("Save As…", () -> saveAs(then)));
    }
}

package spritestage.ui.workshop;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.character.CharacterFiles;
import spritestage.character.CharacterFolder;
import spritestage.io.files.FileNames;
import spritestage.project.recovery.Recovery;
import spritestage.project.recovery.WorkshopRecovery;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Autosave;
import spritestage.ui.services.Services;

/** Saves the workshop's character, and keeps it for recovery until then. */
final class CharacterSaving {
    private final Services services;
    private final WorkshopFlow.Host host;
    private final DesignModel model;
    private final Supplier<String> name;
    private final Autosave<WorkshopRecovery> autosave;
    private Path folder;
    private boolean saving;

    /** The design that needs no saving, if there is one. */
    private @Nullable CharacterFiles settled;

    /** The files as they were last saved from here. */
    private @Nullable CharacterFiles stored;

    CharacterSaving(
            Services services,
            WorkshopFlow.Host host,
            DesignModel model,
            Supplier<String> name,
            @Nullable Recovery left) {
        this.services = services;
        this.host = host;
        this.model = model;
        this.name = name;
        CharacterFiles start = model.design().characterFiles();
        folder = FileNames.folder(start.skin());
        settled = left == null ? start : null;
        Recovery recovery = left != null
                ? left
                : WorkshopRecovery.newRecovery(services.folders().recovery());
        autosave = new Autosave<>(
                services,
                recovery,
                () -> Optional.of(work())
                        .filter(unused -> isDirty())
                        .map(work -> new WorkshopRecovery(work, name.get(), work.isStored())),
                character -> character.keepIn(recovery));
        model.onChange(autosave::changed);
    }

    boolean isDirty() {
        return !model.history().current().characterFiles().equals(settled);
    }

    /** Where it was read from or last saved. */
    Path skin() {
        return (stored != null ? stored : model.design().characterFiles()).skin();
    }

    Path folder() {
        return folder;
    }

    void moveTo(Path chosen) {
        folder = chosen;
    }

    /** {@code then} gets the skin, unless it could not be saved. */
    void save(Consumer<Path> then) {
        if (saving) {
            return;
        }
        saving = true;
        CharacterFiles design = model.history().current().characterFiles();
        CharacterFiles work = work();
        String typed = name.get().strip();
        Path wanted = typed.equals(FileNames.stem(skin())) && folder.equals(FileNames.folder(skin()))
                ? skin()
                : folder.resolve(FileNames.safe(typed.isEmpty() ? "hero" : typed) + CharacterFiles.SKIN);
        services.background()
                .write(
                        () -> work.asStored(CharacterFolder.save(work, wanted)),
                        saved -> {
                            saving = false;
                            settled = design;
                            stored = saved;
                            folder = FileNames.folder(saved.skin());
                            if (!folder.startsWith(services.folders().unsavedArt())) {
                                services.preferences().set(WorkshopFlow.FOLDER, Optional.of(folder.toString()));
                            }
                            services.status().accept("Saved " + saved.skin());
                            model.announce();
                            then.accept(saved.skin());
                            host.charactersSaved(folder);
                        },
                        e -> {
                            saving = false;
                            services.failure("The character cannot be saved").accept(e);
                        });
    }

    /** Runs {@code then} once nothing would be lost by closing the workshop, or never. */
    void beforeClosing(Runnable then) {
        if (isDirty()) {
            services.modals()
                    .ask(
                            "Save your changes to " + name.get() + "?",
                            "They will be lost if you close without saving.",
                            Modals.Option.CANCEL,
                            Modals.Option.risky("Don't Save", then),
                            Modals.Option.main("Save", () -> save(skin -> then.run())));
        } else {
            then.run();
        }
    }

    void close() {
        autosave.stop();
    }

    private CharacterFiles work() {
        CharacterFiles current = model.history().current().characterFiles();
        return stored == null ? current : current.since(stored);
    }
}

package spritestage.ui.workshop;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.character.CharacterFiles;
import spritestage.character.CharacterFolder;
import spritestage.character.Design;
import spritestage.character.Starts;
import spritestage.io.files.FileNames;
import spritestage.project.recovery.Recovery;
import spritestage.project.recovery.WorkshopRecovery;
import spritestage.setting.AnyText;
import spritestage.setting.OrWord;
import spritestage.setting.Setting;
import spritestage.ui.services.Services;

/** Opens characters in the workshop. */
public record WorkshopFlow(Services services, Host host) {
    /** Where the workshop last saved, and where the next character therefore joins the others. */
    static final Setting<Optional<String>> FOLDER = new Setting.Plain<>(
            "characterFolder", "The folder of characters", OrWord.none(new AnyText("a folder")), Optional.empty());

    /** The window that has the tabs. */
    public interface Host {
        /** Brings forward the workshop that has this skin, and returns whether there is one. */
        boolean revealWorkshop(Path skin);

        void showWorkshop(Workshop workshop);

        /** Files of this folder's characters have been saved, so open documents read them again. */
        void charactersSaved(Path folder);

        /** Closes the workshop, and shows the character as a document. {@code opened} runs if that is a new one. */
        void use(Workshop workshop, Path skin, Runnable opened);
    }

    public void create() {
        create(() -> {});
    }

    /** {@code used} runs once the finished character is open as a document. */
    public void create(Runnable used) {
        String last = services.preferences().text(FOLDER);
        open(
                () -> Starts.withEveryAnimation(Design.of(CharacterFolder.create(folder(last), "hero")))
                        .characterFiles(),
                null,
                null,
                used);
    }

    public void edit(Path skin) {
        if (!host.revealWorkshop(skin)) {
            open(() -> CharacterFolder.open(skin), null, null, () -> {});
        }
    }

    public void recover(WorkshopRecovery.Found found) {
        CharacterFiles kept = found.character().characterFiles();
        open(
                () -> {
                    Path skin = kept.skin().isAbsolute()
                            ? kept.skin()
                            : services.folders().characters().resolve(kept.skinFile());
                    return CharacterFolder.resume(kept, skin, found.character().replacesSkin() && Files.exists(skin));
                },
                found.character().name(),
                found.recovery(),
                () -> {});
    }

    private Path folder(String last) {
        return last.isEmpty() || !new File(last).isDirectory()
                ? FileNames.target(services.folders().characters())
                : Path.of(last);
    }

    private void open(Supplier<CharacterFiles> reader, @Nullable String name, @Nullable Recovery left, Runnable used) {
        services.background()
                .run(
                        "Opening the workshop",
                        progress -> Design.of(reader.get()),
                        design -> host.showWorkshop(new Workshop(
                                services,
                                host,
                                design,
                                requireNonNullElse(
                                        name,
                                        FileNames.stem(design.characterFiles().skin())),
                                left,
                                used)),
                        services.failure("The character cannot be opened"));
    }
}

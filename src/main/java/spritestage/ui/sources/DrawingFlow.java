package spritestage.ui.sources;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.DrawingProgram;
import spritestage.document.Source;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.FrameId;
import spritestage.ui.command.Command;
import spritestage.ui.dialog.Modals;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;

/** Opens a source in the person's drawing program, and asks which that is the first time. */
final class DrawingFlow {
    private final Services services;
    private final EditorModel model;

    DrawingFlow(Editing editing) {
        services = editing.services();
        model = editing.model();
        editing.actions().on(Command.EDIT_IN, () -> edit(sourceOfLeadFrame())).titled(this::title);
        editing.actions().on(Command.CHOOSE_DRAWING_PROGRAM, () -> choose(program -> {}));
    }

    String title() {
        return program().map(program -> "Edit in " + program.name()).orElse(Command.EDIT_IN.title());
    }

    void edit(Source source) {
        if (source.reading().format().equals(SkinReader.NAME)) {
            services.commands().run(Command.EDIT_CHARACTER);
        } else {
            program().ifPresentOrElse(program -> open(source, program), () -> choose(program -> open(source, program)));
        }
    }

    private Optional<DrawingProgram> program() {
        return services.preferences().get(DrawingProgram.SETTING).map(DrawingProgram::new);
    }

    private @Nullable FrameId leadFrame() {
        return model.selected().leadPose().map(pose -> pose.frame().id()).orElse(null);
    }

    private Source sourceOfLeadFrame() {
        FrameId lead = leadFrame();
        List<Source> sources = model.document().sources();
        return sources.stream()
                .filter(source ->
                        source.frames().stream().anyMatch(frame -> frame.id().equals(lead)))
                .findFirst()
                .orElse(sources.get(0));
    }

    private void open(Source source, DrawingProgram program) {
        FrameId frame = leadFrame();
        services.background()
                .run(
                        "Starting " + program.name(),
                        progress -> {
                            Path file = DrawingProgram.fileOf(source, frame);
                            program.open(file);
                            return file;
                        },
                        file -> services.status()
                                .accept("Opened " + Text.quote(FileNames.name(file)) + " in " + program.name()
                                        + ". The sheet reloads when you "
                                        + (source.reading().files().contains(file) ? "save it." : "export it again.")),
                        failure -> services.modals()
                                .ask(
                                        "The art cannot be opened",
                                        failure.getMessage(),
                                        Modals.Option.CANCEL,
                                        Modals.Option.main(
                                                "Choose Another Program…",
                                                () -> choose(other -> open(source, other)))));
    }

    private void choose(Consumer<DrawingProgram> then) {
        Consumer<String> keep = command -> {
            services.preferences().set(DrawingProgram.SETTING, Optional.of(command));
            services.commands().refresh();
            then.accept(new DrawingProgram(command));
        };
        services.modals()
                .ask(
                        "Which program do you draw in?",
                        "SpriteStage remembers it on this computer, and opens your art in it.",
                        Modals.Option.CANCEL,
                        Modals.Option.other("Type Its Name…", () -> askForName(keep)),
                        Modals.Option.main(
                                "Browse…",
                                () -> services.picker()
                                        .program("Choose Drawing Program")
                                        .ifPresent(file -> keep.accept(file.toString()))));
    }

    private void askForName(Consumer<String> keep) {
        services.modals()
                .prompt(
                        "Drawing program",
                        "Its command, such as aseprite or krita, or its whole path. Give no quotes and no options.",
                        services.preferences().text(DrawingProgram.SETTING),
                        List.of(),
                        typed -> {
                            if (typed.isBlank()) {
                                throw new UserException("Type the program's command or its path.");
                            }
                            keep.accept(typed.strip());
                        });
    }
}

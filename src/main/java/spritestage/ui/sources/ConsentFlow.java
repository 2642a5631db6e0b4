package spritestage.ui.sources;

import java.util.Optional;
import spritestage.app.open.UserPrograms;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.io.system.Programs;
import spritestage.message.Choices;
import spritestage.message.Remedy;
import spritestage.program.ArtProgram;
import spritestage.program.Consents;
import spritestage.program.NotRunException;
import spritestage.program.ProgramKind;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Services;

/** Asks whether the program that makes some art may run, and takes that leave back. */
record ConsentFlow(Services services) {
    /** Offers whatever would let the program run, and then tries again. */
    void resolve(NotRunException cause, Runnable retry) {
        cause.unagreed().ifPresentOrElse(program -> ask(program, retry), () -> {
            if (cause.remedy() == Remedy.LOCATE_PXL) {
                services.modals()
                        .ask(
                                "pxl was not found",
                                cause.getMessage(),
                                Modals.Option.CANCEL,
                                Modals.Option.main(
                                        "Choose pxl's Folder…",
                                        () -> services.picker()
                                                .folder("Choose pxl's Folder")
                                                .ifPresent(folder -> {
                                                    services.preferences()
                                                            .set(UserPrograms.PXL, Optional.of(folder.toString()));
                                                    retry.run();
                                                })));
            } else {
                services.modals().tell("The program cannot be run", cause.getMessage());
            }
        });
    }

    void withdraw(Source source) {
        ProgramKind kind =
                Choices.find(ProgramKind.class, source.reading().format()).orElseThrow();
        services.background()
                .write(
                        () -> {
                            new Consents(services.folders())
                                    .withdraw(ArtProgram.of(
                                            source.path(),
                                            kind,
                                            services.programs().tools().orElseThrow()));
                            return FileNames.name(source.path());
                        },
                        name -> services.status().accept(name + " will not run again until you agree."),
                        services.failure("That was not changed"));
    }

    private void ask(ArtProgram program, Runnable retry) {
        String reach = program.kind() == ProgramKind.PAINTED
                ? "Node is told to let it read only its project, and to change none of your files. It can use the network. A Node before 22.13 gets --experimental-permission for --permission."
                : "The program can do whatever you can on this computer.";
        services.modals()
                .ask(
                        "Run " + FileNames.name(program.file()) + "?",
                        "A program makes this art. In " + program.folder() + ", this would run:\n\n"
                                + Programs.line(program.command()) + "\n\n" + ArtProgram.OUT
                                + " is a new scratch folder. " + reach
                                + " If you agree, it also runs whenever its files change or are opened on this computer. Agree only if you trust those files.",
                        Modals.Option.CANCEL,
                        Modals.Option.risky(
                                "Run It",
                                () -> services.background()
                                        .write(
                                                () -> {
                                                    new Consents(services.folders()).give(program);
                                                    return true;
                                                },
                                                unused -> retry.run(),
                                                services.failure("The program was not run"))));
    }
}

package spritestage.ui.services;

import spritestage.app.open.UserPrograms;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;
import spritestage.program.ArtProgram;

/** The window's programs. Each shows in the status bar while it runs, with a way to stop it. */
final class ShownPrograms extends UserPrograms {
    private final Background background;

    ShownPrograms(Services services) {
        super(services.folders(), services.preferences().settings()::get, false);
        background = services.background();
    }

    @Override
    public void supervise(ArtProgram program, Runnable wait) {
        if (!background.showWhile("Running " + FileNames.name(program.file()), wait)) {
            throw new UserException(new Message(
                    program.file() + ": was stopped before it had made its art. Run it again.", Remedy.RUN_PROGRAM));
        }
    }
}

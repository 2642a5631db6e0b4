package spritestage.cli;

import picocli.CommandLine.Option;
import spritestage.app.open.UserPrograms;
import spritestage.app.preferences.UserSettings;
import spritestage.program.ProgramAccess;

/** The option by which a script agrees that the program which makes its art may run. */
final class RunFlag {
    @Option(names = "--run", order = 118, description = "Agree, for this once, to run the program that makes the art.")
    private boolean run;

    /** Those that the person has agreed to in the editor run without it. */
    ProgramAccess programs(Terminal terminal) {
        return new UserPrograms(
                terminal.folders(), () -> UserSettings.read(UserSettings.file(terminal.folders())), run);
    }
}

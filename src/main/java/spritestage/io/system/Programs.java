package spritestage.io.system;

import java.io.IOException;
import java.util.List;

/** Starts other programs of the person's. */
public final class Programs {
    private Programs() {}

    /** Starts one with no shell, no input and none of SpriteStage's own variables, which may hold a password. Its output is dropped. */
    public static Process start(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("SPRITESTAGE_"));
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }
}

package spritestage.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the scripts in {@code src/test/judges}, which put our work before other people's programs. */
public final class Judges {
    private Judges() {}

    /** Returns what the script printed. */
    public static String run(String input, Object... scriptAndArguments) {
        List<String> command = new ArrayList<>(List.of("bin/with-tools", "judges"));
        Arrays.stream(scriptAndArguments).map(Object::toString).forEach(command::add);
        return Invocation.finish(new ProcessBuilder(command), input).succeeded().out();
    }

    /** Signs in on the server's own pages in Chromium, and presses Authorize or Deny. Returns the page that follows. */
    public static String approve(String page, String button) {
        return run(LoopbackPds.MAIN_PASSWORD, "approve.mjs", page, button);
    }
}

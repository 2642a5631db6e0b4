package spritestage.format.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import spritestage.format.write.ExportJob;
import spritestage.io.files.Resources;

/** The code that goes into people's games. It is kept in {@code resources/runtime}, in each engine's own language. */
public final class HelperSource {
    private HelperSource() {}

    public static String text(String name) {
        return new String(Resources.bytes("runtime/" + name), UTF_8);
    }

    /** Adds the module of a JavaScript engine: its own class, and then the player that both share. */
    public static void addModule(ExportJob job, String engine) {
        job.add("ClipSprite.ts", (text(engine + ".ts") + "\n" + text("player.ts")).getBytes(UTF_8));
    }
}

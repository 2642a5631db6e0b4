package spritestage.io.system;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens a page in the person's web browser. */
public final class Browser {
    private Browser() {}

    /** Uses the program that {@code BROWSER} names, or the system's. If none starts, the person still has the address. */
    public static void open(URI page, Map<String, String> environment) {
        String chosen = environment.getOrDefault("BROWSER", "");
        List<String> command = new ArrayList<>(chosen.isBlank() ? systemOpener() : List.of(chosen));
        command.add(page.toASCIIString());
        try {
            Programs.start(command);
        } catch (IOException e) {
            System.getLogger(Browser.class.getName()).log(System.Logger.Level.DEBUG, "No browser started", e);
        }
    }

    private static List<String> systemOpener() {
        return switch (OperatingSystem.current()) {
            case LINUX -> List.of("xdg-open");
            case MAC -> List.of("open");
            case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler");
        };
    }
}

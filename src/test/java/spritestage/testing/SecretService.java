package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real keychain of its own: gnome-keyring, unlocked, on a private message bus. */
public final class SecretService implements AutoCloseable {
    public final Map<String, String> environment;

    private final Process session;

    public SecretService(Path home) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("dbus-run-session", "--", "sh", "-c", """
                printf test | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null &
                until dbus-send --session --print-reply --dest=org.freedesktop.DBus / \\
                  org.freedesktop.DBus.GetNameOwner string:org.freedesktop.secrets >/dev/null; do kill -0 $! || exit; sleep 0.1; done
                echo "$DBUS_SESSION_BUS_ADDRESS"
                cat
                kill $!
                wait""")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_") || name.startsWith("GNOME_"));
        builder.environment().putAll(Map.of("HOME", home.toString(), "XDG_RUNTIME_DIR", home.toString()));
        session = builder.start();
        String address = session.inputReader(UTF_8).readLine();
        assertThat(address).as("gnome-keyring did not start").isNotNull();
        environment = Map.of("DBUS_SESSION_BUS_ADDRESS", address);
    }

    /** Every secret of ours, as another program finds them. */
    public List<String> secrets() {
        ProcessBuilder search = new ProcessBuilder("secret-tool", "search", "--all", "application", "SpriteStage");
        search.environment().putAll(environment);
        return Invocation.finish(search, "")
                .out()
                .lines()
                .filter(line -> line.startsWith("secret = "))
                .map(line -> line.substring("secret = ".length()))
                .toList();
    }

    @Override
    public void close() throws IOException {
        session.getOutputStream().close();
        session.onExit().join();
    }
}

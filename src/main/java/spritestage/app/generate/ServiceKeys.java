package spritestage.app.generate;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import spritestage.generate.service.Provider;
import spritestage.generate.service.Server;
import spritestage.io.keychain.Keychain;
import spritestage.message.UserException;

/** The person's keys. Each is kept for one server, and is given for no other. */
public final class ServiceKeys {
    public static final String VARIABLE = "SPRITESTAGE_IMAGE_KEY";

    private final Keychain keychain;
    private final String given;

    /** Those that the keychain would not take. */
    private final Map<String, String> untilExit = new ConcurrentHashMap<>();

    /** A key in the environment is for the one server that a command names. */
    public ServiceKeys(Keychain keychain, Map<String, String> environment) {
        this.keychain = keychain;
        this.given = environment.getOrDefault(VARIABLE, "");
    }

    /** A local server is never sent one. */
    public Optional<String> find(Server server) {
        if (!server.provider().isHosted()) {
            return Optional.empty();
        }
        return given.isBlank()
                ? Optional.ofNullable(untilExit.get(entry(server))).or(() -> keychain.get(entry(server)))
                : Optional.of(checked(given));
    }

    /** Whether a request cannot succeed without one. Another server with a service's routes may need none. */
    public static boolean isNeeded(Server server) {
        return server.provider().isHosted() && (server.isTheServiceItself() || server.provider() != Provider.OPENAI);
    }

    /** Returns whether the keychain took it. If not, it is held until the program ends, and is written nowhere. */
    public boolean keep(Server server, String key) {
        String clean = checked(key);
        boolean kept = keychain.put(entry(server), clean);
        untilExit.compute(entry(server), (entry, old) -> kept ? null : clean);
        return kept;
    }

    /** Whether the key is one that the keychain would not take. */
    public boolean isOnlyUntilExit(Server server) {
        return untilExit.containsKey(entry(server));
    }

    public void forget(Server server) {
        untilExit.remove(entry(server));
        keychain.remove(entry(server));
    }

    private static String checked(String key) {
        if (!key.strip().matches("[!-~]{1,1000}")) {
            throw new UserException(
                    "That is not a key, which is one word of plain letters, digits and signs. Copy it again from the service.");
        }
        return key.strip();
    }

    private static String entry(Server server) {
        return "SpriteStage image key for " + server.origin();
    }
}

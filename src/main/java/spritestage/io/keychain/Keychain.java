package spritestage.io.keychain;

import java.util.Optional;
import spritestage.io.system.OperatingSystem;

/** Where secrets are kept between runs. */
public interface Keychain {
    Keychain NONE = new Keychain() {};

    /** The system's own, which is not touched until it is used. */
    static Keychain system() {
        return OperatingSystem.current() == OperatingSystem.LINUX ? new Libsecret() : new CredentialStore();
    }

    default boolean isAvailable() {
        return false;
    }

    default Optional<String> get(String name) {
        return Optional.empty();
    }

    /** Returns whether the secret was kept. */
    default boolean put(String name, String secret) {
        return false;
    }

    default void remove(String name) {}
}

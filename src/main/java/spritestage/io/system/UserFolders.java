package spritestage.io.system;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;

/** Where SpriteStage keeps a person's settings, their data such as backups, and what can be made again. */
public record UserFolders(Path settings, Path data, Path cache) {
    /** The system's own places, unless {@code SPRITESTAGE_HOME} names one folder for everything. */
    public static UserFolders from(Map<String, String> environment) {
        String home = environment.getOrDefault("SPRITESTAGE_HOME", "");
        if (!home.isBlank()) {
            return under(Path.of(home).toAbsolutePath());
        }
        ProjectDirectories system = ProjectDirectories.from("", "", "SpriteStage");
        return new UserFolders(Path.of(system.configDir), Path.of(system.dataDir), Path.of(system.cacheDir));
    }

    public static UserFolders under(Path home) {
        return new UserFolders(home, home, home.resolve("cache"));
    }

    public Path bakes() {
        return cache.resolve("bakes");
    }

    public Path backups() {
        return data.resolve("backups");
    }

    /** Which accounts are signed in. Their secrets are in the keychain. */
    public Path signIns() {
        return data.resolve("sign-ins");
    }

    public Path recovery() {
        return data.resolve("recovery");
    }

    /** Art that has no home of its own yet: samples, and pasted and pulled images. Saving a project copies it beside the project. */
    public Path unsavedArt() {
        return data.resolve("art");
    }
}

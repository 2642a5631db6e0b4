package spritestage.io.system;

import com.sun.jna.platform.win32.KnownFolders;
import com.sun.jna.platform.win32.Shell32Util;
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
        Path user = Path.of(System.getProperty("user.home"));
        return switch (OperatingSystem.current()) {
            case LINUX -> onLinux(user, environment);
            case MAC -> onMac(user);
            case WINDOWS ->
                onWindows(
                        Path.of(Shell32Util.getKnownFolderPath(KnownFolders.FOLDERID_RoamingAppData)),
                        Path.of(Shell32Util.getKnownFolderPath(KnownFolders.FOLDERID_LocalAppData)));
        };
    }

    static UserFolders onLinux(Path user, Map<String, String> environment) {
        return new UserFolders(
                xdg(environment, "XDG_CONFIG_HOME", user.resolve(".config")),
                xdg(environment, "XDG_DATA_HOME", user.resolve(".local/share")),
                xdg(environment, "XDG_CACHE_HOME", user.resolve(".cache")));
    }

    static UserFolders onMac(Path user) {
        Path support = user.resolve("Library/Application Support/SpriteStage");
        return new UserFolders(support, support, user.resolve("Library/Caches/SpriteStage"));
    }

    static UserFolders onWindows(Path roaming, Path local) {
        return new UserFolders(
                roaming.resolve("SpriteStage/config"),
                roaming.resolve("SpriteStage/data"),
                local.resolve("SpriteStage/cache"));
    }

    private static Path xdg(Map<String, String> environment, String variable, Path unset) {
        String value = environment.getOrDefault(variable, "");
        return (value.isEmpty() ? unset : Path.of(value)).resolve("spritestage");
    }

    public static UserFolders under(Path home) {
        return new UserFolders(home, home, home.resolve("cache"));
    }

    public Path bakes() {
        return cache.resolve("bakes");
    }

    /** What each workspace's last build found. */
    public Path builds() {
        return cache.resolve("builds");
    }

    /** The files of packs that have been fetched, and are not yet in place. */
    public Path downloads() {
        return cache.resolve("downloads");
    }

    public Path backups() {
        return data.resolve("backups");
    }

    /** Which accounts are signed in. Their secrets are in the keychain. */
    public Path signIns() {
        return data.resolve("sign-ins");
    }

    /** Where the workshop saves characters until it is given another folder. Saving a project copies its character beside it. */
    public Path characters() {
        return data.resolve("characters");
    }

    /** The programs that the person has agreed may make art. */
    public Path consents() {
        return data.resolve("consents");
    }

    /** The person's own library, where generated sprites go until they choose another folder. */
    public Path library() {
        return data.resolve("library");
    }

    /** A folder for each style, with its gold list, its adapter and its training runs. */
    public Path styles() {
        return data.resolve("styles");
    }

    /** What the terrain forge was last set to, and the pictures that it made. */
    public Path forge() {
        return data.resolve("forge");
    }

    /** The files of each character that was published, by its image. */
    public Path publishedCharacters() {
        return data.resolve("published");
    }

    public Path recovery() {
        return data.resolve("recovery");
    }

    /** Art that has no home of its own yet: samples, and pasted and pulled images. Saving a project copies it beside the project. */
    public Path unsavedArt() {
        return data.resolve("art");
    }
}

package spritestage.io.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A person's settings and backups are in these folders already, so they can never move. */
class UserFoldersTest {
    private static final Path HOME = Path.of("/home/zoé");

    @Test
    void linuxHasTheXdgDefaults() {
        assertThat(UserFolders.onLinux(HOME, Map.of("XDG_DATA_HOME", "")))
                .isEqualTo(folders(
                        "/home/zoé/.config/spritestage",
                        "/home/zoé/.local/share/spritestage",
                        "/home/zoé/.cache/spritestage"));
    }

    @Test
    void linuxFollowsTheXdgVariables() {
        assertThat(UserFolders.onLinux(
                        HOME, Map.of("XDG_CONFIG_HOME", "/c", "XDG_DATA_HOME", "/d/", "XDG_CACHE_HOME", "relative")))
                .isEqualTo(folders("/c/spritestage", "/d/spritestage", "relative/spritestage"));
    }

    @Test
    void macOsUsesTheLibrary() {
        assertThat(UserFolders.onMac(HOME))
                .isEqualTo(folders(
                        "/home/zoé/Library/Application Support/SpriteStage",
                        "/home/zoé/Library/Application Support/SpriteStage",
                        "/home/zoé/Library/Caches/SpriteStage"));
    }

    @Test
    void windowsKeepsOnlyTheCacheOutOfTheRoamingProfile() {
        assertThat(UserFolders.onWindows(Path.of("Roaming"), Path.of("Local")))
                .isEqualTo(
                        folders("Roaming/SpriteStage/config", "Roaming/SpriteStage/data", "Local/SpriteStage/cache"));
    }

    @Test
    void spriteStageHomeOverridesThemAll() {
        Path home = Path.of("portable").toAbsolutePath();
        assertThat(UserFolders.from(Map.of("SPRITESTAGE_HOME", "portable", "XDG_DATA_HOME", "/d")))
                .isEqualTo(new UserFolders(home, home, home.resolve("cache")));
    }

    private static UserFolders folders(String settings, String data, String cache) {
        return new UserFolders(Path.of(settings), Path.of(data), Path.of(cache));
    }
}

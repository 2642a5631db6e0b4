package spritestage.installed;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.platform.win32.User32;
import com.sun.jna.platform.win32.WinDef;
import com.sun.jna.platform.win32.WinUser;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.files.BoundedFiles;
import spritestage.testing.Engines;
import spritestage.testing.Fixtures;
import spritestage.testing.InstalledEditor;
import spritestage.testing.Invocation;

/** The portable archive for Windows, under Wine, in a folder whose name no ANSI code page holds. */
class WindowsOutside {
    private static final String ART = "勇者 é ж";

    @TempDir
    static Path folder;

    private static Path prefix;

    @BeforeAll
    static void unpack() throws IOException {
        Path log = folder.resolve("build.log");
        assertThat(new ProcessBuilder("installer/build", "windows")
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .as(BoundedFiles.text(log))
                .isZero();
        Path archive = BoundedFiles.list(Path.of("target").toAbsolutePath()).stream()
                .filter(file -> file.toString().endsWith("-windows.zip"))
                .findFirst()
                .orElseThrow();
        Engines.run(
                folder,
                Path.of(System.getProperty("java.home"), "bin/jar").toString(),
                "--extract",
                "--file",
                archive.toString());
        prefix = Path.of(run("printenv", "WINEPREFIX").succeeded().out().strip());
        Invocation.of("export", Fixtures.HERO, "--format", "project", "--out", folder.resolve(ART))
                .succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "godot", "libgdx", "unity", "aseprite", "gif"})
    void anExportHasTheBytesThatItHasOnLinux(String format) {
        Path linux = folder.resolve(format + " linux");
        Invocation.of("export", folder.resolve(ART + "/hero.spritestage"), "--format", format, "--out", linux)
                .succeeded();

        cli("export", ART + "\\hero.spritestage", "--format", format, "--out", format + " 窓")
                .succeeded();

        assertThat(BoundedFiles.list(linux))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(folder.resolve(format + " 窓").resolve(file.getFileName()))
                        .hasSameBinaryContentAs(file));
    }

    @Test
    void aLitPictureHasTheBytesThatItHasOnLinux() {
        Invocation.of(
                        "render",
                        folder.resolve(ART + "/hero.spritestage"),
                        "--view",
                        "lit",
                        "--out",
                        folder.resolve("linux.png"))
                .succeeded();

        cli("render", ART + "\\hero.spritestage", "--view", "lit", "--out", "窓.png")
                .succeeded();

        assertThat(folder.resolve("窓.png")).hasSameBinaryContentAs(folder.resolve("linux.png"));
    }

    @Test
    void aConsoleAndAFileBothGetEveryLetter() {
        String file = ART + "\\hero.spritestage";

        assertThat(run(
                                "script",
                                "--quiet",
                                "--return",
                                "--command",
                                "wine SpriteStage/spritestage-cli.exe inspect '" + file + "'",
                                "/dev/null")
                        .succeeded()
                        .out())
                .contains(ART, "48×48");
        assertThat(cli("inspect", file).succeeded().out()).contains(file, "48×48");
    }

    @Test
    void wildcardsNameFilesAndAreTextElsewhere() {
        Fixtures.write(folder.resolve("frames/a 1.png"), Fixtures.pictures(0).get(0));
        Fixtures.write(folder.resolve("frames/a 2.png"), Fixtures.pictures(1).get(0));

        assertThat(cli("inspect", "勇*\\*.SPRITESTAGE", "frames/a ?.png")
                        .succeeded()
                        .out())
                .contains(ART + "\\hero.spritestage:", "frames/a 1.png:", "frames/a 2.png:");
        cli("inspect", "*.none").failed(2, "\"*.none\" matches no file");
        cli("render", ART + "\\hero.spritestage", "--clip", "*", "--out", "none.png")
                .failed(1, "\"*\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a|b; 2; is not a path",
                "Q:x; 2; on a drive",
                "Q:\\x; 1; cannot be written",
                "CON; 1; cannot be written"
            })
    void aBadFolderIsRefusedPlainly(String out, int code, String words) {
        cli("export", ART + "\\hero.spritestage", "--format", "phaser", "--out", out)
                .failed(code, out, words);
    }

    @Test
    void theWindowDoesTheMainJobAndKeepsItsFilesInTheUsersFolders() throws IOException {
        Path stored =
                prefix.resolve("drive_c/users/" + System.getProperty("user.name") + "/AppData/Roaming/SpriteStage");
        Engines.run(folder, "rm", "-rf", stored.toString());
        Path project = folder.resolve(ART + " 2/hero.spritestage");
        Invocation.of("export", Fixtures.HERO, "--format", "project", "--out", project.getParent())
                .succeeded();
        String classes = "SpriteStage/app/spritestage.jar;Z:"
                + WindowsOutside.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath();

        InstalledEditor.doTheMainJob(
                inWine("wine", "SpriteStage/SpriteStage.exe", ART + " 2\\hero.spritestage")
                        .redirectErrorStream(true)
                        .redirectOutput(Redirect.DISCARD),
                project,
                stored.resolve("config/settings.json"),
                () -> run("wine", "SpriteStage/runtime/bin/java.exe", "-cp", classes, HiddenWindowCheck.class.getName())
                        .succeeded());

        assertThat(stored.resolve("data")).isNotEmptyDirectory();
        assertThat(folder.resolve("null")).doesNotExist();
    }

    /** Runs on Windows, and fails unless OpenGL's hidden window answers a message. */
    public static final class HiddenWindowCheck {
        private HiddenWindowCheck() {}

        public static void main(String[] arguments) {
            WinDef.HWND window = Objects.requireNonNull(User32.INSTANCE.FindWindow(null, "SpriteStage OpenGL"));
            WinDef.LRESULT answered = User32.INSTANCE.SendMessageTimeout(
                    window,
                    0,
                    new WinDef.WPARAM(),
                    new WinDef.LPARAM(),
                    WinUser.SMTO_NORMAL,
                    10_000,
                    new WinDef.DWORDByReference());
            System.exit(answered.intValue() == 0 ? 1 : 0);
        }
    }

    private static Invocation cli(String... arguments) {
        return run(Stream.concat(Stream.of("wine", "SpriteStage/spritestage-cli.exe"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    /** The output goes to files, since Wine's services would keep a pipe open. */
    private static Invocation run(String... command) {
        Path out = folder.resolve("out.log");
        Path err = folder.resolve("err.log");
        int code = Invocation.finish(
                        inWine(command).redirectOutput(out.toFile()).redirectError(err.toFile()))
                .code();
        return new Invocation(code, BoundedFiles.text(out), BoundedFiles.text(err));
    }

    private static ProcessBuilder inWine(String... command) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                        Stream.of(Path.of("bin/with-wine").toAbsolutePath().toString()), Stream.of(command))
                .toList());
        builder.environment().remove("SPRITESTAGE_HOME");
        return builder.directory(folder.toFile());
    }
}

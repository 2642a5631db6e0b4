package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import spritestage.app.preferences.UserSettings;
import spritestage.io.files.BoundedFiles;
import spritestage.setting.SettingValues;

/** The editor in a process of its own, worked from outside by the keyboard and watched on the screen. */
public final class InstalledEditor {
    private static final int PIVOT_CROSS = 0xffff4081;
    private static final Rectangle PREVIEW = new Rectangle(700, 150, 160, 300);

    private InstalledEditor() {}

    /** Whether OpenGL has drawn a sprite, with the cross of its pivot. */
    public static boolean showsThePreview() {
        // AWT would load a GTK of its own choosing, beside which JavaFX cannot load its own later.
        System.setProperty("awt.robot.gtk", "false");
        try {
            return Arrays.stream(new Robot()
                            .createScreenCapture(PREVIEW)
                            .getRGB(0, 0, PREVIEW.width, PREVIEW.height, null, 0, PREVIEW.width))
                    .anyMatch(colour -> colour == PIVOT_CROSS);
        } catch (AWTException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Opens a project of the hero, changes a step's time, saves, publishes and quits. {@code meanwhile} runs once the sprite shows. */
    public static void doTheMainJob(ProcessBuilder editor, Path project, Path settings, Runnable meanwhile)
            throws IOException {
        LoopbackPds pds = LoopbackPds.get();
        LoopbackPds.User user = pds.newUser();
        String typed = user.handle().toUpperCase(Locale.ROOT);
        new UserSettings(List.of(), SettingValues.stored(Map.of("account", typed, "server", pds.url())))
                .write(settings);
        Process process = editor.start();
        try {
            Waiting.until("the hero plays", InstalledEditor::showsThePreview);
            meanwhile.run();
            xdotool("search --onlyvisible --name hero windowfocus --sync mousemove 640 700 click 1");
            xdotool("key --delay 600 Home period p 2 5 0 Return ctrl+s");
            Waiting.until(
                    "the time is saved",
                    () -> Fixtures.open(project)
                                    .sheet()
                                    .clips()
                                    .get(0)
                                    .steps()
                                    .get(1)
                                    .ms()
                            == 250);
            xdotool("key ctrl+shift+p");
            Waiting.until(
                    "the account is found", () -> BoundedFiles.text(settings).contains(user.handle()));
            xdotool("sleep 2 type " + user.appPassword());
            xdotool("key Return");
            Waiting.until("the avatar is published", () -> !pds.record(user).isMissingNode());
            Waiting.until("it has quit", () -> {
                xdotool("key --delay 600 Escape ctrl+s ctrl+q");
                return !process.isAlive();
            });
            assertThat(process.exitValue()).isZero();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        Path out = project.resolveSibling("avatar");
        Invocation.of("export", project, "--format", "rpg-actor", "--out", out).succeeded();
        assertThat(out.resolve("sprite.png")).hasBinaryContent(pds.image(user));
    }

    private static void xdotool(String words) {
        Invocation.finish(new ProcessBuilder(("xdotool " + words).split(" "))).succeeded();
    }
}

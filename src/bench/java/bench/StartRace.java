package bench;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import spritestage.testing.Fixtures;
import spritestage.testing.InstalledEditor;

/** From launching a program until it answers the pointer, as seen from outside on the screen. */
final class StartRace {

    private static final double PATIENCE_MS = 60_000;

    private final Robot robot;
    private final Path home;

    private StartRace(Path home) throws AWTException {
        // AWT would load a GTK of its own choosing, beside which JavaFX cannot load its own later.
        System.setProperty("awt.robot.gtk", "false");
        this.robot = new Robot();
        this.home = home;
    }

    static void run(Path scratch, Report report) throws Exception {
        StartRace race = new StartRace(scratch);
        List<String> bare = Installed.peer(
                BareWindow.class,
                "javafx-(base|graphics|controls)",
                scratch,
                command -> race.time(command, race::answersThePointer));
        Callable<Double> peer = () -> race.time(bare, race::answersThePointer);
        double ratio = report.compare(
                "The welcome screen, and one label",
                Times.inTurn(1, 7, () -> race.time(List.of(Installed.LAUNCHER), race::answersThePointer), peer));
        double sample = report.compare(
                "A sample playing, and one label",
                Times.inTurn(
                        1,
                        7,
                        () -> race.time(
                                List.of(Installed.LAUNCHER, Fixtures.HERO.toString()),
                                InstalledEditor::showsThePreview),
                        peer));
        report.judge("start-vs-bare-window", ratio, 1.7);
        report.judge("sample-vs-bare-window", sample, 2.8);
    }

    private double time(List<String> command, BooleanSupplier ready) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("SPRITESTAGE_HOME", home.toString());

        Report.require(!ready.getAsBoolean(), "the screen was not clear");
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            while (!ready.getAsBoolean()) {
                Report.require(process.isAlive() && Times.since(start) < PATIENCE_MS, command + " showed no window");
                Thread.sleep(15);
            }
            return Times.since(start);
        } finally {
            // A plain end lets Java finish a list of classes.
            process.destroy();
            if (!process.waitFor(2, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
            Thread.sleep(300);
        }
    }

    /** Both windows have a control in their top left corner, which differs from the rest of its row once it is lit. */
    private boolean answersThePointer() {
        BufferedImage row = robot.createScreenCapture(new Rectangle(8, 8, 600, 1));
        robot.mouseMove(600, 18);
        robot.mouseMove(20, 18);
        return row.getRGB(0, 0) != row.getRGB(599, 0);
    }
}

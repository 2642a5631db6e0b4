package bench;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spritestage.testing.Fixtures;

/** From launching a program until it answers the pointer, as seen from outside on the screen. */
final class StartRace {
    private static final String LAUNCHER = "target/installer/spritestage/bin/spritestage";
    private static final int PIVOT_CROSS = 0xffff4081;
    private static final Rectangle PREVIEW = new Rectangle(700, 150, 160, 300);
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
        String javaFx = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> entry.matches(".*(javafx-(base|graphics|controls)[^/]*|test-classes)"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> bare =
                List.of(System.getProperty("java.home") + "/bin/java", "-cp", javaFx, BareWindow.class.getName());
        Callable<Double> peer = () -> race.time(bare, race::answersThePointer);
        double ratio = report.compare(
                "The welcome screen, and one label",
                Times.inTurn(1, 9, () -> race.time(List.of(LAUNCHER), race::answersThePointer), peer));
        report.compare(
                "A sample playing, and one label",
                Times.inTurn(
                        1,
                        5,
                        () -> race.time(List.of(LAUNCHER, Fixtures.HERO.toString()), race::showsThePreview),
                        peer));
        report.judge("start-vs-bare-window", ratio, 2.0);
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
            process.destroyForcibly().waitFor();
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

    /** The pivot's cross is drawn by OpenGL, with the playing sprite. */
    private boolean showsThePreview() {
        return Arrays.stream(robot.createScreenCapture(PREVIEW)
                        .getRGB(0, 0, PREVIEW.width, PREVIEW.height, null, 0, PREVIEW.width))
                .anyMatch(colour -> colour == PIVOT_CROSS);
    }
}

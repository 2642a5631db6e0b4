package spritestage.app.style;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import spritestage.format.options.ImportOptions;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.program.ProgramAccess;
import spritestage.style.Style;
import spritestage.style.Trainer;
import spritestage.style.TrainerRun;
import spritestage.style.Training;

/** One run of a person's trainer on a style's gold, in a folder of its own under the style's. */
public record TrainingJob(Style style, Trainer trainer, Training training, List<String> command, Path workingFolder) {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

    /** What a person chooses. The command may have the {@code {names}} that {@link Training} fills in. */
    public record Options(
            Trainer trainer, List<String> command, Path workingFolder, String model, int side, int steps) {}

    /** Nothing is written or started yet. */
    public static TrainingJob of(Style style, Options options, Path styleFolder) {
        Path run = styleFolder.resolve("training-" + STAMP.format(Instant.now()));
        Training training = new Training(
                style.name(),
                style.trigger(),
                run.resolve("set"),
                run.resolve("output"),
                options.model,
                options.side,
                options.steps);
        return new TrainingJob(
                style,
                options.trainer,
                training,
                training.filledIn(options.command, options.trainer),
                options.workingFolder);
    }

    public Path log() {
        return training.set().resolveSibling("log.txt");
    }

    /** Writes the training set, runs the trainer, and makes its adapter the style's. Until then the style is as it was. */
    public Style run(Styles styles, Consumer<String> warnings, Progress progress) {
        Dataset dataset = Dataset.of(
                style.gold(),
                style.kind(),
                ImportOptions.DEFAULT,
                ProgramAccess.NONE,
                training,
                List.of(trainer),
                progress);
        dataset.warnings().forEach(warnings);
        AtomicFiles.writeAll(dataset.output().files());
        boolean unused = training.output().toFile().mkdirs();
        Path adapter = TrainerRun.run(command, workingFolder, training, log(), progress);
        progress.report("Importing the adapter");
        return styles.addAdapter(style.name(), adapter, now -> now.withTrigger(style.trigger()));
    }
}

package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.style.Styles;
import spritestage.app.style.TrainingJob;
import spritestage.io.system.Programs;
import spritestage.message.Progress;
import spritestage.style.Style;
import spritestage.style.Trainer;

/** Runs the person's own trainer. */
@Command(
        name = "train",
        description = "Writes a style's training set, runs your own trainer on it, and imports the adapter.",
        footer = {
            "%nExample:",
            "  spritestage style train mossy --trainer ai-toolkit --in ~/ai-toolkit -- venv/bin/python run.py {config}"
        })
final class StyleTrainCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(index = "0", paramLabel = "NAME", description = "A style that has gold sheets.")
    private String name;

    @Parameters(
            index = "1..*",
            paramLabel = "COMMAND",
            description =
                    "After --, the command that starts the trainer. {config}, {data}, {output}, {model}, {size}, {steps}, {name} and {trigger} are filled in. Default: the trainer's usual one.")
    private List<String> command = List.of();

    @Option(
            names = "--trainer",
            required = true,
            paramLabel = "T",
            order = 1,
            description = "kohya, ai-toolkit or diffusers.")
    private Trainer trainer;

    @Option(
            names = "--in",
            paramLabel = "DIR",
            order = 2,
            description = "The folder to run it in. Default: the current one.")
    private Path folder = Path.of("").toAbsolutePath();

    @Mixin
    private TrainingFlags flags;

    StyleTrainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Styles styles = new Styles(terminal.folders());
        Style style = styles.named(name);
        TrainingJob.Options options = new TrainingJob.Options(
                trainer,
                command.isEmpty() ? Programs.words(trainer.usualCommand()) : command,
                folder,
                flags.model,
                flags.side,
                flags.steps);
        TrainingJob job = Converters.checked(spec, () -> TrainingJob.of(style, options, styles.folder(name)));
        terminal.say("The trainer's output goes to " + job.log() + ".");
        Progress said = terminal.progress();
        Progress inQuarters = (activity, fraction) ->
                said.show(fraction >= 0 ? activity + ": " + 25 * (int) (fraction * 4) + "%" : activity, fraction);
        Style trained = Interrupts.cancelling(
                "The trainer was stopped, and the style is as it was.",
                () -> job.run(styles, terminal::warn, inQuarters));
        terminal.result(StyleCommand.describe(trained, styles));
    }
}

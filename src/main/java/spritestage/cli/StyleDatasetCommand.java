package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.output.GuardedWriter;
import spritestage.app.style.Dataset;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.style.Style;
import spritestage.style.Trainer;
import spritestage.style.Training;

/** Writes a training set. */
@Command(
        name = "dataset",
        description =
                "Writes a training set: a PNG and a caption for each distinct frame, and the trainers' configurations.",
        footer = {"%nExample:", "  spritestage style dataset chest.json pot.json --trigger mossy --out mossy-set"})
final class StyleDatasetCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            arity = "1..*",
            description = "Sheets or projects.")
    private List<Path> files;

    @Option(
            names = "--trigger",
            required = true,
            paramLabel = "WORD",
            order = 1,
            description = "The word that starts each caption.")
    private String trigger;

    @Option(names = "--out", required = true, paramLabel = "DIR", order = 2, description = "The folder to write into.")
    private Path out;

    @Option(names = "--kind", paramLabel = "K", order = 3, description = "prop or terrain. Default: prop.")
    private Style.Kind kind = Style.Kind.PROP;

    @Option(
            names = "--trainer",
            paramLabel = "T",
            order = 4,
            description = "kohya, ai-toolkit or diffusers. Default: all three.")
    private @Nullable Trainer trainer;

    @Option(
            names = "--licence",
            paramLabel = "TEXT",
            order = 5,
            description = "The terms under which you have the sheets, for the record.")
    private String licence = "";

    @Option(names = "--force", order = 6, description = "Replace captions and other files that you have edited.")
    private boolean force;

    @Mixin
    private TrainingFlags flags;

    @Mixin
    private ImportFlags importFlags;

    StyleDatasetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Training training =
                Converters.checked(spec, () -> Dataset.in(out, trigger, flags.model, flags.side, flags.steps));
        Dataset dataset = Dataset.of(
                files.stream().map(file -> Style.Gold.of(file, licence)).toList(),
                kind,
                importFlags.options(),
                importFlags.programs(terminal),
                training,
                trainer == null ? List.of(Trainer.values()) : List.of(trainer),
                Progress.NONE);
        Interrupts.cancelling(
                        "Nothing was changed.",
                        () -> dataset.write(GuardedWriter.of(terminal.folders()), file -> force, terminal.waits()))
                .warnings()
                .forEach(terminal::warn);
        dataset.warnings().forEach(terminal::warn);
        dataset.output()
                .files()
                .keySet()
                .forEach(file ->
                        terminal.result(out.resolve(FileNames.name(file)).toString()));
    }
}

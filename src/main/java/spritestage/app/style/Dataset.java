package spritestage.app.style;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.output.ProtectedFiles;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pictures;
import spritestage.program.ProgramAccess;
import spritestage.project.ExportLedger;
import spritestage.style.Style;
import spritestage.style.Trainer;
import spritestage.style.Training;
import spritestage.style.TrainingSet;

/** A training set and its trainers' configurations, made and not yet written. */
public record Dataset(Output output, int pictures, List<String> warnings) {
    /** Writing it again clears away the pictures that it no longer has. */
    public static Dataset of(
            List<Style.Gold> gold,
            Style.Kind kind,
            ImportOptions options,
            ProgramAccess programs,
            Training training,
            List<Trainer> trainers,
            Progress progress) {
        List<TrainingSet.Source> sources = new ArrayList<>();
        List<Path> inputs = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Style.Gold sheet : gold) {
            progress.report("Reading the gold sheets", sources.size(), gold.size());
            Opened opened = GoldSheets.open(sheet.file(), kind, options, programs, Progress.NONE);
            sources.add(new TrainingSet.Source(sheet, opened.whole().sheet()));
            inputs.addAll(opened.inputs());
            opened.document()
                    .problems()
                    .forEach(problem -> warnings.add(problem.asMessage().text()));
        }
        TrainingSet set = TrainingSet.of(sources, kind, training.trigger());
        warnings.addAll(set.warnings());
        Map<Path, byte[]> files = new LinkedHashMap<>();
        set.files(kind, training.side(), progress)
                .forEach((name, content) -> files.put(training.set().resolve(name), content));
        trainers.forEach(trainer -> trainer.configuration(training, set)
                .forEach((name, text) -> files.put(training.set().resolve(name), text.getBytes(UTF_8))));
        ExportLedger.Entry entry =
                ExportLedger.Entry.of("training-set", "training-set", training.set(), training.set(), files);
        strangers(training.set(), files.keySet()).ifPresent(warnings::add);
        return new Dataset(
                new Output(training.set(), files, inputs, entry), set.examples().size(), warnings);
    }

    /** Refuses to replace a file that the person has changed or put there, such as an edited caption, unless they have agreed to. */
    public GuardedWriter.Plan write(GuardedWriter writer, Predicate<Path> mayReplace, Progress progress) {
        return writer.write(
                output,
                mayReplace,
                () -> {
                    List<Path> edited = writer.plan(output).replaced();
                    if (!edited.stream().allMatch(mayReplace)) {
                        throw new ProtectedFiles.Refusal(new ProtectedFiles(Map.of(), edited), List.of());
                    }
                },
                progress);
    }

    /** For a folder that a person chose. The adapter is to go beside it, since a trainer would learn from its own samples. */
    public static Training in(Path folder, String trigger, String model, int side, int steps) {
        Path set = FileNames.target(folder);
        String name = StringUtils.defaultIfEmpty(Style.nameFrom(trigger), "style");
        return new Training(name, Style.checkedTrigger(trigger), set, Path.of(set + "-adapter"), model, side, steps);
    }

    private static Optional<String> strangers(Path folder, Set<Path> own) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        ExportLedger ledger = ExportLedger.read(folder);
        List<Path> others = BoundedFiles.list(folder).stream()
                .filter(file ->
                        Pictures.hasExtension(file) && !own.contains(file) && !ledger.lists(FileNames.name(file)))
                .toList();
        return Optional.of(others)
                .filter(files -> !files.isEmpty())
                .map(files -> folder + " also has " + FileNames.quoteAll(files)
                        + ", which a trainer would learn from too. An empty folder is better.");
    }
}

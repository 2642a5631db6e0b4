package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.export.Export;
import spritestage.app.export.SheetExport;
import spritestage.app.open.Opened;
import spritestage.document.ExportTarget;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;
import spritestage.project.source.Sources;
import spritestage.setting.OneOf;
import spritestage.setting.SettingValues;

/** Writes a sheet in another format. */
@Command(
        name = "export",
        description = "Writes the sheet in another format, and lists what that format cannot hold.",
        footer = {"%nExample:", "  spritestage export hero.json --format phaser --out game/assets"})
final class ExportCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            arity = "1..*",
            description = "A project, a sheet, or a folder of frames or strips. Several files make one sheet.")
    private List<Path> files = List.of();

    @Option(
            names = "--format",
            paramLabel = "F",
            order = 1,
            completionCandidates = Formats.class,
            description =
                    "One of ${COMPLETION-CANDIDATES}. With neither this nor --out, a project's saved exports are run.")
    private @Nullable String format;

    @Mixin
    private OutputFlags output;

    @Option(
            names = "--watch",
            order = 5,
            description = "Keep running, and export again whenever the project or its art changes.")
    private boolean watch;

    @Option(names = "--strict", order = 6, description = "Write nothing if the source has a problem, even a warning.")
    private boolean strict;

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            order = 7,
            description = "Export this colour variant, or with all, the art and every variant.")
    private @Nullable String variant;

    @Mixin
    private PackFlags packFlags;

    @Mixin
    private AvatarFlags avatarFlags;

    @Mixin
    private ImportFlags importFlags;

    /** For the help and for shell completion. */
    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Export.formats().iterator();
        }
    }

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (format == null && !output.namesFiles() && files.size() == 1 && ProjectFile.recognises(files.get(0))) {
            Supplier<Opened> opener = () -> avatarFlags.applyTo(importFlags.read(files, terminal));
            if (watch) {
                new ExportWatch(terminal, importFlags.programs(terminal), files, opener, this::writeSaved)
                        .run(opener.get());
            } else {
                writeSaved(opener.get());
            }
        } else if (format == null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "Missing required option: '--format=F'. Only a project with no --out or --stem has exports of its own.");
        } else {
            exportAs(format, output.folder());
        }
    }

    private void exportAs(String format, Path folder) {
        String chosen = new OneOf<>(Export.formats())
                .parse(format)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        Text.quote(format) + " is not one of " + String.join(", ", Export.formats())));

        SettingValues given = given(chosen);
        Opened opened = open(chosen, given);
        if (watch && Export.feedsItself(opened, folder)) {
            throw UserException.in(
                    folder,
                    "is read as part of the art, so each export would start the next. Choose a folder outside it.");
        }
        if (watch) {
            new ExportWatch(
                            terminal,
                            importFlags.programs(terminal),
                            files,
                            () -> open(chosen, given),
                            now -> write(now, chosen))
                    .run(opened);
        } else {
            write(opened, chosen);
        }
    }

    private SettingValues given(String chosen) {
        SettingValues given = packFlags.given(chosen, avatarFlags.scale(), terminal);
        return variant == null ? given : given.with(ExportTarget.VARIANT, Optional.of(variant));
    }

    private void writeSaved(Opened saved) {
        terminal.requireWhole(saved, strict);
        List<SettingValues> exports = saved.document().savedExports().stream()
                .map(own -> own.withAll(given(own.get(ExportTarget.FORMAT))))
                .toList();
        if (exports.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    files.get(0)
                            + " has no saved export. Give --format and --out, or export it once from the editor and save it.");
        }
        Opened opened = saved.withDocument(
                saved.document().withExport(SettingValues.NONE).withOtherExports(exports));
        (watch ? Export.unattended(opened, Progress.NONE) : Export.saved(opened, Progress.NONE)).forEach(this::write);
    }

    private void write(Export export) {
        terminal.write(export.output(), output.isForced());
        terminal.sayLosses(export.warnings(), export.leftOut());
        export.files().keySet().forEach(written -> terminal.result(written.toString()));
    }

    private Opened open(String format, SettingValues given) {
        Opened opened = avatarFlags.applyTo(
                format.equalsIgnoreCase(Export.AVATAR)
                        ? importFlags.readForAvatar(files, terminal)
                        : importFlags.read(files, terminal));
        return opened.withDocument(opened.document()
                .withExport(opened.document()
                        .export()
                        .without(format.equals(Export.PROJECT) ? List.of() : List.of(ExportTarget.VARIANT))
                        .withAll(given)));
    }

    private void write(Opened opened, String chosen) {
        terminal.requireWhole(opened, strict);
        Path first = files.get(0);
        String stem = output.stem(SheetExport.usualStem(
                files.size() > 1 || Files.isDirectory(first) ? opened.name() : FileNames.stem(first),
                chosen.equals(Export.PROJECT)
                        ? SettingValues.NONE
                        : opened.document().export()));
        Export export = Export.of(opened, chosen, output.folder(), stem, Progress.NONE);
        if (chosen.equals(Export.PROJECT)) {
            export.files().keySet().forEach(output::requireReplaceable);
        }
        write(export);
        if (!chosen.equals(Export.PROJECT)
                && !Export.feedsItself(opened, output.folder())
                && files.stream()
                        .anyMatch(file ->
                                Sources.isFrameFolder(FileNames.target(file), FileNames.target(output.folder())))) {
            terminal.warn(
                    output.folder()
                            + " is read as part of the art, so the next time this export will join it. Export to a folder outside it.");
        }
    }
}

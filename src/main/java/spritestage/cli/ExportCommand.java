package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.export.Export;
import spritestage.app.open.Opened;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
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
            paramLabel = "FILE",
            arity = "1..*",
            description = "A project, a sheet, or a folder of frames or strips. Several files make one sheet.")
    private List<Path> files = List.of();

    @Option(
            names = "--format",
            required = true,
            paramLabel = "F",
            order = 1,
            completionCandidates = Formats.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String format;

    @Mixin
    private OutputFlags output;

    @Option(
            names = "--watch",
            order = 5,
            description = "Keep running, and export again whenever the project or its art changes.")
    private boolean watch;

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
        String chosen = new OneOf<>(Export.formats())
                .parse(format)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        Text.quote(format) + " is not one of " + String.join(", ", Export.formats())));
        Optional<SheetWriter> writer = Exporter.named(chosen);
        SettingValues given = packFlags.given(writer, avatarFlags.scale());
        ExportSetting.ALL.stream()
                .filter(given::has)
                .filter(setting -> !chosen.equals(Export.PROJECT)
                        && writer.filter(setting::appliesTo).isEmpty())
                // A format that is all its own player has what --runtime asks for.
                .filter(setting -> !setting.equals(ExportSetting.RUNTIME)
                        || writer.filter(one -> one.traits().containsAll(Trait.played()))
                                .isEmpty())
                .forEach(setting ->
                        terminal.warn("The " + chosen + " format has no use for " + PackFlags.flagOf(setting) + "."));
        Opened opened = open(given);
        if (watch && Export.feedsItself(opened, output.folder())) {
            throw UserException.in(
                    output.folder(),
                    "is read as part of the art, so each export would start the next. Choose a folder outside it.");
        }
        if (watch) {
            new ExportWatch(terminal, files, () -> open(given), now -> write(now, chosen)).run(opened);
        } else {
            write(opened, chosen);
        }
    }

    private Opened open(SettingValues given) {
        Opened opened = avatarFlags.applyTo(
                format.equalsIgnoreCase(Export.AVATAR)
                        ? importFlags.readForAvatar(files, terminal)
                        : importFlags.read(files, terminal));
        return opened.withDocument(
                opened.document().withExport(opened.document().export().withAll(given)));
    }

    private void write(Opened opened, String chosen) {
        terminal.requireWhole(opened);
        Path first = files.get(0);
        String stem = output.stem(files.size() > 1 || Files.isDirectory(first) ? opened.name() : FileNames.stem(first));
        Export export = Export.of(opened, chosen, output.folder(), stem, Progress.NONE);
        if (chosen.equals(Export.PROJECT)) {
            export.files().keySet().forEach(output::requireReplaceable);
        }
        terminal.write(export.output(), output.isForced());
        if (!chosen.equals(Export.PROJECT)
                && !Export.feedsItself(opened, output.folder())
                && files.stream()
                        .anyMatch(file ->
                                Sources.isFrameFolder(FileNames.target(file), FileNames.target(output.folder())))) {
            terminal.warn(
                    output.folder()
                            + " is read as part of the art, so the next time this export will join it. Export to a folder outside it.");
        }
        terminal.sayLosses(export.warnings(), export.leftOut());
        export.files().keySet().forEach(written -> terminal.result(written.toString()));
    }
}

package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.io.FileNames;

/** Writes a sheet in another format. */
@Command(
        name = "export",
        description = "Writes the sheet in another format, and lists what that format cannot hold.",
        footer = {"%nExample:", "  spritestage export hero.json --format rpg-actor --out avatar"})
final class ExportCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A project, a sheet, or a folder of frames.")
    private Path file;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "F",
            order = 1,
            description = "project (NAME.spritestage) or rpg-actor (record.json and sprite.png).")
    private Export.Format format;

    @Mixin
    private OutputFlags output;

    @Mixin
    private AvatarFlags avatarFlags;

    @Mixin
    private ImportFlags importFlags;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Opened opened = avatarFlags.applyTo(importFlags.open(file, terminal));
        Export export = Export.of(
                opened,
                format,
                output.folder(),
                output.stem(Files.isDirectory(file) ? FileNames.name(file) : FileNames.stem(file)));
        if (format == Export.Format.PROJECT) {
            export.files().keySet().forEach(output::requireReplaceable);
        }
        export.write();
        terminal.sayLosses(export.warnings(), export.leftOut());
        export.files().keySet().forEach(written -> terminal.result(written.toString()));
    }
}

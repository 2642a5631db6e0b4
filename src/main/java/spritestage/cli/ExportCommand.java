package spritestage.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.io.FileNames;
import spritestage.io.UserException;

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

    @Option(names = "--out", required = true, paramLabel = "DIR", order = 2, description = "The folder to write into.")
    private Path folder;

    @Option(
            names = "--stem",
            paramLabel = "NAME",
            order = 3,
            description = "The name of the files. Default: FILE's, less its extension.")
    private @Nullable String stem;

    @Option(names = "--force", order = 4, description = "Replace an existing project file.")
    private boolean force;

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
                folder,
                requireNonNullElse(stem, Files.isDirectory(file) ? FileNames.name(file) : FileNames.stem(file)));
        if (format == Export.Format.PROJECT && !force && !export.existing().isEmpty()) {
            throw UserException.in(
                    export.existing().get(0),
                    "exists, and may hold edits. Add --force to replace it, or choose another --stem.");
        }
        export.write();
        terminal.sayLosses(export.warnings(), export.leftOut());
        export.files().keySet().forEach(written -> terminal.result(written.toString()));
    }
}

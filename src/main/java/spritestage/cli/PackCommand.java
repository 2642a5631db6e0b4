package spritestage.cli;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.output.GuardedWriter;
import spritestage.app.pack.PackChange;
import spritestage.app.pack.PackPublisher;
import spritestage.app.pack.PackSync;
import spritestage.format.write.SheetWriter;
import spritestage.message.Text;
import spritestage.project.workspace.WorkspaceFile;

/** Publishes and syncs asset packs. */
@Command(
        name = "pack",
        description = "Publishes a workspace as an asset pack, or syncs a folder with one.",
        footer = {"%nExample:", "  spritestage pack publish art --out site/pack"})
final class PackCommand {
    private PackCommand() {}

    static CommandLine of(Terminal terminal) {
        return new CommandLine(new PackCommand())
                .addSubcommand(new Publish(terminal))
                .addSubcommand(new Sync(terminal));
    }

    @Command(
            name = "publish",
            description = "Writes the workspace's asset pack, or its next revision.",
            footer = {"%nExample:", "  spritestage pack publish art --out site/pack"})
    private static final class Publish implements Runnable {
        private final Terminal terminal;

        @Spec
        private Model.CommandSpec spec;

        @Parameters(paramLabel = "DIR", description = "The workspace's folder.")
        private Path folder;

        @Option(names = "--out", required = true, paramLabel = "PACK", description = "The pack's folder.")
        private Path out;

        @Option(
                names = "--format",
                paramLabel = "F",
                description = "The format of its sheets: aseprite, modes, phaser or pixi. Default: aseprite.")
        private String format = "aseprite";

        @Option(names = "--force", description = "Replace files there that are no part of the pack.")
        private boolean force;

        Publish(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            SheetWriter writer = InitCommand.Formats.parse(format, PackPublisher.FORMATS, spec.commandLine());
            PackPublisher publisher = new PackPublisher(
                    WorkspaceFile.read(folder), writer, terminal.folders(), GuardedWriter.of(terminal.folders()));
            report(
                    Interrupts.cancelling(
                            "The pack is as it was.", () -> publisher.publish(out, force, terminal.waits())),
                    terminal);
        }
    }

    @Command(
            name = "sync",
            description = "Brings a folder up to date with a pack, fetching only what changed.",
            footer = {"%nExample:", "  spritestage pack sync https://example.com/pack --out game/assets"})
    private static final class Sync implements Runnable {
        private final Terminal terminal;

        @Parameters(paramLabel = "PACK", description = "The pack's folder, or its https address.")
        private String pack;

        @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to bring up to date.")
        private Path out;

        @Option(
                names = "--force",
                description = "Replace files there that no sync wrote, or that a project uses as art.")
        private boolean force;

        Sync(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            PackSync sync = new PackSync(
                    pack, out, terminal.folders(), GuardedWriter.of(terminal.folders()), force, terminal.waits());
            report(Interrupts.cancelling("The folder is as it was.", sync::run), terminal);
        }
    }

    private static void report(PackChange change, Terminal terminal) {
        change.warnings().forEach(terminal::warn);
        terminal.result("Revision " + change.index().revision() + ": "
                + Text.count(change.written().size(), "file") + " written, " + change.removed() + " removed, "
                + (change.index().files().size() - change.written().size()) + " unchanged.");
    }
}

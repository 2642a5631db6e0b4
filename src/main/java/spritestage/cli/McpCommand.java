package spritestage.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.mcp.AssistantServer;

/** Serves a coding assistant. */
@Command(
        name = "mcp",
        description =
                "Serves the Model Context Protocol on standard input and output, so that a coding assistant can list and add assets, and inspect, edit, render and export sheets.",
        footer = {"%nExample:", "  spritestage mcp my-game"})
final class McpCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "The only folder that it may read and write. Default: the current one.")
    private Path folder = Path.of("").toAbsolutePath();

    McpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        AssistantServer.serve(
                folder,
                terminal.folders(),
                spec.root().version()[0].replace("SpriteStage ", ""),
                terminal.in(),
                System.out,
                terminal::warn);
    }
}

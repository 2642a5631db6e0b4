package spritestage.cli;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.Opened;
import spritestage.app.Render;
import spritestage.gl.Renderer;
import spritestage.io.FileNames;
import spritestage.io.Json;
import spritestage.io.Progress;
import spritestage.pixels.Rect;

/** Draws the stage to a file, with no display. */
@Command(
        name = "render",
        description = "Draws the stage to a PNG, or to an animated GIF. It needs no display.",
        footer = {"%nExample:", "  spritestage render hero.json --view flat --clip walk-down --out walk.gif"})
final class RenderCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A project, a sheet, or a folder of frames.")
    private Path file;

    @Option(
            names = "--view",
            paramLabel = "V",
            order = 1,
            description = "flat: the clip at the largest whole zoom that fits, over transparency.")
    private View view = View.FLAT;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            order = 2,
            description = "The .png or .gif to write.")
    private Path out;

    @Option(names = "--clip", paramLabel = "NAME", order = 3, description = "The clip to play. Default: the first.")
    private @Nullable String clip;

    @Option(
            names = "--time",
            paramLabel = "MS",
            order = 4,
            description = "The moment to draw, or where a GIF starts. Default: 0.")
    private double time;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            order = 5,
            description = "The picture's size. Default: 640x360, or more for larger art.")
    private @Nullable Rect size;

    @Option(
            names = "--stats",
            order = 6,
            description = "Print the counts of sprites and draw calls, and the renderer, as JSON.")
    private boolean stats;

    @Mixin
    private ImportFlags importFlags;

    /** The stage's views. */
    enum View {
        FLAT
    }

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (!Set.of("png", "gif").contains(FileNames.extension(out))) {
            throw new ParameterException(spec.commandLine(), "--out must end in .png or .gif.");
        }
        if (Double.isNaN(time) || time < 0 || time > 1e12) {
            throw new ParameterException(spec.commandLine(), "--time must be from 0 to 1e12 milliseconds.");
        }
        Opened opened = importFlags.open(file, terminal);
        Renderer.Stats counts = switch (view) {
            case FLAT -> new Render(clip, time, size).write(opened, out, Progress.NONE);
        };
        terminal.result(
                stats
                        ? Json.object()
                                .put("sprites", counts.sprites())
                                .put("spriteDrawCalls", counts.spriteDrawCalls())
                                .put("drawCalls", counts.drawCalls())
                                .put("renderer", counts.renderer())
                                .toString()
                        : out.toString());
    }
}

package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.export.Render;
import spritestage.app.open.Opened;
import spritestage.app.stage.StageFiles;
import spritestage.document.Document;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.scene.stage.View;

/** Draws the stage to a file, with no display. */
@Command(
        name = "render",
        description = "Draws the stage to a PNG, or to an animated GIF. It needs no display.",
        footer = {
            "%nExample:",
            "  spritestage render hero.json --view lit --clip walk-down --set timeOfDay=dusk --out walk.gif",
            "  spritestage render hero.json --with slime.json --view lit --set normals=auto --out fight.png"
        })
final class RenderCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            description = "A project, a sheet, or a folder of frames.")
    private Path file;

    @Option(names = "--view", paramLabel = "V", order = 1, description = "flat, lit, sorting or crowd. Default: flat.")
    private View view = View.FLAT;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            order = 2,
            description = "The .png or .gif to write.")
    private Path out;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            order = 3,
            description = "The clip, or the action, to play. Default: the first.")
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
            description = "The picture's size. Default: 1280x720, and for flat 640x360 or the art's own.")
    private @Nullable Rect size;

    @Mixin
    private StageFlags stageFlags;

    @Option(
            names = "--stats",
            order = 8,
            description = "Print the counts of sprites and draw calls, and the renderer, as JSON.")
    private boolean stats;

    @Option(names = "--force", order = 9, description = "Replace a picture that is another project's source art.")
    private boolean force;

    @Mixin
    private ImportFlags importFlags;

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (!Render.canWrite(out)) {
            throw new ParameterException(spec.commandLine(), "--out must end in .png or .gif.");
        }
        if (Double.isNaN(time) || time < 0 || time > 1e12) {
            throw new ParameterException(spec.commandLine(), "--time must be from 0 to 1e12 milliseconds.");
        }
        Render.Request request = new Render.Request(view, clip, time, size, stageFlags.settings());
        Opened opened = importFlags.open(file, terminal);
        Document staged = stageFlags.applyTo(opened.document());
        StageFiles files = StageFiles.read(staged, terminal.folders(), Progress.NONE);
        Render render = Render.of(opened, request, files.surroundings(staged));
        Stream.concat(
                        files.problems(staged).stream(),
                        files.lackOfMaps(staged).filter(unused -> view == View.LIT).stream())
                .forEach(problem -> terminal.warn(problem.message()));
        stageFlags.warnOfUnused(render.first().settings(), staged, terminal);
        List<Path> inputs =
                Stream.concat(opened.inputs().stream(), files.inputs().stream()).toList();
        Render.Picture picture;
        try (Renderer renderer = new Renderer(GlContext.open())) {
            picture = render.draw(out, inputs, renderer::draw, Progress.NONE);
        }
        terminal.write(picture.output(), force);
        Renderer.Stats counts = picture.stats();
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

package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.format.options.ColourKey;
import spritestage.format.picture.PictureSource;
import spritestage.message.Progress;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pictures;
import spritestage.pixels.Png;

/** Turns a picture into true pixel art. */
@Command(
        name = "pixelate",
        description =
                "Strips a picture's backdrop, finds its own pixels, and writes them one to one, trimmed. It needs no display.",
        footer = {"%nExample:", "  spritestage pixelate dragon.jpg --cell 48 --colours 16 --out dragon.png"})
final class PixelateCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "PICTURE",
            description = "A PNG, a JPEG, or another still picture.")
    private Path picture;

    @Option(names = "--out", required = true, paramLabel = "FILE", order = 1, description = "The .png to write.")
    private Path out;

    @Option(
            names = "--cell",
            paramLabel = "N",
            order = 2,
            description = "Fit the subject into an NxN canvas, centred, with its feet at the bottom.")
    private @Nullable Integer cell;

    @Option(
            names = "--colours",
            paramLabel = "N",
            order = 3,
            description = "The most colours, from 1 to 256. Default: only noise is merged.")
    private @Nullable Integer colours;

    @Option(
            names = "--key",
            paramLabel = "K",
            order = 4,
            description = "The backdrop to strip: auto, none or #rrggbb. Default: auto.")
    private ColourKey key = ColourKey.AUTO;

    @Option(
            names = "--tolerance",
            paramLabel = "N",
            order = 5,
            description = "How far a colour may be from the backdrop's, from 0 to 255. Default: guessed.")
    private @Nullable Integer tolerance;

    @Option(
            names = "--pixel-size",
            paramLabel = "X",
            order = 6,
            description = "How many of the picture's pixels make one of the art's, such as 10.67. Default: guessed.")
    private @Nullable Double pixelSize;

    @Option(names = "--force", order = 7, description = "Replace a picture that is another project's source art.")
    private boolean force;

    PixelateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Converters.requirePng(spec, out);
        Recipe recipe = Recipe.AUTO.withBackdrop(key.asBackdrop());
        recipe = with("--cell", recipe::withCell, cell);
        recipe = with("--colours", recipe::withColours, colours);
        recipe = with("--tolerance", recipe::withTolerance, tolerance);
        recipe = with("--pixel-size", recipe::withPixelSize, pixelSize);
        GuardedWriter.requireNoInput(List.of(out), List.of(picture));
        Pixelation result =
                PictureSource.pixelate(picture, Pictures.read(picture, Progress.NONE), recipe, Progress.NONE);
        terminal.write(Output.of(out, Png.encode(result.art()), List.of(picture)), force);
        if (Pictures.isAnimated(picture)) {
            terminal.warn(picture + " is animated, and only its first image was used.");
        }
        result.warnings().forEach(warning -> terminal.warn(picture + ": " + RemedyFlags.added(warning)));
        terminal.result(out.toString());
    }

    private <T> Recipe with(String option, Function<T, Recipe> change, @Nullable T value) {
        try {
            return change.apply(value);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), option + ": " + e.getMessage(), e);
        }
    }
}

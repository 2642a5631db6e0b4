package spritestage.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.terrain.TerrainFiles;
import spritestage.app.terrain.TerrainFormat;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.terrain.Decals;
import spritestage.terrain.Edge;
import spritestage.terrain.Material;
import spritestage.terrain.SeamlessTile;
import spritestage.terrain.SetKind;
import spritestage.terrain.TileRecipe;
import spritestage.terrain.TileSet;

/** Makes seamless tiles, and sets of them. */
@Command(
        name = "terrain",
        description = "Makes a seamless tile from a picture, or a set of joining tiles from two tiles.",
        footer = {"%nExample:", "  spritestage terrain tile lawn.jpg --cell 32 --out grass.png"})
final class TerrainCommand {
    private TerrainCommand() {}

    static CommandLine of(Terminal terminal) {
        return new CommandLine(new TerrainCommand())
                .addSubcommand(new MakeTile(terminal))
                .addSubcommand(new MakeSet(terminal));
    }

    @Command(
            name = "tile",
            description = "Makes a tile that repeats with no seam from any picture.",
            footer = {"%nExample:", "  spritestage terrain tile lawn.jpg --cell 32 --variants 4 --out grass.png"})
    private static final class MakeTile implements Runnable {
        private final Terminal terminal;

        @Spec
        private Model.CommandSpec spec;

        @Parameters(
                preprocessor = Wildcards.class,
                paramLabel = "PICTURE",
                description = "A picture that is filled with the ground.")
        private Path picture;

        @Option(
                names = "--cell",
                required = true,
                paramLabel = "N",
                order = 1,
                description = "The tile's side, from 8 to 256.")
        private int cell;

        @Option(names = "--out", required = true, paramLabel = "FILE", order = 2, description = "The .png to write.")
        private Path out;

        @Option(
                names = "--variants",
                paramLabel = "N",
                order = 3,
                description = "Write up to 16 tiles side by side, all with one border. Default: 1.")
        private int variants = 1;

        @Option(
                names = "--colours",
                paramLabel = "N",
                order = 4,
                description = "The most colours. Default: those of pixel art, or else 16.")
        private @Nullable Integer colours;

        @Option(
                names = "--pixel-size",
                paramLabel = "X",
                order = 5,
                description = "How many of the picture's pixels make one of the tile's. Default: guessed.")
        private @Nullable Double pixelSize;

        @Option(names = "--force", order = 6, description = "Replace a picture that is a project's source art.")
        private boolean force;

        MakeTile(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Converters.requirePng(spec, out);
            TileRecipe recipe = Converters.checked(spec, () -> new TileRecipe(cell, variants, colours, pixelSize));
            GuardedWriter.requireNoInput(List.of(out), List.of(picture));
            SeamlessTile made = TerrainFiles.tile(picture, recipe, Progress.NONE);
            terminal.write(Output.of(out, Png.encode(made.strip()), List.of(picture)), force);
            made.warnings().forEach(warning -> terminal.warn(picture + ": " + warning.text()));
            terminal.result(out.toString());
        }
    }

    @Command(
            name = "set",
            description = "Makes the 47 or 16 tiles of one terrain over another, for Tiled or Godot.",
            footer = {
                "%nExample:",
                "  spritestage terrain set grass.png dirt.png --kind blob --format tiled --stem meadow --out tiles"
            })
    private static final class MakeSet implements Runnable {
        private final Terminal terminal;

        @Spec
        private Model.CommandSpec spec;

        @Parameters(
                preprocessor = Wildcards.class,
                index = "0",
                paramLabel = "A",
                description = "The upper terrain: a tile, or its variants side by side.")
        private Path upper;

        @Parameters(
                preprocessor = Wildcards.class,
                index = "1",
                paramLabel = "B",
                description = "The terrain under it, with tiles of the same size.")
        private Path lower;

        @Option(names = "--format", required = true, paramLabel = "F", order = 1, description = "tiled or godot.")
        private TerrainFormat format;

        @Mixin
        private OutputFlags output;

        @Option(
                names = "--kind",
                paramLabel = "K",
                order = 5,
                description = "blob for 47 tiles, or corner for 16. Default: blob.")
        private SetKind kind = SetKind.BLOB;

        @Option(
                names = "--edge",
                paramLabel = "SHAPE",
                order = 6,
                description = "rough, tufted, smooth or square. Default: rough.")
        private Edge.Shape shape = Edge.DEFAULT.shape();

        @Option(
                names = "--rim",
                paramLabel = "RIM",
                order = 7,
                description = "raised, sunken or none. Default: raised.")
        private Edge.Rim rim = Edge.DEFAULT.rim();

        @Option(
                names = "--decal",
                paramLabel = "PICTURE",
                order = 8,
                description = "Something to scatter on A. Give it up to 8 times.")
        private List<Path> decals = new ArrayList<>();

        @Option(
                names = "--seed",
                paramLabel = "N",
                order = 9,
                description = "Another number gives other bumps, and moves the decals.")
        private int seed = Edge.DEFAULT.seed();

        MakeSet(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Path folder = output.folder();
            if (decals.size() > Decals.MOST) {
                throw new ParameterException(
                        spec.commandLine(), "--decal may be given at most " + Decals.MOST + " times.");
            }
            Material top = read(upper);
            Material bottom = read(lower);
            int cell = top.tile().width();
            if (bottom.tile().width() != cell) {
                throw UserException.in(
                        lower,
                        "has tiles of " + bottom.tile().width() + " pixels, and " + upper + " has tiles of " + cell
                                + ". Make both with the same --cell.");
            }
            TileSet set = TileSet.of(
                    Decals.scattered(
                            top, decals.stream().map(file -> decal(file, cell)).toList(), Decals.USUAL_SHARE, seed),
                    bottom,
                    kind,
                    new Edge(shape, rim, seed));
            String stem = output.stem(top.name() + "-on-" + bottom.name());
            Output files = format.output(
                    set,
                    stem,
                    folder,
                    Stream.concat(Stream.of(upper, lower), decals.stream()).toList());
            GuardedWriter.requireNoInput(files.files().keySet(), files.inputs());
            TerrainFormat.strangerUnder(files)
                    .filter(unused -> !output.isForced())
                    .ifPresent(file -> {
                        throw UserException.in(
                                file,
                                "is there already, and is no set's image. Choose another --stem, or add --force to replace it.");
                    });
            terminal.write(files, output.isForced());
            format.outdates(set, stem, folder).ifPresent(terminal::warn);
            files.files().keySet().forEach(file -> terminal.result(file.toString()));
        }

        private Material read(Path file) {
            Material material = TerrainFiles.material(file, Progress.NONE);
            if (!material.repeats()) {
                terminal.warn(
                        file
                                + ": its edges show when it is repeated, and will in the set too. Make it seamless with 'terrain tile'.");
            }
            return material;
        }

        private Pixels decal(Path file, int cell) {
            Pixelation made = TerrainFiles.decal(file, cell, Progress.NONE);
            made.warnings().forEach(warning -> terminal.warn(file + ": " + warning.text()));
            return made.art();
        }
    }
}

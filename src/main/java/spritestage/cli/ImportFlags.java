package spritestage.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import spritestage.app.open.AvatarArt;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Step;

/** The options of every command that reads a sheet. */
final class ImportFlags {
    @Spec(Spec.Target.MIXEE)
    private Model.CommandSpec spec;

    @Option(
            names = "--cell",
            paramLabel = "WxH",
            order = 100,
            description = "Cut an image into cells of this size. With neither this nor --grid, the grid is detected.")
    private @Nullable Rect cell;

    @Option(
            names = "--grid",
            paramLabel = "COLUMNSxROWS",
            order = 101,
            description = "Cut an image into this many cells.")
    private @Nullable Rect counts;

    @Option(names = "--islands", order = 102, description = "Cut an image around each island of pixels.")
    private boolean islands;

    @Option(names = "--margin", paramLabel = "X[,Y]", order = 103, description = "The border before the first cell.")
    private @Nullable Gap margin;

    @Option(names = "--spacing", paramLabel = "X[,Y]", order = 104, description = "The gap between cells.")
    private @Nullable Gap spacing;

    @Option(
            names = "--key",
            paramLabel = "auto|none|#rrggbb",
            order = 105,
            description =
                    "The background colour to make transparent. Default: auto, which acts on a grid or on loose frames.")
    private ColourKey key = ColourKey.AUTO;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            order = 106,
            description = "Name a grid's clips by a layout: rpg-actor, rpg-maker, lpc, rows, columns or all.")
    private GridOptions.ClipLayout preset = GridOptions.ClipLayout.ALL;

    @Option(
            names = "--row-order",
            paramLabel = "DIRECTIONS",
            order = 107,
            description = "The way that each row faces, such as down,left,right,up.")
    private String rowOrder = "";

    @Option(
            names = "--character",
            paramLabel = "N",
            order = 108,
            description = "Which of an rpg-maker sheet's eight characters to take. Default: 1.")
    private int character = 1;

    @Option(names = "--skip-empty", order = 109, description = "Leave out a grid's empty cells.")
    private boolean skipEmpty;

    @Option(names = "--keep-part-cells", order = 110, description = "Keep cells that the image's edge cuts short.")
    private boolean keepPartCells;

    @Option(
            names = "--show-layer",
            paramLabel = "NAME",
            order = 111,
            description = "Draw a hidden layer of an Aseprite file. Repeatable.")
    private List<String> shown = List.of();

    @Option(
            names = "--hide-layer",
            paramLabel = "NAME",
            order = 112,
            description = "Leave out a layer of an Aseprite file. Repeatable.")
    private List<String> hidden = List.of();

    @Option(names = "--group-by-name", order = 113, description = "Make clips from numbered frame names.")
    private boolean groupByName;

    @Option(
            names = "--duration",
            paramLabel = "MS",
            order = 114,
            description = "The time of frames that have none. Default: 100.")
    private int duration = Step.DEFAULT_MS;

    @Option(
            names = "--repair",
            order = 115,
            description = "Mend what can be mended in a broken sheet, and say what was done.")
    private boolean repair;

    @Option(
            names = "--like",
            paramLabel = "PROJECT",
            order = 116,
            description = "Take this project's cut, clips, marks, pivots and boxes.")
    private @Nullable Path like;

    @Option(
            names = "--read-maps",
            paramLabel = "HOW",
            order = 117,
            description = "How normal and emissive maps are read: green-up, green-down or off. Default: green-up.")
    private MapUse maps = MapUse.GREEN_UP;

    @Mixin
    private RunFlag runFlag;

    ProgramAccess programs(Terminal terminal) {
        return runFlag.programs(terminal);
    }

    ImportOptions options() {
        if (Stream.of(cell != null, counts != null, islands)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new ParameterException(spec.commandLine(), "Give only one of --cell, --grid and --islands.");
        }
        Map<String, Boolean> layers = new HashMap<>();
        shown.forEach(name -> layers.put(name, true));
        hidden.forEach(name -> layers.put(name, false));
        try {
            return new ImportOptions(
                    new GridOptions(
                            cut(),
                            margin,
                            spacing,
                            preset,
                            GridOptions.parseRowOrder(rowOrder),
                            character,
                            skipEmpty,
                            keepPartCells),
                    key,
                    groupByName,
                    duration,
                    repair,
                    layers,
                    List.of(),
                    Map.of(),
                    null,
                    true,
                    like == null ? null : FileNames.real(like),
                    maps);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    /** Opens the file for a command that needs all of its art, and prints its warnings. */
    Opened open(Path file, Terminal terminal) {
        Opened opened = read(List.of(file), terminal);
        terminal.requireWhole(opened);
        return opened;
    }

    /** Opens the files as one sheet, though some of a project's art may be missing or broken. */
    Opened read(List<Path> files, Terminal terminal) {
        return sayingUnused(Opener.open(files, options(), programs(terminal), Progress.NONE), files, terminal);
    }

    /** The same, for a command that makes an avatar of them. */
    Opened readForAvatar(List<Path> files, Terminal terminal) {
        return sayingUnused(AvatarArt.open(files, options(), programs(terminal), Progress.NONE), files, terminal);
    }

    private Opened sayingUnused(Opened opened, List<Path> files, Terminal terminal) {
        if (opened.saved() != null && !options().withRepair(false).equals(ImportOptions.DEFAULT)) {
            terminal.warn(
                    files.get(0) + " is a project, which has its own import options. Those given here were not used.");
        }
        return opened;
    }

    private GridOptions.Cut cut() {
        if (cell != null) {
            return new GridOptions.CellSize(cell.width(), cell.height());
        }
        if (counts != null) {
            return new GridOptions.CellCount(counts.width(), counts.height());
        }
        return islands ? new GridOptions.Islands() : new GridOptions.Detected();
    }
}

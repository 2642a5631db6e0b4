package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.format.frames.FolderReader;
import spritestage.format.grid.GridReader;
import spritestage.format.options.Grid;
import spritestage.format.options.ImportOptions;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Problem;
import spritestage.sheet.Step;

/** A sheet that has its clips file beside it, while it is being read. If that file cannot be used, the sheet opens without it, and says why. */
public final class OwnExport {
    private final ClipsFile clips;

    private OwnExport(ClipsFile clips) {
        this.clips = clips;
    }

    /** The builder is told of every clips file that was looked at, so that it is watched, and is warned of each that is unusable. */
    public static Optional<OwnExport> of(Path sheet, String format, ClipsFiles files, SheetBuilder builder) {
        if (format.equals(ClipsReader.NAME)) {
            ClipsFile own = ClipsFiles.read(sheet);
            return Optional.of(new OwnExport(
                    own.layout() == ClipsFile.Layout.GIFS
                            ? own.showing(own.sheet().clips())
                            : own));
        }
        List<Path> candidates = files.candidates(sheet, format);
        if (!builder.options().clipsFile()) {
            builder.settle(builder.options().withClipsFile(candidates.isEmpty()));
            return Optional.empty();
        }
        List<ClipsFile> own = new ArrayList<>();
        for (Path candidate : candidates) {
            files.parse(candidate)
                    .flatMap(clips -> partFor(sheet, format, clips, builder.options()))
                    .ifPresent(own::add);
            files.refusalOf(candidate).ifPresent(refusal -> {
                builder.uses(candidate);
                builder.add(Problem.warning(
                        refusal.getMessage() + " " + FileNames.name(sheet) + " was opened without it."));
            });
        }
        own.forEach(clips -> builder.uses(clips.path()));
        if (own.size() > 1) {
            builder.warn(FileNames.quoteAll(own.stream().map(ClipsFile::path).toList())
                    + " each have clips for it, so none was used. Open one of them.");
        }
        return own.size() == 1 ? Optional.of(new OwnExport(own.get(0))) : Optional.empty();
    }

    /** An export of GIFs or of loose frames may lie beside other art of its name, and says nothing of that. */
    private static Optional<ClipsFile> partFor(Path sheet, String format, ClipsFile clips, ImportOptions options) {
        if (format.equals(SpriteMatch.GIF)) {
            int position =
                    clips.layout() == ClipsFile.Layout.GIFS ? clips.gifNames().indexOf(FileNames.name(sheet)) : -1;
            return position < 0
                    ? Optional.empty()
                    : Optional.of(clips.showing(List.of(clips.sheet().clips().get(position))));
        }
        boolean belongs = format.equals(FolderReader.NAME)
                ? clips.layout() == ClipsFile.Layout.FRAMES
                        && (options.only().isEmpty()
                                || Set.copyOf(options.only()).containsAll(clips.spriteNames()))
                : clips.layout() != ClipsFile.Layout.FRAMES
                        && clips.layout() != ClipsFile.Layout.GIFS
                        && (!format.equals(GridReader.NAME)
                                || FileNames.name(sheet).equalsIgnoreCase(clips.imageName()));
        return belongs ? Optional.of(clips) : Optional.empty();
    }

    /**
     * Cuts a {@code grid} export into its cells. The options stay as they are, so that the next export's cells are followed too.
     *
     * @return whether the image is that grid. If not, the builder has been warned and has no frames
     */
    public boolean cut(Path image, SheetBuilder builder) {
        if (clips.columns() == 0) {
            builder.add(misfit(image, "the export's data file is not beside them"));
            return false;
        }
        int count = clips.sheet().frames().size();
        Art cell = clips.sheet().frames().get(0).art();
        Grid grid =
                new Grid(cell.width(), cell.height(), clips.columns(), (count + clips.columns() - 1) / clips.columns());
        Rect size = Pictures.bounds(image);
        long width = (long) grid.columns() * cell.width();
        long height = (long) grid.rows() * cell.height();
        if (size.width() != width || size.height() != height) {
            builder.add(misfit(
                    image,
                    "its cells make an image of " + Text.size(width, height) + ", and this one is "
                            + Text.size(size.width(), size.height())));
            return false;
        }
        builder.expectFrames(grid.count());
        List<Region> cells = IntStream.range(0, (int) grid.count())
                .mapToObj(i -> Region.plain(
                        FileNames.stem(image) + " " + i, grid.cell(i % grid.columns(), i / grid.columns())))
                .toList();
        Page.addAll(List.of(Page.of(image, image, null, cells)), builder);
        Optional.ofNullable(builder.options().key().colour()).ifPresent(builder::keyOut);
        builder.setGrid(grid);
        builder.setColumns(grid.columns());
        return true;
    }

    /** The sheet with all that its clips file adds. */
    public Imported restore(Imported read) {
        try {
            Imported whole = RestoredSheet.of(clips, read);
            return read.options().durationMs() == Step.DEFAULT_MS
                    ? whole
                    : whole.withOptions(read.options().withDuration(Step.DEFAULT_MS))
                            .withProblems(List.of(Problem.warning(
                                    FileNames.name(clips.path()) + ": It has the steps' times, so the duration of "
                                            + read.options().durationMs() + " ms was not used.")));
        } catch (MisfitException misfit) {
            return read.withProblems(List.of(misfit(read.path(), requireNonNull(misfit.getMessage()))));
        }
    }

    private Problem misfit(Path sheet, String difference) {
        return Problem.warning(FileNames.name(clips.path()) + ": It no longer fits "
                + (sheet.equals(clips.path()) ? "its pictures" : FileNames.name(sheet)) + ": " + difference
                + ". Its clips, marks and boxes were not used. Export the sheet again, or delete this file.");
    }
}

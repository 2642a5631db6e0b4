package spritestage.format.options;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import spritestage.pixelate.Recipe;
import spritestage.sheet.Step;

/**
 * How to read a source. A project stores these, so that it reads the source the same way each time.
 *
 * @param durationMs the time of frames that have none
 * @param layers the layers, by path, that are shown or hidden against what their file says
 * @param only the files to take from a folder, or none for all of them
 * @param located where images are that a data file names and that are not beside it
 * @param recipe how the source is turned into one frame of pixel art, in which case it is not cut
 * @param clipsFile whether the {@code NAME.clips.json} beside it is read. A project that was built on the sheet alone goes on without it
 * @param like the project whose cut, clips, pivots and shapes the source takes. A grid of its own overrides that cut
 */
public record ImportOptions(
        GridOptions grid,
        ColourKey key,
        boolean groupByName,
        int durationMs,
        boolean repair,
        Map<String, Boolean> layers,
        List<String> only,
        Map<String, Path> located,
        @Nullable Recipe recipe,
        boolean clipsFile,
        @Nullable Path like,
        MapUse maps) {
    public static final ImportOptions DEFAULT = new ImportOptions(
            GridOptions.DEFAULT,
            ColourKey.AUTO,
            false,
            Step.DEFAULT_MS,
            false,
            Map.of(),
            List.of(),
            Map.of(),
            null,
            true,
            null,
            MapUse.GREEN_UP);

    public ImportOptions {
        if (durationMs < 1 || durationMs > Step.MAX_MS) {
            throw new IllegalArgumentException("a duration is from 1 to " + Step.MAX_MS + " ms, not " + durationMs);
        }
        layers = Collections.unmodifiableMap(new TreeMap<>(layers));
        only = List.copyOf(only);
        located = Collections.unmodifiableMap(new TreeMap<>(located));
    }

    public ImportOptions withClipsFile(boolean read) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, only, located, recipe, read, like, maps);
    }

    public ImportOptions withGrid(GridOptions newGrid) {
        return new ImportOptions(
                newGrid, key, groupByName, durationMs, repair, layers, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withKey(ColourKey newKey) {
        return new ImportOptions(
                grid, newKey, groupByName, durationMs, repair, layers, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withGroupByName(boolean group) {
        return new ImportOptions(
                grid, key, group, durationMs, repair, layers, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withDuration(int ms) {
        return new ImportOptions(
                grid, key, groupByName, ms, repair, layers, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withRepair(boolean mend) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, mend, layers, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withLayers(Map<String, Boolean> shown) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, shown, only, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withOnly(List<String> names) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, names, located, recipe, clipsFile, like, maps);
    }

    public ImportOptions withLocated(String name, Path file) {
        Map<String, Path> all = new HashMap<>(located);
        all.put(name, file);
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, only, all, recipe, clipsFile, like, maps);
    }

    public ImportOptions withRecipe(@Nullable Recipe newRecipe) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, only, located, newRecipe, clipsFile, like, maps);
    }

    /** With the grid of another source's new options, and with its key and duration where those were changed. */
    public ImportOptions following(ImportOptions before, ImportOptions after) {
        return withGrid(after.grid)
                .withKey(after.key.equals(before.key) ? key : after.key)
                .withDuration(after.durationMs == before.durationMs ? durationMs : after.durationMs);
    }

    public ImportOptions withLike(@Nullable Path project) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, only, located, recipe, clipsFile, project, maps);
    }

    public ImportOptions withMaps(MapUse use) {
        return new ImportOptions(
                grid, key, groupByName, durationMs, repair, layers, only, located, recipe, clipsFile, like, use);
    }
}

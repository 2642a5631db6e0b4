package spritestage.app.output;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.FileNames;
import spritestage.project.ExportLedger;

/**
 * Files that are to go into one of a person's folders.
 *
 * @param inputs the files that they were made from, which are never replaced
 * @param export how the folder's ledger is to list them, or null for files that no later write clears away
 * @param removals files that are to go, besides those that the ledger says are left over
 */
public record Output(
        Path folder,
        Map<Path, byte[]> files,
        List<Path> inputs,
        ExportLedger.@Nullable Entry export,
        List<Path> removals) {
    public Output(Path folder, Map<Path, byte[]> files, List<Path> inputs, ExportLedger.@Nullable Entry export) {
        this(folder, files, inputs, export, List.of());
    }

    public static Output of(Path file, byte[] content, List<Path> inputs) {
        return new Output(FileNames.parent(file), Map.of(file, content), inputs, null);
    }
}

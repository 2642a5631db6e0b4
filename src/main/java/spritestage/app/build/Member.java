package spritestage.app.build;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.project.ProjectFile;
import spritestage.project.source.SourceReader;

/**
 * One sheet of a workspace.
 *
 * @param name unlike that of any other, even as a file's on a disk that ignores case
 * @param paths its own file and then those of its art, as patterns spell them
 * @param like the project that the workspace has it follow
 * @param neighbours stands for the names of the files beside it that could change how it is read
 */
public record Member(
        String name,
        Path file,
        List<String> paths,
        @Nullable Path like,
        String neighbours) {
    public String path() {
        return paths.get(0);
    }

    public boolean isProject() {
        return ProjectFile.hasExtension(file());
    }

    public ImportOptions options() {
        return ImportOptions.DEFAULT.withLike(like);
    }

    public Opened open(SourceReader reader, Progress progress) {
        return Opener.open(file, options(), reader, progress);
    }
}

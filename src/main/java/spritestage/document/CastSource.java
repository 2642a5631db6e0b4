package spritestage.document;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.FileNames;

/** Where a member of the cast gets its sheet. */
public sealed interface CastSource {
    /** What the member is called, unless it is given a name. */
    String stem();

    /** A project, a sheet or a folder of frames, and the project that a workspace has it follow. */
    record InFile(Path path, @Nullable Path like) implements CastSource {
        @Override
        public String stem() {
            return FileNames.stem(path);
        }
    }

    /** A sheet of the library, which needs no file beside the project. */
    record InLibrary(String id) implements CastSource {
        @Override
        public String stem() {
            return id;
        }
    }
}

package spritestage.project.source;

import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import spritestage.document.Source;
import spritestage.format.read.Imported;
import spritestage.message.UserException;

/** One attempt to read a document's source again. */
public sealed interface Attempt {
    /** It gave art. */
    record Read(Imported imported) implements Attempt {}

    /** It gave nothing that can be used, and the reading says why. */
    record Failed(Source.Reading reading, UserException cause) implements Attempt {
        /** Whether the file may be readable soon with no change to it, as when another program holds it. */
        public boolean mayPass() {
            return cause.getCause() instanceof FileSystemException
                    && !(cause.getCause() instanceof NoSuchFileException);
        }
    }
}

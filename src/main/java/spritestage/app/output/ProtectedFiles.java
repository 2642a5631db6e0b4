package spritestage.app.output;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;

/**
 * The files that a write replaces only if the person says so.
 *
 * @param art other projects' source art, each file with a project that uses it
 * @param foreign scripts and scenes that have the name of one that we write, and that are somebody's own work
 */
public record ProtectedFiles(Map<Path, Path> art, List<Path> foreign) {
    /** A write would replace some. It may go ahead if the person says so. */
    public static final class Refusal extends UserException {
        private static final long serialVersionUID = 1;

        private final transient ProtectedFiles files;
        private final transient List<Path> others;

        public Refusal(ProtectedFiles files, List<Path> replaced) {
            super(new Message(
                    files.describe() + " Choose another folder or name, or say that it may be replaced.",
                    Remedy.REPLACE_PROTECTED));
            this.files = files;
            this.others = replaced.stream()
                    .filter(Predicate.not(files.all()::contains))
                    .toList();
        }

        /** The files that are not protected, and that the write would replace too. */
        public List<Path> others() {
            return others;
        }

        public ProtectedFiles files() {
            return files;
        }
    }

    public Set<Path> all() {
        return Stream.concat(art.keySet().stream(), foreign.stream()).collect(Collectors.toSet());
    }

    public boolean isEmpty() {
        return art.isEmpty() && foreign.isEmpty();
    }

    public String describe() {
        StringJoiner sentences = new StringJoiner(" ");
        if (!art.isEmpty()) {
            sentences.add(FileNames.quoteAll(art.keySet()) + (art.size() == 1 ? " is" : " are") + " the source art of "
                    + art.values().stream()
                            .distinct()
                            .limit(3)
                            .map(Path::toString)
                            .collect(Collectors.joining(" and ")) + ".");
        }
        if (!foreign.isEmpty()) {
            sentences.add(FileNames.quoteAll(foreign) + (foreign.size() == 1 ? " is" : " are")
                    + " there already, and not written by SpriteStage.");
        }
        return sentences.toString();
    }
}

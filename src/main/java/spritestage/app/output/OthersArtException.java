package spritestage.app.output;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;

/** A write would replace the source art of other projects. It may go ahead if the person says so. */
public final class OthersArtException extends UserException {
    private static final long serialVersionUID = 1;

    private final transient Map<Path, Path> art;

    OthersArtException(Map<Path, Path> art) {
        super(new Message(
                describe(art) + " Choose another folder or name, or say that it may be replaced.",
                Remedy.REPLACE_OTHERS_ART));
        this.art = art;
    }

    /** Each file, with a project that uses it. */
    public Map<Path, Path> art() {
        return art;
    }

    public static String describe(Map<Path, Path> art) {
        return FileNames.quoteAll(art.keySet()) + (art.size() == 1 ? " is" : " are") + " the source art of "
                + art.values().stream().distinct().limit(3).map(Path::toString).collect(Collectors.joining(" and "))
                + ".";
    }
}

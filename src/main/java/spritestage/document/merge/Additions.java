package spritestage.document.merge;

import java.util.List;
import spritestage.document.Document;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.message.UserException;

/** Brings more art into a document. */
public final class Additions {
    private Additions() {}

    public static Document addAll(Document start, List<Imported> imports) {
        long frames = start.sheet().frames().size();
        for (Imported imported : imports) {
            frames += imported.sheet().frames().size();
            if (frames > SheetBuilder.MAX_FRAMES) {
                throw UserException.in(
                        imported.path(),
                        "would bring the document past the limit of 65,536 frames. Open it by itself.");
            }
        }
        return AutomaticNames.afterFiles(Merge.addSources(start, imports), clip -> true);
    }
}

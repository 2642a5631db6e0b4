package spritestage.format.write;

import java.util.Set;

/** Writes one format. */
public interface SheetWriter {
    /** As {@code --format} takes it. */
    String name();

    String title();

    /** What the format can hold, and how it is laid out. */
    Set<Trait> traits();

    /** The job's sheet is plain: no step is mirrored or offset, every speed is 1, and every frame has a pivot. */
    void write(ExportJob job);

    /** What several sheets have in common when they share an atlas. */
    enum Sharing {
        NOTHING,
        /** Each has a data file of its own. */
        PAGES,
        /** One data file lists them all, as {@code SHEET/NAME}. */
        DATA_FILE
    }

    default Sharing sharing() {
        return Sharing.NOTHING;
    }

    default boolean has(Trait trait) {
        return traits().contains(trait);
    }
}

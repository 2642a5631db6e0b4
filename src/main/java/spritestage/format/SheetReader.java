package spritestage.format;

/** Reads one format. To add a format, implement this in a package of its own and list it in {@link Importer}. */
public interface SheetReader {
    /** The format's name, as {@code inspect} prints it. */
    String name();

    /** Whether the file's content, not its name, is of this format. */
    boolean recognises(Probe file);

    /** Adds the file's frames and clips to the builder, and tells it of any problem. */
    void read(Probe file, SheetBuilder sheet);
}

package spritestage.format.read;

/** Reads one format. To add a format, implement this in a package of its own and list it in {@code Readers}. */
public interface SheetReader {
    /** The format's name, as {@code inspect} prints it. */
    String name();

    /** Whether the file's content, not its name, is of this format. */
    boolean recognises(Probe file);

    /** Adds the file's frames and clips to the builder, and tells it of any problem. */
    void read(Probe file, SheetBuilder sheet);

    /**
     * For a format that is slow to read: adds the same frames and clips at once, with stand-ins for their art. It is
     * asked about any file, and returns false for one that is not its own or that needs no stand-in.
     */
    default boolean readStandIn(Probe file, SheetBuilder sheet) {
        return false;
    }
}

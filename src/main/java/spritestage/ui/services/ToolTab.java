package spritestage.ui.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import spritestage.ui.command.Actions;

/** A tool for making art, which has a tab of the window. Each keeps its own work on the disk, so closing one loses nothing. */
public interface ToolTab {
    Region view();

    default Actions actions() {
        return new Actions();
    }

    /** It has come to the front, and files that it shows may have changed meanwhile. */
    void refresh();

    /** Whether it has a use for files that were dropped on it. */
    default boolean takes(List<Path> files) {
        return false;
    }

    /** The work that closing it would stop, in a sentence. */
    default Optional<String> runningWork() {
        return Optional.empty();
    }

    default void close() {}
}

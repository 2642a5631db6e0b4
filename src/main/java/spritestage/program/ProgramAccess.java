package spritestage.program;

import java.util.Optional;

/** Which programs a reading of art may run. Whatever is not given one has {@link #NONE}, so that it can run nothing. */
public interface ProgramAccess {
    ProgramAccess NONE = () -> Optional.empty();

    /** Empty where no program is ever run. */
    Optional<ProgramTools> tools();

    default boolean allows(ArtProgram program) {
        return false;
    }

    /** Waits for a program on this thread. A front end may show that, and let the person stop it. */
    default void supervise(ArtProgram program, Runnable wait) {
        wait.run();
    }
}

package spritestage.app.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.project.workspace.Workspace;

/**
 * What a build did, or what it would do.
 *
 * @param errors what went wrong that is no one sheet's fault
 * @param removed what an earlier build wrote that nothing gives now
 * @param inputs every file that the sheets were read from
 * @param wrote false for a check, and for a strict build that met a problem
 * @param refused whether it was strict, and met a problem
 */
public record BuildReport(
        Workspace workspace,
        List<Outcome> sheets,
        List<String> errors,
        List<String> warnings,
        List<Path> removed,
        Set<Path> inputs,
        boolean wrote,
        boolean refused) {
    /** Where a sheet stands. */
    public enum State {
        UNCHANGED,
        /** Its exports differed from the files, and unless this was a check, have replaced them. */
        CHANGED,
        /** It is sound, but is not in its atlas as it is now, since that could not be built. */
        WAITING,
        BROKEN
    }

    /**
     * How it went with one sheet.
     *
     * @param problems the error of a broken sheet, or else the warnings about its source
     * @param notes what its exports leave out or had to change
     * @param signature changes whenever the sheet may have
     * @param leader the project that it follows, by the workspace's rule or by its own project
     */
    public record Outcome(
            Member member,
            State state,
            List<String> problems,
            List<String> notes,
            String signature,
            @Nullable Path leader) {
        Outcome withState(State newState) {
            return new Outcome(member, newState, problems, notes, signature, leader);
        }
    }

    public List<Outcome> having(State state) {
        return sheets.stream().filter(sheet -> sheet.state == state).toList();
    }

    public boolean hasFailed() {
        return !errors.isEmpty() || !having(State.BROKEN).isEmpty();
    }

    public boolean isOutOfDate() {
        return !removed.isEmpty() || !having(State.CHANGED).isEmpty();
    }
}

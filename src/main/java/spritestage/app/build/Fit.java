package spritestage.app.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.source.MisfitFollowerException;
import spritestage.project.source.SourceReader;
import spritestage.sheet.Problem;

/**
 * How well a sheet would follow a project.
 *
 * @param remarks why it cannot, or where it differs
 */
public record Fit(Member member, boolean isPossible, List<String> remarks) {
    /** For each of the sheets that has no project of its own. */
    public static List<Fit> of(List<Member> members, Path project, Progress progress) {
        SourceReader reader = new SourceReader();
        reader.requireLeader(project, progress);
        List<Fit> fits = new ArrayList<>();
        for (Member member : members.stream().filter(one -> !one.isProject()).toList()) {
            progress.report("Comparing sheets", fits.size(), members.size());
            try {
                fits.add(new Fit(
                        member,
                        true,
                        reader
                                .read(member.file(), ImportOptions.DEFAULT.withLike(project), Progress.NONE)
                                .problems()
                                .stream()
                                .map(Problem::message)
                                .toList()));
            } catch (UserException e) {
                fits.add(new Fit(
                        member,
                        false,
                        List.of(
                                e instanceof MisfitFollowerException misfit
                                        ? "It does not fit: " + misfit.difference() + "."
                                        : e.getMessage())));
            }
        }
        return fits;
    }

    public boolean isExact() {
        return isPossible && remarks.isEmpty();
    }
}

package spritestage.app.build;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Text;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;

/** Finds what a workspace's file asks for that its sheets cannot give. */
final class WorkspaceWarnings {
    private final Workspace workspace;
    private final List<String> warnings = new ArrayList<>();

    private WorkspaceWarnings(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<String> of(Workspace workspace, List<Member> members) {
        WorkspaceWarnings found = new WorkspaceWarnings(workspace);
        found.warnOfTargets(members);
        found.warnOfLostFollowers(members);
        return found.warnings;
    }

    private void warnOfTargets(List<Member> members) {
        for (Target target : workspace.targets()) {
            if (!target.unusedSettings().isEmpty()) {
                warnings.add("The " + target.writer().name() + " format has no use for "
                        + Text.quoteAll(target.unusedSettings()) + ".");
            }
            if (!members.isEmpty()
                    && members.stream().noneMatch(member -> target.sheets().matchesAny(member.paths()))) {
                warnings.add("No sheet matches the patterns of the target " + Text.quote(target.describe()) + ".");
            }
        }
    }

    /** A follower that was renamed would otherwise lose its clips without a word. */
    private void warnOfLostFollowers(List<Member> members) {
        Set<String> paths =
                members.stream().flatMap(member -> member.paths().stream()).collect(Collectors.toSet());
        for (Workspace.Following rule : members.isEmpty() ? List.<Workspace.Following>of() : workspace.follow()) {
            List<String> lost = rule.sheets().unmatched(paths).stream()
                    .filter(path -> !workspace.exclude().matches(path))
                    .toList();
            if (!lost.isEmpty()) {
                warnings.add(Text.quoteAll(lost) + " should follow " + rule.like()
                        + ", but there is no such sheet. If it was renamed or deleted, share that project's edits again, or correct \"follow\" in "
                        + WorkspaceFile.NAME + ".");
            }
            if (!Files.exists(workspace.folder().resolve(rule.like()))) {
                warnings.add(
                        rule.like() + " is gone. Put it back, or correct \"follow\" in " + WorkspaceFile.NAME + ".");
            }
        }
    }
}

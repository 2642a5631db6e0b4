package spritestage.project.workspace;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.project.SourceJson;

/**
 * The sheets of a game, and where they are exported to.
 *
 * @param frameFolders the folders that are one sheet each, whose pictures are its frames
 */
public record Workspace(
        Path folder,
        PathPatterns sheets,
        PathPatterns exclude,
        List<String> frameFolders,
        List<Following> follow,
        List<Target> targets) {
    /** Which sheets follow a project, unless they have a project of their own. */
    public record Following(String like, PathPatterns sheets, PathPatterns except) {}

    /** One that takes in every sheet under the folder. */
    public static Workspace of(Path folder) {
        return new Workspace(
                FileNames.target(folder), PathPatterns.ALL, PathPatterns.NONE, List.of(), List.of(), List.of());
    }

    public Path file() {
        return folder.resolve(WorkspaceFile.NAME);
    }

    public Path folderOf(Target target) {
        return FileNames.target(folder.resolve(target.folder()));
    }

    /** As the file and its patterns spell it. */
    public String pathOf(Path file) {
        return Normalizer.normalize(SourceJson.relative(file, folder), Normalizer.Form.NFC);
    }

    /** The project that a sheet with these files follows. The last rule that has it counts. */
    public Optional<Path> leaderOf(Collection<String> paths) {
        return follow.stream()
                .filter(rule -> rule.sheets.matchesAny(paths) && !rule.except.matchesAny(paths))
                .reduce((earlier, later) -> later)
                .map(rule -> folder.resolve(rule.like).normalize());
    }

    public Workspace withFollowers(Path project, Collection<String> paths) {
        String like = pathOf(project);
        List<Following> rules = new ArrayList<>(withoutFollowers(paths).follow);
        Following rule = rules.stream()
                .filter(one -> one.like.equals(like))
                .findFirst()
                .orElse(new Following(like, PathPatterns.NONE, PathPatterns.NONE));
        rules.remove(rule);
        rules.add(new Following(
                like,
                rule.sheets.with(paths.stream()
                        .filter(path -> !rule.sheets.matches(path))
                        .toList()),
                rule.except.without(paths)));
        return withFollow(rules);
    }

    public Workspace withoutFollowers(Collection<String> paths) {
        return withFollow(follow.stream()
                .map(rule -> {
                    PathPatterns rest = rule.sheets.without(paths);
                    return new Following(
                            rule.like,
                            rest,
                            rule.except.with(
                                    paths.stream().filter(rest::matches).toList()));
                })
                .filter(rule -> !rule.sheets.texts().isEmpty())
                .toList());
    }

    /** Without the followers that are none of these files. */
    public Workspace withoutLostFollowers(Set<String> paths) {
        return withFollow(follow.stream()
                .map(rule -> new Following(rule.like, rule.sheets.without(rule.sheets.unmatched(paths)), rule.except))
                .filter(rule -> !rule.sheets.texts().isEmpty())
                .toList());
    }

    public Workspace withFollow(List<Following> rules) {
        return new Workspace(folder, sheets, exclude, frameFolders, rules, targets);
    }

    public Workspace withPatterns(PathPatterns taken, PathPatterns leftOut) {
        return new Workspace(folder, taken, leftOut, frameFolders, follow, targets);
    }

    public Workspace withFrameFolders(List<String> folders) {
        return new Workspace(folder, sheets, exclude, folders, follow, targets);
    }

    /** Refuses a target whose exports would lie among the art. */
    public Workspace withTargets(List<Target> newTargets) {
        newTargets.stream()
                .filter(target -> folderOf(target).equals(folder))
                .findFirst()
                .ifPresent(target -> {
                    throw new UserException(
                            "A target's folder is " + folder
                                    + ", where its exports would lie among the art. Choose another, such as a folder inside it.");
                });
        return new Workspace(folder, sheets, exclude, frameFolders, follow, List.copyOf(newTargets));
    }
}

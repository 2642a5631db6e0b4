package spritestage.app.build;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.source.SourceWatch;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.project.workspace.WorkspaceFolder;

/** Waits for a workspace's files to change and then hold still. It polls, as the watching of one sheet's art does. */
public final class WorkspaceWatch {
    private static final long POLL_MS = 250;

    private final Path folder;
    private Set<Path> others = Set.of();
    private Map<Path, String> seen;

    /** Whatever changes from now on counts. */
    public WorkspaceWatch(Path folder) {
        this.folder = folder;
        this.seen = stamps();
    }

    /** Adds files that lie outside the workspace's folder. */
    public void watchAlso(Collection<Path> files) {
        seen.keySet()
                .removeAll(others.stream()
                        .filter(file -> !files.contains(file) && !isInside(file))
                        .toList());
        others = Set.copyOf(files);
        others.stream().filter(file -> !isInside(file)).forEach(file -> seen.putIfAbsent(file, stampOf(file)));
    }

    /** An interrupt cancels the wait. */
    public void awaitChange() {
        Map<Path, String> last = seen;
        long lookMs = 0;
        while (true) {
            // Thousands of files are polled less often, so that watching stays a small share of one core.
            Progress.pause(
                    Duration.ofMillis(last.equals(seen) ? Math.max(POLL_MS, 10 * lookMs) : SourceWatch.QUIET_MS));
            long start = System.nanoTime();
            Map<Path, String> now = stamps();
            lookMs = (System.nanoTime() - start) / 1_000_000;
            if (now.equals(last) && !now.equals(seen)) {
                seen = now;
                return;
            }
            last = now;
        }
    }

    private boolean isInside(Path file) {
        return file.startsWith(folder);
    }

    private Map<Path, String> stamps() {
        Map<Path, String> stamps = new HashMap<>();
        others.stream().filter(file -> !isInside(file)).forEach(file -> stamps.put(file, stampOf(file)));
        try {
            WorkspaceFolder.list(WorkspaceFile.read(folder))
                    .values()
                    .forEach(entry -> stamps.put(entry.file(), entry.size() + " " + entry.modified()));
        } catch (UserException broken) {
            stamps.put(folder, broken.getMessage());
        }
        return stamps;
    }

    private static String stampOf(Path file) {
        return file.toFile().length() + " " + file.toFile().lastModified();
    }
}

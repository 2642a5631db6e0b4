package spritestage.app;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import spritestage.io.Progress;
import spritestage.project.SourceWatch;

/** Waits for a document's project or art to change on the disk. */
public final class Changes {
    private static final Duration POLL = Duration.ofMillis(200);

    private final List<SourceWatch> watches;

    /** Whatever has changed since the document began to be read counts. */
    public Changes(Opened opened) {
        watches = Stream.concat(
                        opened.document().sources().stream()
                                .map(source -> new SourceWatch(
                                        source.path(), source.reading().files(), opened.readAt())),
                        Stream.ofNullable(opened.saved())
                                .map(saved -> new SourceWatch(saved.path(), List.of(saved.path()), opened.readAt())))
                .toList();
    }

    /** Returns once some files have changed and then held still. */
    public void await() {
        while (watches.stream()
                .flatMap(watch -> watch.poll(System.nanoTime() / 1_000_000).stream())
                .toList()
                .isEmpty()) {
            Progress.pause(POLL);
        }
    }
}

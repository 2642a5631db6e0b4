package spritestage.ui.workspace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Member;
import spritestage.app.open.Opener;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.services.Background;

/** Reads the clips that the gallery plays, one sheet at a time and those in view first, and keeps the latest. */
final class Previews {
    private static final int MOST_KEPT = 300;
    private static final int MOST_WAITING = 100;
    private static final long MOST_PIXELS = 32 << 20;
    private static final List<String> BEST_ACTIONS = List.of("walk", "run", "idle");

    private final Background background;
    private final Runnable loaded;
    private final Map<String, Loaded> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<BuildReport.Outcome> waiting = new ArrayDeque<>();
    private boolean loading;

    private record Loaded(String signature, ClipPicture.@Nullable Shown clip) {
        long pixels() {
            return clip == null
                    ? 0
                    : clip.poses().stream()
                            .mapToLong(pose -> pose.frame().art().visible().area())
                            .sum();
        }
    }

    Previews(Background background, Runnable loaded) {
        this.background = background;
        this.loaded = loaded;
    }

    /** The last one that was read, while a newer one is on its way. */
    ClipPicture.@Nullable Shown of(BuildReport.Outcome sheet) {
        if (!isCurrent(sheet) && !waiting.contains(sheet)) {
            waiting.addLast(sheet);
            if (waiting.size() > MOST_WAITING) {
                waiting.removeFirst();
            }
            loadNext();
        }
        Loaded last = kept.get(sheet.member().path());
        return last == null ? null : last.clip;
    }

    private boolean isCurrent(BuildReport.Outcome sheet) {
        Loaded last = kept.get(sheet.member().path());
        return last != null && last.signature.equals(sheet.signature());
    }

    private void loadNext() {
        waiting.removeIf(this::isCurrent);
        BuildReport.Outcome sheet = loading ? null : waiting.pollFirst();
        if (sheet != null) {
            loading = true;
            // The check says why a sheet cannot be read.
            background.start(progress -> read(sheet, progress), clip -> keep(sheet, clip), e -> keep(sheet, null));
        }
    }

    private void keep(BuildReport.Outcome sheet, ClipPicture.@Nullable Shown clip) {
        kept.put(sheet.member().path(), new Loaded(sheet.signature(), clip));
        // Those in view were asked for last, and so are the last to go.
        while (kept.size() > MOST_KEPT
                || (kept.size() > MOST_WAITING
                        && kept.values().stream().mapToLong(Loaded::pixels).sum() > MOST_PIXELS)) {
            kept.remove(kept.keySet().iterator().next());
        }
        loading = false;
        loaded.run();
        loadNext();
    }

    private static ClipPicture.Shown read(BuildReport.Outcome outcome, Progress progress) {
        Member member = outcome.member();
        Sheet sheet = Opener.open(
                        member.file(),
                        outcome.state() == BuildReport.State.BROKEN ? ImportOptions.DEFAULT : member.options(),
                        progress)
                .document()
                .sheet();
        List<Clip> clips = sheet.playableClips();
        return ClipPicture.Shown.of(
                sheet,
                Stream.concat(
                                BEST_ACTIONS.stream()
                                        .flatMap(action -> clips.stream()
                                                .filter(clip ->
                                                        clip.role().action().equals(action))),
                                clips.stream())
                        .findFirst()
                        .orElse(null));
    }
}

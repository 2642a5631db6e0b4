package spritestage.avatar;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Lists what a sheet has and its record does not. */
final class Losses {
    private Losses() {}

    static List<String> of(Sheet sheet, Cells cells) {
        Set<FrameId> shown = cells.rows().stream()
                .flatMap(List::stream)
                .map(pose -> pose.frame().id())
                .collect(Collectors.toSet());
        List<String> unused = sheet.clips().stream()
                .filter(clip -> clip.frames().stream().noneMatch(shown::contains))
                .map(Clip::name)
                .toList();
        List<String> marks = sheet.marks();
        List<String> losses = new ArrayList<>();
        if (shown.size() < sheet.frames().size()) {
            losses.add((sheet.frames().size() - shown.size()) + " of the "
                    + Text.count(sheet.frames().size(), "frame"));
        }
        if (!unused.isEmpty()) {
            losses.add("the " + (unused.size() == 1 ? "clip " : "clips ") + Text.quoteAll(unused));
        }
        if (!marks.isEmpty()) {
            losses.add("the " + (marks.size() == 1 ? "mark " : "marks ") + Text.quoteAll(marks));
        }
        if (sheet.clips().stream()
                .anyMatch(clip -> clip.steps().stream()
                                .mapToDouble(Step::exactMs)
                                .distinct()
                                .count()
                        > 1)) {
            losses.add("each step's own time");
        }
        if (sheet.frames().stream()
                .anyMatch(frame -> !frame.boxes().isEmpty() || !frame.points().isEmpty())) {
            losses.add("boxes and points");
        }
        losses.add("clip names, loop modes and pivots");
        return List.copyOf(losses);
    }
}

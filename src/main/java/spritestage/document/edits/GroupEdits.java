package spritestage.document.edits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import spritestage.document.Edit;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Names;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Makes clips from the numbers in frames' names, for a sheet that names no clips of its own. */
public final class GroupEdits {
    private GroupEdits() {}

    /** The clips that grouping would make, by name. Empty where it would not help. */
    public static Map<String, List<FrameId>> proposal(Sheet sheet) {
        if (sheet.clips().size() != 1
                || sheet.clips().get(0).steps().size() != sheet.frames().size()) {
            return Map.of();
        }
        List<NumberedName> names = sheet.frames().stream()
                .map(frame -> NumberedName.of(frame.name()))
                .toList();
        Map<String, List<FrameId>> groups = new LinkedHashMap<>();
        NumberedName.group(names).forEach((stem, positions) -> {
            if (positions.size() > 1
                    && !stem.isBlank()
                    && names.get(positions.get(1)).isNumbered()) {
                groups.put(
                        stem,
                        positions.stream().map(i -> sheet.frames().get(i).id()).toList());
            }
        });
        // One group of every frame, in the order that they already play, would change only the clip's name.
        return groups.containsValue(sheet.clips().get(0).frames()) ? Map.of() : groups;
    }

    public static Edit groupByName() {
        return Edit.ofSheet("Group by Name", sheet -> {
            Ids ids = sheet.ids();
            List<Clip> clips = new ArrayList<>();
            Set<String> taken = Names.of(sheet.clips());
            Map<FrameId, Step> steps = new HashMap<>();
            sheet.clips().forEach(clip -> clip.steps().forEach(step -> steps.putIfAbsent(step.frame(), step)));
            proposal(sheet)
                    .forEach((name, frames) -> clips.add(new Clip(
                            ids.clip(),
                            Names.unique(name, taken),
                            frames.stream()
                                    .filter(steps::containsKey)
                                    .map(steps::get)
                                    .map(step -> step.withId(ids.step()))
                                    .toList())));
            return sheet.withClips(Lists.inserted(clips, clips.size(), sheet.clips()), ids);
        });
    }
}

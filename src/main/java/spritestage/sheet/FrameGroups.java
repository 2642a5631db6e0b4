package spritestage.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds clips in the numbers of frames' names, for a sheet that names no clips of its own. */
public final class FrameGroups {
    private FrameGroups() {}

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
}

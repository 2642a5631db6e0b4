package spritestage.format.aseprite.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.format.aseprite.Tag;

/** Matches tags to frames that have the tag's name in theirs, as an export that is split by tags gives them. */
final class NamedTags {
    private static final String SEPARATORS = " _-/:#().";
    private static final int LONGEST_STEM = 200;

    private NamedTags() {}

    /** Empty unless the names contain the tags' names, and put some of them elsewhere than their ranges do. */
    static Optional<Timeline> timeline(List<Run> runs, List<Tag> tags, int frameCount) {
        Map<String, List<Integer>> tagsByName = IntStream.range(0, tags.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> tags.get(i).name()));
        NavigableSet<String> tagNames = new TreeSet<>(tagsByName.keySet());
        Map<String, SameNameTags> namesakesByName = new HashMap<>();
        Map<String, List<Run>> runsByName = new HashMap<>();
        boolean shifted = false;
        for (Run run : runs) {
            Optional<String> name = tagNameIn(run.stem(), tagNames);
            if (name.isEmpty()) {
                continue;
            }
            SameNameTags namesakes = namesakesByName.computeIfAbsent(
                    name.get(),
                    shared -> new SameNameTags(tagsByName.getOrDefault(shared, List.of()).stream()
                            .map(tags::get)
                            .toList()));
            // A longer run is a sprite whose title happens to be a tag's name.
            if (namesakes.longest() >= run.positions().size()) {
                runsByName
                        .computeIfAbsent(name.get(), unused -> new ArrayList<>())
                        .add(run);
                shifted |= !run.positions().stream().allMatch(namesakes::covers);
            }
        }
        if (!shifted
                && !(runsByName.values().stream().mapToInt(List::size).sum() == runs.size()
                        && isPartial(runs, tags, frameCount))) {
            return Optional.empty();
        }
        List<List<Run>> parts = new ArrayList<>(Collections.nCopies(tags.size(), List.of()));
        List<Integer> frames = new ArrayList<>(Collections.nCopies(frameCount, -1));
        runsByName.forEach((name, named) -> {
            List<Integer> owners = tagsByName.getOrDefault(name, List.of());
            int each = (named.size() + owners.size() - 1) / owners.size();
            for (int i = 0; i * each < named.size(); i++) {
                List<Run> own = named.subList(i * each, Math.min(named.size(), (i + 1) * each));
                Tag tag = tags.get(owners.get(i));
                parts.set(owners.get(i), own);
                own.forEach(run -> number(run, tag, frames));
            }
        });
        return Optional.of(new Timeline("The frames were exported tag by tag", frames, parts));
    }

    /** Whether the frames are plainly named {@code #tag}, and only the first tags were exported. */
    private static boolean isPartial(List<Run> runs, List<Tag> tags, int frameCount) {
        return runs.stream().allMatch(run -> run.stem().contains("#"))
                && tags.stream().anyMatch(tag -> tag.to() >= frameCount);
    }

    private static void number(Run run, Tag tag, List<Integer> frames) {
        boolean hasGaps = run.positions().size() < tag.length()
                && run.numbers().stream().allMatch(number -> number < tag.length());
        for (int i = 0; i < run.positions().size(); i++) {
            frames.set(
                    run.positions().get(i),
                    tag.from() + (hasGaps ? run.numbers().get(i) : i));
        }
    }

    /** The tag after a {@code #}, or else the longest run of whole words in the stem that is a tag's name. */
    private static Optional<String> tagNameIn(String stem, NavigableSet<String> tagNames) {
        String afterHash = stem.substring(stem.indexOf('#') + 1);
        if (tagNames.contains(afterHash)) {
            return Optional.of(afterHash);
        }
        List<Integer> breaks = IntStream.rangeClosed(-1, Math.min(stem.length(), LONGEST_STEM))
                .filter(i -> i < 0 || i == stem.length() || SEPARATORS.indexOf(stem.charAt(i)) >= 0)
                .boxed()
                .toList();
        return breaks.stream()
                .flatMap(start -> breaks.stream()
                        .filter(end -> end > start + 1)
                        .map(end -> stem.substring(start + 1, end))
                        .takeWhile(words -> startsAny(words, tagNames)))
                .filter(tagNames::contains)
                .reduce((earlier, later) -> later.length() >= earlier.length() ? later : earlier);
    }

    private static boolean startsAny(String start, NavigableSet<String> names) {
        String next = names.ceiling(start);
        return next != null && next.startsWith(start);
    }
}

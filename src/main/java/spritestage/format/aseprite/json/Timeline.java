package spritestage.format.aseprite.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.format.aseprite.Tag;
import spritestage.format.limit.Limit;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Text;
import spritestage.sheet.NumberedName;

/**
 * How an export's frames map back to the sprite's timeline, when they are not the same. Tags, cels and slices always
 * count timeline frames, while some export modes drop, repeat or append frames. Only the frames' names show this.
 *
 * @param cause why the positions could not be used
 * @param frames the timeline frame of each position
 * @param parts for each tag in turn, the positions that it plays: several lists when layers were split
 */
record Timeline(String cause, List<Integer> frames, List<List<Run>> parts) {
    /** Empty when the names show nothing, and tags mean positions. */
    static Optional<Timeline> fromNames(SheetBuilder sheet, List<Tag> tags, boolean gapsClosedInTags) {
        List<NumberedName> names =
                sheet.frameNames().stream().map(NumberedName::of).toList();
        List<Run> runs = Run.split(names);
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        return NamedTags.timeline(runs, tags, names.size())
                .or(() ->
                        runs.size() == 1 ? withGaps(runs.get(0), tags, gapsClosedInTags) : inBlocks(runs, tags, sheet));
    }

    void addClips(List<Tag> tags, SheetBuilder sheet) {
        List<String> absent = new ArrayList<>();
        Map<String, Optional<String>> layers = new HashMap<>();
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            List<Run> played = parts.get(i).stream()
                    .filter(run -> !run.positions().isEmpty())
                    .toList();
            if (played.isEmpty()) {
                absent.add(tag.name());
            }
            for (int part = 0; part < played.size(); part++) {
                Run run = played.get(part);
                tag.addTo(
                        sheet,
                        part == 0
                                ? tag.name()
                                : tag.name() + " ("
                                        + layers.computeIfAbsent(run.stem(), unused -> run.layer())
                                                .orElse(Integer.toString(part + 1))
                                        + ")",
                        run.positions());
            }
        }
        if (!tags.isEmpty()) {
            sheet.warn(cause
                    + ", so the tags were matched to frames by the frames' names. Check the clips and their marks.");
        }
        if (!absent.isEmpty()) {
            sheet.warn("None of the frames of " + Text.quoteAll(absent) + " were exported, so there is no such clip.");
        }
    }

    private static Optional<Timeline> withGaps(Run run, List<Tag> tags, boolean gapsClosedInTags) {
        List<Integer> numbers = run.numbers();
        int last = run.lastNumber();
        boolean innerGaps = last - numbers.get(0) >= numbers.size();
        // Numbers that only start late may just be counted from 1. They are believed when the tags need them.
        int lastTagged = tags.stream().mapToInt(Tag::to).max().orElse(0);
        boolean lateStart = lastTagged >= numbers.size() && lastTagged <= last;
        if (!(innerGaps || lateStart) || tags.stream().anyMatch(tag -> tag.length() <= 0)) {
            return Optional.empty();
        }
        Run counted = gapsClosedInTags ? run.renumbered() : run;
        List<List<Run>> parts =
                tags.stream().map(tag -> List.of(counted.within(tag))).toList();
        return Optional.of(new Timeline("Empty frames were left out of the export", numbers, parts));
    }

    private static Optional<Timeline> inBlocks(List<Run> blocks, List<Tag> tags, SheetBuilder sheet) {
        List<Integer> frames =
                blocks.stream().flatMap(block -> block.numbers().stream()).toList();
        if (tags.stream().anyMatch(tag -> tag.length() <= 0)) {
            return Optional.empty();
        }
        Run furthest = Collections.max(blocks, Comparator.comparingInt(Run::lastNumber));
        if (areLayers(blocks) && tags.stream().allMatch(furthest::reaches)) {
            sheet.tally(Limit.STEPS, "with a clip for each tag on each layer, it has")
                    .add((long) tags.size() * blocks.size());
            List<List<Run>> parts = tags.stream()
                    .map(tag -> blocks.stream().map(block -> block.within(tag)).toList())
                    .toList();
            return Optional.of(new Timeline("The layers were exported one after another", frames, parts));
        }
        boolean sprites = blocks.stream().allMatch(Run::isWhole)
                && blocks.stream().map(Run::stem).distinct().count() == blocks.size();
        return sprites
                ? shareAmongSprites(blocks, tags, false)
                        .or(() -> shareAmongSprites(blocks, tags, true))
                        .map(parts -> new Timeline("Several sprites were exported together", frames, parts))
                : Optional.empty();
    }

    private static boolean areLayers(List<Run> blocks) {
        Run first = blocks.get(0);
        String title = first.title();
        return blocks.stream()
                        .allMatch(block ->
                                block.layer().isPresent() && block.title().equals(title))
                || blocks.stream()
                        .allMatch(block -> block.stem().equals(first.stem())
                                && block.isWhole()
                                && block.numbers().size() > 1
                                && block.numbers().equals(first.numbers()));
    }

    /**
     * A sprite's tags are sorted by their start, so a tag that starts no later than the one before begins the next
     * sprite. With {@code nesting}, a shorter one with the same start lies inside the one before instead.
     */
    private static Optional<List<List<Run>>> shareAmongSprites(List<Run> sprites, List<Tag> tags, boolean nesting) {
        List<List<Run>> parts = new ArrayList<>();
        int sprite = 0;
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            if (i > 0
                    && (tag.from() < tags.get(i - 1).from()
                            || (tag.from() == tags.get(i - 1).from()
                                    && (!nesting || tag.to() >= tags.get(i - 1).to())))) {
                sprite++;
            }
            while (sprite < sprites.size() && !sprites.get(sprite).reaches(tag)) {
                sprite++;
            }
            if (sprite >= sprites.size()) {
                return Optional.empty();
            }
            parts.add(List.of(sprites.get(sprite).within(tag)));
        }
        return sprite == 0 ? Optional.empty() : Optional.of(parts);
    }
}

package spritestage.format.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Problem;
import spritestage.sheet.Step;
import spritestage.sheet.UniqueNames;

/** The clips that a reader asks for. They are made last, once every frame has its time and its marks. */
final class ClipPlans {
    private final List<Plan> plans = new ArrayList<>();
    private final Limit.Tally steps;
    private final Limit.Tally nameLength;

    /** The positions are of frames. With no times of its own, each step takes its frame's. The marks are by a step's position. */
    record Plan(
            String name,
            List<Integer> positions,
            List<Integer> times,
            LoopMode loop,
            @Nullable Integer passes,
            Map<Integer, List<String>> marks) {
        Plan {
            positions = List.copyOf(positions);
        }

        static Plan loop(String name, List<Integer> positions) {
            return new Plan(name, positions, List.of(), LoopMode.LOOP, null, Map.of());
        }
    }

    ClipPlans(Path file) {
        steps = Limit.STEPS.tally(file + ": its clips have");
        nameLength = Limit.NAME_LENGTH.tally(file + ": its clips have");
    }

    boolean isEmpty() {
        return plans.isEmpty();
    }

    boolean areAllTimed() {
        return plans.stream().noneMatch(plan -> plan.times.isEmpty());
    }

    void add(Plan plan) {
        steps.add(plan.positions.size());
        nameLength.add(plan.name.length());
        plans.add(plan);
    }

    /** The position of the frame of every step. */
    Stream<Integer> positions() {
        return plans.stream().flatMap(plan -> plan.positions.stream());
    }

    /**
     * Adds a loop for each set of frames whose names differ only by their number, unless a clip has that name. Beside those, a frame with no number that is in no clip gets one of its own.
     */
    void addGroups(List<NumberedName> names) {
        Set<String> taken = names();
        Set<Integer> used = positions().collect(Collectors.toSet());
        boolean anyNumbered = names.stream().anyMatch(NumberedName::isNumbered);
        NumberedName.group(names).forEach((stem, positions) -> {
            String name = stem.isEmpty() ? SheetBuilder.ALL : stem;
            if (anyNumbered
                    && positions.stream().anyMatch(i -> names.get(i).isNumbered() || !used.contains(i))
                    && !taken.contains(name)) {
                add(Plan.loop(name, positions));
            }
        });
    }

    /** {@code newStep} makes a step of the frame at a position. A blank or repeated name is changed, with a warning. */
    List<Clip> build(Ids ids, IntFunction<Step> newStep, BiConsumer<String, Problem.Place> warn) {
        UniqueNames free = new UniqueNames(names());
        Set<String> seen = new HashSet<>();
        List<Clip> clips = new ArrayList<>();
        for (Plan plan : plans) {
            Progress.stopIfCancelled();
            ClipId id = ids.clip();
            String name = plan.name;
            if (name.isBlank() || !seen.add(name)) {
                name = free.claim(name.isBlank() ? "unnamed" : name);
                String cause = plan.name.isBlank()
                        ? "A clip has no name"
                        : "More than one clip is named " + Text.quote(plan.name);
                warn.accept(
                        cause + ", so this one is " + Text.quote(name) + ". Rename it here or in the source.",
                        new Problem.AtClip(id));
            }
            List<Step> own = new ArrayList<>();
            for (int position : plan.positions) {
                Step step = newStep.apply(position);
                if (plan.marks.containsKey(own.size())) {
                    step = step.withMarks(plan.marks.get(own.size()));
                }
                own.add(plan.times.isEmpty() ? step : step.withMs(plan.times.get(own.size())));
            }
            clips.add(new Clip(id, name, own).withLoop(plan.loop, plan.passes));
        }
        return clips;
    }

    private Set<String> names() {
        return plans.stream().map(Plan::name).collect(Collectors.toCollection(HashSet::new));
    }
}

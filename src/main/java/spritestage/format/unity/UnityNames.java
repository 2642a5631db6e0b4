package spritestage.format.unity;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.io.files.FileNames;
import spritestage.sheet.FrameId;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/** What an export calls its sprites, states and marks. Where two names clash, the older thing keeps its name, whatever their order. */
final class UnityNames {
    /** A dot or a slash would make a path of a state's name. */
    private static final Pattern NOT_IN_STATE = Pattern.compile("[./\\p{Cc}\\p{Cs}]");

    /** Unity's text is UTF-8, and a zero may end it. */
    private static final Pattern NOT_IN_TEXT = Pattern.compile("[\\x00\\p{Cs}]");

    private UnityNames() {}

    /** In the order of the frames. A sprite's name is held to the rules for a file's. */
    static List<String> ofSprites(Sheet sheet) {
        // A frame that is made for a mirrored or offset step has a new id each time, but the step does not.
        Map<FrameId, Integer> firstStep = new HashMap<>();
        sheet.clips()
                .forEach(clip -> clip.steps()
                        .forEach(step -> firstStep.merge(step.frame(), step.id().value(), Math::min)));
        return distinct(
                sheet.frames(),
                frame -> Math.min(frame.id().value(), firstStep.getOrDefault(frame.id(), Integer.MAX_VALUE)),
                frame -> FileNames.safe(frame.name()));
    }

    /** In the order of the clips. */
    static List<String> ofStates(Sheet sheet) {
        return distinct(
                sheet.clips(),
                clip -> clip.id().value(),
                clip -> NOT_IN_STATE.matcher(clip.name()).replaceAll("_"));
    }

    /** By each mark's own name. */
    static Map<String, String> ofMarks(Sheet sheet) {
        UniqueNames free = new UniqueNames(sheet.marks());
        Map<String, String> written = new LinkedHashMap<>();
        for (String mark : sheet.markNames()) {
            Matcher unfit = NOT_IN_TEXT.matcher(mark);
            written.put(mark, unfit.find() ? free.claim(unfit.replaceAll("_")) : mark);
        }
        return written;
    }

    /** A name for each item, in their order, from a rule that is given the wanted names with the oldest first. */
    static <T> List<String> oldestFirst(
            List<T> items, ToIntFunction<T> id, Function<T, String> wanted, UnaryOperator<List<String>> rule) {
        List<Integer> order = IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparingInt(position -> id.applyAsInt(items.get(position))))
                .toList();
        List<String> given =
                rule.apply(order.stream().map(items::get).map(wanted).toList());
        String[] names = new String[items.size()];
        IntStream.range(0, names.length).forEach(i -> names[order.get(i)] = given.get(i));
        return List.of(names);
    }

    private static <T> List<String> distinct(List<T> items, ToIntFunction<T> id, Function<T, String> wanted) {
        return oldestFirst(items, id, wanted, names -> Names.distinct(names, UnaryOperator.identity()));
    }
}

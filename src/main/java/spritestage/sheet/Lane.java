package spritestage.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The steps of a clip on which one box or point is live. */
public record Lane(Shape shape, List<Run> runs) {
    /** The positions of the first and last of some steps in a row. */
    public record Run(int first, int last) {
        public boolean covers(int position) {
            return position >= first && position <= last;
        }
    }

    /** A lane for each shape that a step has or has switched off, boxes first. */
    public static List<Lane> all(Sheet sheet, Clip clip) {
        SortedMap<Shape, List<Run>> lanes = new TreeMap<>();
        for (int position = 0; position < clip.steps().size(); position++) {
            Step step = clip.steps().get(position);
            Frame shown = step.showing(sheet.frame(step.frame()));
            step.shapes().keySet().forEach(shape -> lanes.computeIfAbsent(shape, unused -> new ArrayList<>()));
            if (shown.boxes().isEmpty() && shown.points().isEmpty()) {
                continue;
            }
            for (Shape shape : Shape.of(shown)) {
                List<Run> runs = lanes.computeIfAbsent(shape, unused -> new ArrayList<>());
                boolean goesOn = !runs.isEmpty() && runs.get(runs.size() - 1).last == position - 1;
                runs.add(new Run(goesOn ? runs.remove(runs.size() - 1).first : position, position));
            }
        }
        return lanes.entrySet().stream()
                .map(lane -> new Lane(lane.getKey(), List.copyOf(lane.getValue())))
                .toList();
    }

    public Optional<Run> runAt(int position) {
        return runs.stream().filter(run -> run.covers(position)).findFirst();
    }
}

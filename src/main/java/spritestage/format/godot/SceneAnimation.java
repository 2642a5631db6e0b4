package spritestage.format.godot;

import static java.util.Objects.requireNonNullElse;
import static spritestage.format.godot.GodotText.decimal;
import static spritestage.format.godot.GodotText.quoted;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.runtime.PlayedClip;
import spritestage.format.write.ExportJob;
import spritestage.message.Progress;
import spritestage.sheet.Clip;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;
import spritestage.sheet.UniqueNames;

/**
 * One animation of a scene's AnimationPlayer. Godot loops only whole animations, so a clip with an intro takes two.
 *
 * @param clip the name by which the game knows its clip
 * @param from the first of the clip's visits that it shows
 * @param to one past the last
 * @param next the animation that follows it
 */
record SceneAnimation(
        String name,
        String clip,
        Clip source,
        PlayedClip played,
        int from,
        int to,
        @Nullable String next) {
    /** Those of every clip. The names that change are noted. */
    static List<SceneAnimation> all(ExportJob job) {
        List<Clip> clips = job.sheet().clips();
        List<PlayedClip> played = PlayedClip.all(job);
        List<String> names =
                GodotText.animationNames(clips.stream().map(Clip::name).toList());
        UniqueNames free = new UniqueNames(names);
        List<SceneAnimation> animations = new ArrayList<>();
        for (int i = 0; i < clips.size(); i++) {
            String name = names.get(i);
            PlayedClip clip = played.get(i);
            int intro = requireNonNullElse(clip.loopFrom(), 0);
            String rest = intro == 0 ? name : free.claim(name + " (loop)");
            job.renames().note("clip", clips.get(i).name(), name);
            if (intro > 0) {
                animations.add(new SceneAnimation(name, name, clips.get(i), clip, 0, intro, rest));
            }
            animations.add(new SceneAnimation(
                    rest,
                    name,
                    clips.get(i),
                    clip,
                    intro,
                    clip.visits().size(),
                    clip.next() == null ? null : names.get(clip.next())));
        }
        return animations;
    }

    String id() {
        return GodotText.id("Animation", name);
    }

    /** Its resource. Every property is keyed in every animation, so that none is left over from another clip. */
    String resource(Sheet sheet, List<String> sprites, List<ShapeNode.Property> properties) {
        Progress.stopIfCancelled();
        double[] starts = new double[to - from + 1];
        IntStream.range(from, to)
                .forEach(i -> starts[i - from + 1] =
                        starts[i - from] + played.visits().get(i).ms());
        List<String> tracks = new ArrayList<>();
        // A visit that was added at the end shows what the first of the loop does.
        int listed = (int) new Playback(source).length();
        for (String node : sprites) {
            tracks.add(track("value", node + ":animation", starts, changes(visit -> "&" + quoted(source.name()))));
            tracks.add(track(
                    "value",
                    node + ":frame",
                    starts,
                    keys(visit -> String.valueOf(visit < listed ? visit : source.loopFrom()))));
        }
        properties.forEach(property -> tracks.add(track(
                "value",
                property.path(),
                starts,
                changes(visit -> property.value()
                        .apply(sheet.frames().get(played.visits().get(visit).frame()))))));
        // It comes last, so that whoever hears of a mark sees its step's boxes.
        tracks.add(track("method", ".", starts, marks()));
        tracks.removeIf(String::isEmpty);
        return "\n[sub_resource type=\"Animation\" id=\"" + id() + "\"]\nresource_name = " + quoted(name)
                + "\nlength = " + seconds(starts[to - from])
                + "\nloop_mode = " + (Objects.equals(played.loopFrom(), from) ? 1 : 0) + "\n"
                + IntStream.range(0, tracks.size())
                        .mapToObj(i -> tracks.get(i)
                                .lines()
                                .map(line -> "tracks/" + i + "/" + line + "\n")
                                .collect(Collectors.joining()))
                        .collect(Collectors.joining())
                + "metadata/clip = " + quoted(clip) + "\n"
                + (next == null ? "" : "metadata/next = " + quoted(next) + "\n");
    }

    /** One call for each step, as Godot loses one of two keys at the same time. Spans are counted down on steps with no marks too. */
    private SortedMap<Integer, String> marks() {
        boolean spans =
                source.steps().stream().flatMap(step -> step.events().stream()).anyMatch(Mark::isSpan);
        return keys(visit -> {
            List<PlayedClip.Start> marks = played.visits().get(visit).marks();
            return marks.isEmpty() && !spans
                    ? null
                    : "{\"args\": ["
                            + marks.stream()
                                    .map(PlayedClip.Start::json)
                                    .map(GodotText::value)
                                    .toList() + "], \"method\": &\"_on_step\"}";
        });
    }

    private SortedMap<Integer, String> keys(IntFunction<@Nullable String> value) {
        SortedMap<Integer, String> keys = new TreeMap<>();
        IntStream.range(from, to).forEach(visit -> keys.compute(visit, (key, none) -> value.apply(visit)));
        return keys;
    }

    private SortedMap<Integer, String> changes(IntFunction<@Nullable String> value) {
        SortedMap<Integer, String> changes = new TreeMap<>();
        keys(value).forEach((visit, now) -> {
            if (changes.isEmpty() || !now.equals(changes.get(changes.lastKey()))) {
                changes.put(visit, now);
            }
        });
        return changes;
    }

    private String track(String type, String path, double[] starts, SortedMap<Integer, String> keys) {
        return keys.isEmpty()
                ? ""
                : """
type = "%s"
path = NodePath(%s)
interp = 0
keys = {"times": PackedFloat32Array(%s), "transitions": PackedFloat32Array(%s), %s"values": [%s]}
""".formatted(
                                type,
                                quoted(path),
                                keys.keySet().stream()
                                        .map(visit -> seconds(starts[visit - from]))
                                        .collect(Collectors.joining(", ")),
                                String.join(", ", Collections.nCopies(keys.size(), "1")),
                                type.equals("value") ? "\"update\": 1, " : "",
                                String.join(", ", keys.values()));
    }

    private static String seconds(double ms) {
        return decimal(Math.round(ms * 1e6) / 1e9);
    }
}

package spritestage.format.spawnite;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.format.aseprite.json.TaggedFrames;
import spritestage.format.json.FrameEntries;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes Aseprite's JSON and a TypeScript module that declares the sheet. Playing it needs only what the engine's manual promises. */
public final class SpawniteWriter implements SheetWriter {
    /** What JSON leaves as it is, but would end a line of JavaScript or cannot be written in UTF-8. */
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Zl}\\p{Zp}\\p{Cs}]");

    @Override
    public String name() {
        return "spawnite";
    }

    @Override
    public String title() {
        return "Spawnite";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.PACKED, Trait.CLIPS, Trait.TIMES, Trait.LOOP_MODES, Trait.MARKS);
    }

    @Override
    public Sharing sharing() {
        return Sharing.PAGES;
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        List<List<Step>> listed = Unrolled.all(job, sheet.clips(), SpawniteWriter::steps);
        List<Clip> clips = IntStream.range(0, listed.size())
                .mapToObj(i -> playedAs(sheet.clips().get(i), listed.get(i)))
                .toList();
        // Every tag runs forward, so that a mark's number is the same in the clip and in the tag.
        TaggedFrames timeline = new TaggedFrames(sheet.withClips(clips), false);
        // A cel's user data is one mark, as it stands.
        ObjectNode root = timeline.toJson(job, job.pack(UnaryOperator.identity()), marks -> marks);
        for (int i = 0; i < timeline.frames().size(); i++) {
            ((ObjectNode) root.path("frames").get(i))
                    .set("pivot", FrameEntries.pivot(sheet, timeline.frames().get(i)));
        }
        job.add(job.pageName(0, ".json"), Json.pretty(root));
        job.add(job.pageName(0, ".ts"), (module(job, clips) + pivots(job)).getBytes(UTF_8));
        if (sheet.clips().stream().noneMatch(SpawniteWriter::isWrittenOut)) {
            job.sidecar().holdsEveryLoop();
        }
        if (sheet.marks().stream().anyMatch(mark -> mark.startsWith("event:"))) {
            // From a cel alone, such a mark would open without its prefix.
            job.sidecar().keep();
        }
    }

    /** The engine has no intro, and promises to end a clip only where its loop is {@code Once}. */
    private static boolean isWrittenOut(Clip clip) {
        return clip.loopFrom() > 0 || (clip.passes() != null && clip.loop() != LoopMode.ONCE);
    }

    private static List<Step> steps(Clip clip) {
        return isWrittenOut(clip) ? Unrolled.steps(clip) : clip.steps();
    }

    private static Clip playedAs(Clip clip, List<Step> steps) {
        return isWrittenOut(clip)
                ? new Clip(clip.id(), clip.name(), steps)
                        .withLoop(clip.passes() == null ? LoopMode.LOOP : LoopMode.ONCE, null)
                : clip;
    }

    private static String module(ExportJob job, List<Clip> clips) {
        String name = identifier(job.stem());
        boolean loopModes = clips.stream().anyMatch(clip -> loop(clip).isPresent());
        return """
                // Written by SpriteStage. The next export replaces this file.
                import { %sdefineSpriteSheet } from "@spawnite/engine/2d";
                import image from %s;
                import data from %s;

                export const %sSheet = defineSpriteSheet({
                  image,
                  data,
                  pixelsPerMetre: %s,
                  clips: {
                %s  },
                });

                /** The frames of each clip on which each mark fires. */
                export const %sMarks = {
                %s} as const;
                """.formatted(
                        loopModes ? "ClipLoopMode, " : "",
                        text("./" + job.pageName(0, ".png")),
                        text("./" + job.pageName(0, ".json")),
                        name,
                        Text.number(job.pixelsPerMetre()),
                        clips.stream()
                                .map(clip -> "    " + key(clip.name()) + ": " + entry(clip) + ",\n")
                                .collect(Collectors.joining()),
                        name,
                        clips.stream()
                                .filter(clip -> !marks(clip).isEmpty())
                                .map(clip -> "  " + key(clip.name()) + ": " + object(marks(clip)) + ",\n")
                                .collect(Collectors.joining()));
    }

    /** Nothing, where every frame stands on its bottom centre as the engine assumes. A clip whose frames differ in their pivots has none. */
    private static String pivots(ExportJob job) {
        Sheet sheet = job.sheet();
        if (!sheet.hasOwnPivots()) {
            return "";
        }
        StringBuilder entries = new StringBuilder();
        List<String> uneven = new ArrayList<>();
        for (Clip clip : sheet.clips()) {
            List<ObjectNode> own = clip.frames().stream()
                    .map(id -> FrameEntries.pivot(sheet, sheet.frame(id)))
                    .distinct()
                    .toList();
            if (own.size() == 1) {
                entries.append("  " + key(clip.name()) + ": [" + own.get(0).get("x") + ", "
                        + own.get(0).get("y") + "],\n");
            } else {
                uneven.add(clip.name());
            }
        }
        String name = identifier(job.stem()) + "Pivots";
        if (!uneven.isEmpty()) {
            job.warn(
                    name + " has no pivot for " + Text.quoteAll(uneven)
                            + ", since Spawnite's pivot prop takes one for all of a clip's frames. Line the frames up on one canvas.");
        }
        return """

        /** Each clip's pivot, for a Sprite's `pivot`: fractions of the frame, from its top left. */
        export const %sPivots = {
        %s} as const;
        """.formatted(identifier(job.stem()), entries);
    }

    /** Its marks are in the cels alone. Given in {@code marks} as well, they could fire twice. */
    private static String entry(Clip clip) {
        return loop(clip).map(mode -> "{ loop: ClipLoopMode." + mode + " }").orElse("{}");
    }

    private static Optional<String> loop(Clip clip) {
        return switch (clip.loop()) {
            case LOOP -> Optional.empty();
            case ONCE -> Optional.of("Once");
            case PINGPONG -> Optional.of("PingPong");
        };
    }

    private static Map<String, List<Integer>> marks(Clip clip) {
        Map<String, List<Integer>> marks = new LinkedHashMap<>();
        IntStream.range(0, clip.steps().size())
                .forEach(i -> clip.steps()
                        .get(i)
                        .marks()
                        .forEach(mark -> marks.computeIfAbsent(mark, unused -> new ArrayList<>())
                                .add(i)));
        return marks;
    }

    private static String object(Map<String, List<Integer>> fields) {
        return fields.entrySet().stream()
                .map(field -> key(field.getKey()) + ": " + field.getValue())
                .collect(Collectors.joining(", ", "{ ", " }"));
    }

    /** Written plainly, {@code __proto__} would set the object's prototype. */
    private static String key(String name) {
        return name.equals("__proto__") ? "[" + text(name) + "]" : name.matches("[a-zA-Z_]\\w*") ? name : text(name);
    }

    private static String text(String value) {
        return NEEDS_ESCAPE
                .matcher(TextNode.valueOf(value).toString())
                .replaceAll(match -> "\\\\u" + Integer.toHexString(match.group().charAt(0)));
    }

    private static String identifier(String stem) {
        String camel = Pattern.compile("[^a-zA-Z0-9]+(.?)")
                .matcher(stem)
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        return camel.matches("[a-zA-Z].*")
                ? Character.toLowerCase(camel.charAt(0)) + camel.substring(1)
                : "sprite" + camel;
    }
}

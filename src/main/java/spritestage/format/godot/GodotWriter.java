package spritestage.format.godot;

import static spritestage.format.godot.GodotText.decimal;
import static spritestage.format.godot.GodotText.quoted;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Ids;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes a Godot 4 {@code SpriteFrames} resource, with an {@code AtlasTexture} for each frame. */
public final class GodotWriter implements SheetWriter {
    /** The animation of the frames that are in no clip. */
    static final String UNUSED = "unused";

    @Override
    public String name() {
        return "godot";
    }

    @Override
    public String title() {
        return "Godot 4 frames";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.PACKED, Trait.PAGES, Trait.CLIPS, Trait.TIMES, Trait.LOOP_MODES);
    }

    @Override
    public Sharing sharing() {
        return Sharing.PAGES;
    }

    @Override
    public void write(ExportJob job) {
        writeFrames(job);
    }

    /** Adds the pages and the resource. An animation lists the steps that {@link Unrolled#steps} gives. */
    static Atlas writeFrames(ExportJob job) {
        Atlas atlas = job.pack(UnaryOperator.identity());
        writeFrames(job, atlas, Plane.COLOUR, ".tres");
        return atlas;
    }

    /** Adds a resource that shows one plane of the pages. The colours come with their normal map, if that is written. */
    static void writeFrames(ExportJob job, Atlas atlas, Plane plane, String ending) {
        Sheet sheet = job.sheet();
        int pages = atlas.pages().size();
        boolean lit = plane == Plane.COLOUR && job.get(ExportSetting.MAPS);
        StringBuilder text = new StringBuilder("[gd_resource type=\"SpriteFrames\" load_steps="
                + ((lit ? 3 : 1) * pages + atlas.entries().size() + 1) + " format=3]\n\n");
        for (int page = 1; page <= pages; page++) {
            String image = job.pageName(page - 1, ".png");
            text.append(image(plane.nameBeside(image), String.valueOf(page)));
            text.append(lit ? image(Plane.NORMAL.nameBeside(image), page + "_n") : "");
        }
        for (int page = 1; lit && page <= pages; page++) {
            text.append("""

                [sub_resource type="CanvasTexture" id="CanvasTexture_%1$s"]
                diffuse_texture = ExtResource("%1$s")
                normal_texture = ExtResource("%1$s_n")
                specular_color = Color(0, 0, 0, 1)
                """.formatted(page));
        }
        IntStream.range(0, sheet.frames().size())
                .forEach(i -> text.append(
                        texture(i, atlas.entries().get(i), sheet.frames().get(i).art(), lit)));
        List<Clip> clips = withTheRest(sheet).toList();
        List<List<Step>> played = Unrolled.all(job, clips, Unrolled::steps);
        text.append(IntStream.range(0, clips.size())
                .mapToObj(i -> animation(clips.get(i), played.get(i), job))
                .collect(Collectors.joining(", ", "\n[resource]\nanimations = [", "]\n")));
        GodotText.addFile(job, ending, text.toString());
    }

    /** A path with no "res://" is from the resource's own folder, so the export can lie anywhere in a project. */
    private static String image(String file, String id) {
        return "[ext_resource type=\"Texture2D\" path=" + quoted(file) + " id=\"" + id + "\"]\n";
    }

    /** Godot keeps only the textures that an animation uses, so the frames in no clip get one. */
    private static Stream<Clip> withTheRest(Sheet sheet) {
        Ids ids = sheet.ids();
        List<Step> rest = sheet.unusedFrames().stream()
                .map(frame -> new Step(ids.step(), frame, Step.DEFAULT_MS))
                .toList();
        return Stream.concat(
                        sheet.clips().stream(),
                        Stream.of(new Clip(ids.clip(), Names.unique(UNUSED, Names.of(sheet.clips())), rest)))
                .filter(clip -> !clip.steps().isEmpty());
    }

    /** The margin is the trim's corner, and all that the trim took from each side's length. */
    private static String texture(int position, Atlas.Entry entry, Art art, boolean lit) {
        Rect trim = entry.trim();
        return """

                [sub_resource type="AtlasTexture" id="AtlasTexture_%s"]
                atlas = %s
                region = %s
                margin = %s
                """.formatted(
                        position,
                        (lit ? "SubResource(\"CanvasTexture_" : "ExtResource(\"") + (entry.page() + 1) + "\")",
                        rect(entry.area()),
                        rect(new Rect(trim.x(), trim.y(), art.width() - trim.width(), art.height() - trim.height())));
    }

    /** A frame lasts its duration divided by the speed, in seconds. The shortest step has a duration of 1. */
    private static String animation(Clip clip, List<Step> played, ExportJob job) {
        Sheet sheet = job.sheet();
        double shortest = clip.steps().stream().mapToDouble(job::exactMs).min().orElseThrow();
        String frames = played.stream()
                .map(step -> "{\n\"duration\": %s,\n\"texture\": SubResource(\"AtlasTexture_%s\")\n}"
                        .formatted(
                                decimal(ExportJob.ratio(job.exactMs(step), shortest)),
                                sheet.frames().positionOf(step.frame())))
                .collect(Collectors.joining(", "));
        return "{\n\"frames\": [%s],\n\"loop\": %s,\n\"name\": &%s,\n\"speed\": %s\n}"
                .formatted(
                        frames, clip.passes() == null, quoted(clip.name()), decimal(ExportJob.ratio(1000, shortest)));
    }

    private static String rect(Rect area) {
        return "Rect2(" + area.x() + ", " + area.y() + ", " + area.width() + ", " + area.height() + ")";
    }
}

package spritestage.format.libgdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.format.json.FrameEntries;
import spritestage.format.limit.Limit;
import spritestage.format.read.SheetBuilder;
import spritestage.format.runtime.HelperSource;
import spritestage.format.runtime.PlaybackJson;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.json.Json;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Names;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes libGDX's atlas text. Each clip's steps are regions with its name and an index, as {@code findRegions} wants. */
public final class LibGdxWriter implements SheetWriter {
    private static final int NO_INDEX = -1;

    /** A name for the frame at a position. */
    private record Alias(String name, int index, int position) {}

    @Override
    public String name() {
        return "libgdx";
    }

    @Override
    public String title() {
        return "libGDX";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.PACKED, Trait.ROTATION, Trait.PAGES, Trait.CLIPS, Trait.HELPER);
    }

    @Override
    public Sharing sharing() {
        return Sharing.DATA_FILE;
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        Atlas atlas = job.pack(Pixels::turnedCounterClockwise);
        List<Alias> aliases = aliases(job);
        job.expect(
                Limit.NAME_LENGTH,
                aliases.stream().mapToLong(alias -> alias.name.length()).sum());
        Map<Integer, List<Alias>> onPage = aliases.stream()
                .collect(Collectors.groupingBy(
                        alias -> atlas.entries().get(alias.position).page()));
        StringJoiner pages = new StringJoiner("\n");
        for (int page = 0; page < atlas.pages().size(); page++) {
            Pixels image = atlas.pages().get(page);
            StringBuilder text = new StringBuilder(job.pageName(page, ".png") + "\nsize:" + image.width() + ","
                    + image.height() + "\nformat:RGBA8888\nfilter:Nearest,Nearest\nrepeat:none\n");
            for (Alias alias : onPage.getOrDefault(page, List.of())) {
                text.append(region(
                        alias,
                        atlas.entries().get(alias.position),
                        sheet.frames().get(alias.position).art()));
            }
            pages.add(text);
        }
        job.add(job.pageName(0, ".atlas"), pages.toString().getBytes(UTF_8));
        if (job.get(ExportSetting.RUNTIME)) {
            addHelper(job, aliases);
        }
    }

    /** An atlas has no room for more, so the helper's data goes in the file beside it. */
    private static void addHelper(ExportJob job, List<Alias> aliases) {
        Map<Integer, Alias> regions =
                aliases.stream().collect(Collectors.toMap(Alias::position, alias -> alias, (first, later) -> first));
        job.sidecar().extra().set(PlaybackJson.FIELD, PlaybackJson.of(job, 0, position -> {
            Alias region = requireNonNull(regions.get(position));
            return Json.object()
                    .put("name", region.name)
                    .put("index", region.index)
                    .set(
                            "pivot",
                            FrameEntries.point(
                                    job.sheet().pivotOf(job.sheet().frames().get(position))));
        }));
        job.sidecar().keep();
        job.add("ClipSprite.java", HelperSource.text("ClipSprite.java").getBytes(UTF_8));
    }

    /** A frame in no clip keeps its own name, as do the pictures of a sheet that is a collection and not an animation. */
    private static List<Alias> aliases(ExportJob job) {
        Sheet sheet = job.sheet();
        boolean collection = sheet.clips().size() == 1
                && sheet.clips().get(0).name().equals(SheetBuilder.ALL)
                && sheet.frames().stream()
                                .map(frame -> NumberedName.of(frame.name()).stem())
                                .distinct()
                                .count()
                        > 1
                && sheet.clips().get(0).steps().stream()
                        .map(Step::frame)
                        .toList()
                        .equals(sheet.frames().ids());
        List<Clip> clips = collection ? List.of() : sheet.clips();
        List<String> clipNames = Names.distinct(
                sheet.clips().stream().map(clip -> plain(clip.name())).toList(), UnaryOperator.identity());
        boolean animated = clips.stream().anyMatch(clip -> clip.steps().size() > 1);
        List<Alias> aliases = new ArrayList<>();
        for (int i = 0; i < clips.size(); i++) {
            List<Step> steps = clips.get(i).steps();
            // Beside animations, a lone picture under its own name is none.
            boolean picture = animated
                    && steps.size() == 1
                    && NumberedName.of(sheet.frame(steps.get(0).frame()).name())
                            .equals(new NumberedName(clipNames.get(i), NumberedName.NONE));
            for (int index = 0; index < steps.size(); index++) {
                aliases.add(new Alias(
                        clipNames.get(i),
                        picture ? NO_INDEX : index,
                        sheet.frames().positionOf(steps.get(index).frame())));
            }
        }
        Set<Integer> inClips = aliases.stream().map(Alias::position).collect(Collectors.toSet());
        Set<String> taken = Set.copyOf(collection ? List.of() : clipNames);
        List<String> frameNames = Names.distinct(
                sheet.frames().stream()
                        .map(frame -> plain(NumberedName.withoutExtension(frame.name())))
                        .map(name -> taken.contains(name)
                                        || taken.contains(NumberedName.of(name).stem())
                                ? "frame " + name
                                : name)
                        .toList(),
                UnaryOperator.identity());
        IntStream.range(0, frameNames.size()).filter(i -> !inClips.contains(i)).forEach(i -> {
            aliases.add(new Alias(frameNames.get(i), NO_INDEX, i));
            job.noteFrame(i, sheet.frames().get(i).name(), frameNames.get(i));
        });
        // A game that was written against the source finds these regions by name, whatever clips they are in now.
        Set<String> written = aliases.stream().map(Alias::name).collect(Collectors.toCollection(HashSet::new));
        IntStream.range(0, frameNames.size())
                .mapToObj(i -> new Alias(sheet.frames().get(i).name(), NO_INDEX, i))
                .filter(region -> job.engineData().regions().contains(region.name)
                        && region.name.equals(plain(region.name))
                        && written.add(region.name))
                .forEach(aliases::add);
        IntStream.range(0, clips.size())
                .forEach(i -> job.renames().note("clip", clips.get(i).name(), clipNames.get(i)));
        job.sidecar().nameFrames(frameNames::get);
        job.sidecar().nameClips(clipNames::get);
        return aliases;
    }

    /** The trim is measured from the bottom. */
    private static String region(Alias alias, Atlas.Entry entry, Art art) {
        Rect area = entry.area();
        return alias.name + "\n"
                + (alias.index == NO_INDEX ? "" : "index:" + alias.index + "\n")
                + "bounds:" + area.x() + "," + area.y() + "," + area.width() + "," + area.height() + "\n"
                + "offsets:" + entry.trim().x() + ","
                + (art.height() - entry.trim().bottom()) + "," + art.width() + "," + art.height() + "\n"
                + (entry.rotated() ? "rotate:true\n" : "");
    }

    /** The format has no escapes: a colon makes a line a setting, and an empty line ends a page. */
    private static String plain(String name) {
        String line = name.replaceAll("[:\\p{Cc}\\p{Zl}\\p{Zp}]", "_").strip();

        return line.isEmpty() ? "_" : line;
    }
}

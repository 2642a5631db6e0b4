package spritestage.format.write;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import spritestage.format.read.EngineData;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;

/** Exports several sheets whose frames are packed onto the same pages. */
public final class SharedAtlas {
    private SharedAtlas() {}

    /** The stem names the pages. The requests have the same settings. */
    public static ExportJob.Result run(
            SheetWriter writer, List<ExportJob.Request> requests, String stem, Progress progress) {
        Set<String> stems = new HashSet<>();
        requests.stream()
                .map(ExportJob.Request::stem)
                .filter(name -> !stems.add(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .ifPresent(name -> {
                    throw new UserException("A sheet and a colour variant are both called " + Text.quote(name)
                            + ". Rename one of them.");
                });
        List<ExportJob> parts = requests.stream()
                .map(request -> new ExportJob(writer, request, progress))
                .toList();
        // Each part has been lined up and enlarged by itself.
        SettingValues settings = requests.get(0)
                .settings()
                .without(List.of(ExportSetting.LINE_UP, ExportSetting.ATLAS_SCALE, ExportSetting.UNUSED));
        ExportJob whole = new ExportJob(
                writer,
                new ExportJob.Request(
                        joined(parts),
                        stem,
                        settings,
                        requests.get(0).pixelsPerMetre(),
                        EngineData.of(requests.stream()
                                .map(request -> request.engineData().withRegions(Set.of()))
                                .toList()),
                        ExportJob.Naming.JOINED),
                progress);
        if (writer.sharing() == SheetWriter.Sharing.DATA_FILE) {
            for (ExportJob part : parts) {
                part.renames().warnings().forEach(part::warn);
                passOn(part, whole);
            }
            return whole.run();
        }
        Atlas atlas = whole.pack(UnaryOperator.identity());
        int first = 0;
        for (ExportJob part : parts) {
            int end = first + part.sheet().frames().size();
            part.share(whole.stem(), new Atlas(atlas.planes(), atlas.entries().subList(first, end), atlas.fill()));
            first = end;
            ExportJob.Result made = part.run();
            made.files().forEach((name, content) -> {
                if (whole.result().files().containsKey(name)) {
                    throw new UserException(
                            "Two sheets would both write " + Text.quote(name) + ". Rename one of them.");
                }
                whole.add(name, content);
            });
            passOn(part, whole);
        }
        return whole.result();
    }

    private static void passOn(ExportJob part, ExportJob whole) {
        part.result()
                .warnings()
                .forEach(warning -> whole.warn(new Message(part.stem() + ": " + warning.text(), warning.remedy())));
        part.result().leftOut().forEach(lost -> whole.lose(part.stem() + ": " + lost));
    }

    private static Sheet joined(List<ExportJob> parts) {
        long count =
                parts.stream().mapToLong(part -> part.sheet().frames().size()).sum();
        if (count > SheetBuilder.MAX_FRAMES) {
            throw new UserException("The shared atlas would have " + Text.count(count, "frame")
                    + ", and the limit is 65,536. Divide the sheets among several targets.");
        }
        Ids ids = new Ids(1);
        List<Frame> frames = new ArrayList<>();
        List<Clip> clips = new ArrayList<>();
        for (ExportJob part : parts) {
            Sheet sheet = part.sheet();
            int first = frames.size();
            sheet.frames()
                    .forEach(frame -> frames.add(frame.withId(ids.frame()).withName(part.stem() + "/" + frame.name())));
            Map<ClipId, ClipId> clipIds = new HashMap<>();
            sheet.clips().forEach(clip -> clipIds.put(clip.id(), ids.clip()));
            for (Clip clip : sheet.clips()) {
                List<Step> steps = clip.steps().stream()
                        .map(step -> step.withFrame(
                                        frames.get(first + sheet.frames().positionOf(step.frame()))
                                                .id())
                                .withMs(Math.max(1, Math.min(Step.MAX_MS, part.exactMs(step)))))
                        .toList();
                clips.add(clip.withSteps(steps)
                        .withStepIds(old -> ids.step())
                        .withId(requireNonNull(clipIds.get(clip.id())))
                        .withName(part.stem() + "/" + clip.name())
                        .withNext(clipIds.get(clip.next())));
            }
        }
        return new Sheet(
                Frames.of(frames),
                clips,
                SheetPivot.BOTTOM_CENTRE,
                0,
                ids.next(),
                parts.get(0).sheet().tickRate());
    }
}

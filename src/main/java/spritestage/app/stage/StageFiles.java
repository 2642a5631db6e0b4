package spritestage.app.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.document.CastMember;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/** The files of a cast and a ground, as they were read. One that has not been read yet is left out in silence. */
public final class StageFiles {
    public static final StageFiles NONE = new StageFiles(Map.of(), Map.of());

    private final Map<CastSource, Reading<Reading.CastSheet>> sheets;
    private final Map<Path, Reading<Pixels>> grounds;

    StageFiles(Map<CastSource, Reading<Reading.CastSheet>> sheets, Map<Path, Reading<Pixels>> grounds) {
        this.sheets = Map.copyOf(sheets);
        this.grounds = Map.copyOf(grounds);
    }

    public static StageFiles read(Document document, UserFolders folders, Progress progress) {
        Map<CastSource, Reading<Reading.CastSheet>> sheets = new HashMap<>();
        document.cast()
                .forEach(member ->
                        sheets.computeIfAbsent(member.source(), source -> Reading.ofSheet(source, folders, progress)));
        return new StageFiles(
                sheets,
                document.stage()
                        .get(StageSetting.GROUND)
                        .map(file -> Map.of(file, Reading.ofGround(file, progress)))
                        .orElse(Map.of()));
    }

    /** Every file that went into them, which no picture may replace. */
    public List<Path> inputs() {
        return Stream.<Reading<?>>concat(sheets.values().stream(), grounds.values().stream())
                .flatMap(reading -> reading.files().stream())
                .toList();
    }

    /** All of the document's that could be read. */
    public Surroundings surroundings(Document document) {
        return new Surroundings(
                document.cast().stream()
                        .flatMap(member -> shown(member).stream())
                        .toList(),
                document.stage()
                        .get(StageSetting.GROUND)
                        .map(grounds::get)
                        .map(Reading::content)
                        .orElse(null),
                0);
    }

    /** They are all warnings, since the rest of the stage still draws. */
    public List<Problem> problems(Document document) {
        List<Problem> problems = new ArrayList<>();
        for (CastMember member : document.cast()) {
            Problem.Place place = new Problem.AtMember(member.name());
            String subject = Text.quote(member.name()) + " of the cast";
            Optional<Reading<Reading.CastSheet>> reading = Optional.ofNullable(sheets.get(member.source()));
            reading.flatMap(read -> failure(subject, read, place)).ifPresent(problems::add);
            Stream.of(
                            reading.map(Reading::warnings).orElse(List.of()).stream()
                                    .map(text ->
                                            text + " To mend that, open it by itself, and put its project in the cast.")
                                    .toList(),
                            StageSettings.complaints(member.settings(), MemberSetting::named),
                            shown(member)
                                    .map(shown -> misfits(shown, member.settings(), document.sheet()))
                                    .orElse(List.of()))
                    .flatMap(List::stream)
                    .forEach(text -> problems.add(Problem.warning(subject + ": " + text, place)));
        }
        document.stage()
                .get(StageSetting.GROUND)
                .map(grounds::get)
                .flatMap(read -> failure("The ground", read, new Problem.AtGround()))
                .ifPresent(problems::add);
        return problems;
    }

    /** A warning if the stage is set to light by normal maps, and nobody on it has one. */
    public Optional<Problem> lackOfMaps(Document document) {
        boolean lacking = document.stage().get(StageSetting.NORMALS) == StageSetting.Normals.MAP
                && !document.sheet().hasMap(Plane.NORMAL)
                && document.problems().stream().noneMatch(problem -> problem.remedy() == Remedy.SET_MAP_USE)
                && surroundings(document).cast().stream()
                        .noneMatch(member -> member.sheet().hasMap(Plane.NORMAL));
        return Optional.of(
                        Problem.warning(
                                "The sheet has no normal map, so it is lit by the bent normal. Put NAME_n.png beside its picture, or set the normals to auto."))
                .filter(unused -> lacking);
    }

    private Optional<Surroundings.Member> shown(CastMember member) {
        return Optional.ofNullable(sheets.get(member.source()))
                .map(Reading::content)
                .map(read -> new Surroundings.Member(
                        member.name(), read.sheet(), read.settings().withAll(member.settings())));
    }

    private static Optional<Problem> failure(String subject, Reading<?> reading, Problem.Place place) {
        return Optional.ofNullable(reading.failure())
                .map(why -> new Problem(
                        Problem.Severity.WARNING,
                        subject + (reading.content() == null ? " is not shown. " : " is shown as it last was. ") + why,
                        place,
                        Remedy.LOCATE_STAGE_FILE));
    }

    private static List<String> misfits(Surroundings.Member member, SettingValues own, Sheet holder) {
        List<String> misfits = new ArrayList<>();
        own.get(MemberSetting.CLIP)
                .filter(clip -> member.playable(clip).isEmpty())
                .ifPresent(clip -> misfits.add("It has no clip " + Text.quote(clip) + ", so it plays "
                        + Text.quote(member.clip().name()) + ". Choose one of "
                        + Text.quoteAll(member.sheet().playableClips().stream()
                                .map(Clip::name)
                                .toList()) + "."));
        member.point()
                .filter(point -> !holder.pointNames().contains(point))
                .ifPresent(
                        point -> misfits.add(
                                "It is pinned to the point " + Text.quote(point)
                                        + ", which the sprite does not have, so it is not shown. Place that point, or pin it to another."));
        own.get(StageSetting.FLASH_MARK)
                .filter(mark -> !member.sheet().marks().contains(mark))
                .ifPresent(mark -> misfits.add("It has no mark " + Text.quote(mark) + " to flash on. Choose another."));
        if (own.get(StageSetting.NORMALS) == StageSetting.Normals.MAP
                && !member.sheet().hasMap(Plane.NORMAL)) {
            misfits.add(
                    "It has no normal map, so it is lit by the bent normal. Give it one, or set its normals to auto.");
        }
        return misfits;
    }
}

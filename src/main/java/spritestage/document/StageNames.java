package spritestage.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.scene.walk.ClipChooser;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Keeps the stage's settings that name a clip, an action, a mark or a point pointing at the same thing. */
public final class StageNames {

    private StageNames() {}

    /** The changed document, with each name that the change took away replaced by what its holder is now called. */
    public static Document follow(Sheet before, Document changed) {
        SettingValues stage = changed.stage();
        for (StageSetting<Optional<String>> setting : StageSetting.NAMING) {
            Optional<String> renamed = stage.get(setting)
                    .flatMap(name -> setting.equals(StageSetting.FLASH_MARK)
                            ? markRenamed(name, before, changed.sheet())
                            : clipRenamed(name, before, changed.sheet()));
            stage = renamed.isPresent() ? stage.with(setting, renamed) : stage;
        }
        return followPoints(before, stage.equals(changed.stage()) ? changed : changed.withStage(stage));
    }

    /** A point is renamed when it gives way to one other. */
    private static Document followPoints(Sheet before, Document changed) {
        if (changed.cast().stream()
                .allMatch(member -> member.settings().get(MemberSetting.PIN_TO).isEmpty())) {
            return changed;
        }
        List<String> were = before.pointNames();
        List<String> are = changed.sheet().pointNames();
        List<String> gone = were.stream().filter(name -> !are.contains(name)).toList();
        List<String> fresh = are.stream().filter(name -> !were.contains(name)).toList();
        return gone.size() != 1 || fresh.size() != 1
                ? changed
                : changed.withCast(changed.cast().stream()
                        .map(member ->
                                member.settings().get(MemberSetting.PIN_TO).equals(Optional.of(gone.get(0)))
                                        ? member.withSettings(
                                                member.settings().with(MemberSetting.PIN_TO, Optional.of(fresh.get(0))))
                                        : member)
                        .toList());
    }

    /** Refuses a setting that names something which the sheet does not have. */
    public static void require(StageSetting<Optional<String>> setting, SettingValues stage, Sheet sheet) {
        stage.get(setting).filter(name -> isMissing(setting, name, sheet)).ifPresent(name -> {
            List<String> names = choices(setting, sheet);
            throw new UserException(setting.key() + " cannot be " + Text.quote(name) + ". It takes "
                    + setting.type().format(setting.usual())
                    + (names.isEmpty() ? "" : " or one of " + Text.quoteAll(names))
                    + (setting.equals(StageSetting.FLASH_MARK) ? "." : ", or any clip's name."));
        });
    }

    /** The names that suit a setting: the marks, or else each action with several directions and each other clip. */
    public static List<String> choices(StageSetting<?> setting, Sheet sheet) {
        return setting.equals(StageSetting.FLASH_MARK)
                ? sheet.marks()
                : new ClipChooser(sheet, new StageSettings(View.FLAT, SettingValues.NONE)).names();
    }

    private static boolean isMissing(StageSetting<?> setting, String name, Sheet sheet) {
        return setting.equals(StageSetting.FLASH_MARK)
                ? !sheet.marks().contains(name)
                : holders(name, sheet).isEmpty();
    }

    /** A sentence about each setting that names something which the sheet does not have. */
    static List<String> missing(Document document) {
        List<String> complaints = new ArrayList<>();
        StageSetting.NAMING.forEach(setting -> document.stage().get(setting).ifPresent(name -> {
            boolean isMark = setting.equals(StageSetting.FLASH_MARK);
            if (isMissing(setting, name, document.sheet())) {
                complaints.add("The stage setting " + Text.quote(setting.title()) + " names the "
                        + (isMark ? "mark " : "clip ") + Text.quote(name)
                        + ", which the sheet no longer has. Choose another on the stage.");
            }
        }));
        return complaints;
    }

    private static Optional<String> clipRenamed(String name, Sheet before, Sheet after) {
        List<Clip> were = holders(name, before);
        Set<ClipId> ids = were.stream().map(Clip::id).collect(Collectors.toSet());
        if (holders(name, after).stream().anyMatch(clip -> ids.contains(clip.id()))) {
            return Optional.empty();
        }
        boolean wasAction = were.stream().noneMatch(clip -> clip.name().equals(name));
        return after.clips().stream()
                .filter(clip -> ids.contains(clip.id()))
                .findFirst()
                .map(clip -> {
                    Role role = clip.role();
                    return wasAction
                                    && role.direction() != null
                                    && !role.action().isEmpty()
                            ? role.action()
                            : clip.name();
                });
    }

    private static List<Clip> holders(String name, Sheet sheet) {
        return sheet.clips().stream()
                .filter(clip -> clip.name().equals(name)
                        || (clip.role().direction() != null
                                && clip.role().action().equals(name)))
                .toList();
    }

    /** A mark is renamed when its last use gives way to another mark on the same step. */
    private static Optional<String> markRenamed(String name, Sheet before, Sheet after) {
        if (steps(after).anyMatch(step -> step.marks().contains(name))) {
            return Optional.empty();
        }
        Map<StepId, List<String>> marked = steps(before)
                .filter(step -> step.marks().contains(name))
                .collect(Collectors.toMap(Step::id, Step::marks));
        return steps(after)
                .flatMap(step -> step.marks().stream()
                        .filter(mark ->
                                !marked.getOrDefault(step.id(), step.marks()).contains(mark)))
                .findFirst();
    }

    private static Stream<Step> steps(Sheet sheet) {
        return sheet.clips().stream().flatMap(clip -> clip.steps().stream());
    }
}

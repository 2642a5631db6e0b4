package spritestage.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.View;
import spritestage.setting.Allowed;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Keeps the stage's settings that name a clip, an action or a mark pointing at the same thing. */
public final class StageNames {
    private static final List<StageSetting> NAMING = Arrays.stream(StageSetting.values())
            .filter(setting -> setting.allowed() instanceof Allowed.Name)
            .toList();

    private StageNames() {}

    /** The changed document, with each name that the change took away replaced by what its holder is now called. */
    public static Document follow(Sheet before, Document changed) {
        Map<String, String> stage = new HashMap<>(changed.stage());
        named(changed)
                .forEach((setting, name) -> (setting == StageSetting.FLASH_MARK
                                ? markRenamed(name, before, changed.sheet())
                                : clipRenamed(name, before, changed.sheet()))
                        .ifPresent(newName -> stage.put(setting.key(), newName)));
        return stage.equals(changed.stage()) ? changed : changed.withStage(stage);
    }

    /** A sentence about each setting that names something which the sheet does not have. */
    static List<String> missing(Document document) {
        List<String> complaints = new ArrayList<>();
        named(document).forEach((setting, name) -> {
            boolean isMark = setting == StageSetting.FLASH_MARK;
            if (isMark
                    ? !document.sheet().marks().contains(name)
                    : holders(name, document.sheet()).isEmpty()) {
                complaints.add("The stage setting " + Text.quote(setting.title()) + " names the "
                        + (isMark ? "mark " : "clip ") + Text.quote(name)
                        + ", which the sheet no longer has. Choose another on the stage.");
            }
        });
        return complaints;
    }

    private static Map<StageSetting, String> named(Document document) {
        Map<StageSetting, String> names = new EnumMap<>(StageSetting.class);
        NAMING.forEach(setting -> Optional.ofNullable(document.stage().get(setting.key()))
                .filter(name -> !name.equals(setting.usualIn(View.FLAT)))
                .ifPresent(name -> names.put(setting, name)));
        return names;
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

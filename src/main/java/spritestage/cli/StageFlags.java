package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.document.edit.CastEdit;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.setting.SettingValues;

/** The options that set the stage for one picture. Each overrides what a project has saved. */
final class StageFlags {
    @Spec(Spec.Target.MIXEE)
    private Model.CommandSpec spec;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 6,
            description = "The sprites in the crowd, from 1 to 100000. Default: 500.")
    private @Nullable String count;

    @Option(
            names = "--with",
            paramLabel = "FILE",
            order = 7,
            description = "Put another sheet or project on the stage, beside the project's own cast. Repeatable.")
    private List<Path> others = List.of();

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            order = 7,
            description =
                    "A stage setting, which overrides the project's. MEMBER.NAME sets one of the cast's, as in slime.place=2,0. Repeatable.")
    private List<String> assignments = List.of();

    /** Those of the stage itself. */
    SettingValues settings() {
        return asUsage(() -> {
            SettingValues settings = SettingValues.NONE;
            for (Assignment given :
                    assignments().filter(one -> one.member == null).toList()) {
                settings = settings.withAll(given.values());
            }
            return StageSetting.groundFrom(
                    Path.of("").toAbsolutePath(),
                    count == null ? settings : settings.withTyped(StageSetting.COUNT, "--count", count));
        });
    }

    Document applyTo(Document document) {
        return asUsage(() -> {
            Document changed = document.withStage(document.stage().withAll(settings()));
            for (Path other : others) {
                changed = new CastEdit.AddToCast(new CastSource.InFile(FileNames.real(other), null), null, null)
                        .applyTo(changed);
            }
            for (Assignment given : assignments().toList()) {
                changed = given.member == null
                        ? changed
                        : new CastEdit.SetMember(given.member, given.values()).applyTo(changed);
            }
            return changed;
        });
    }

    /** Of each setting that was given, and that the others leave nothing to do. */
    void warnOfUnused(StageSettings settings, Document document, Terminal terminal) {
        assignments().forEach(given -> {
            StageSettings own = document.member(given.member)
                    .map(member -> MemberSetting.beside(settings, member.settings()))
                    .orElse(settings);
            (given.member == null ? own.reasonUnused(given.setting) : MemberSetting.reasonUnused(given.setting, own))
                    .ifPresent(reason -> terminal.warn("With " + reason.key() + "=" + own.text(reason)
                            + " there is no use for " + given.setting.key() + "."));
        });
    }

    private record Assignment(@Nullable String member, StageSetting<?> setting, String value) {
        SettingValues values() {
            return SettingValues.NONE.withTyped(setting, setting.key(), value);
        }
    }

    private Stream<Assignment> assignments() {
        return assignments.stream().map(assignment -> {
            String name = StringUtils.substringBefore(assignment, '=').strip();
            String value = StringUtils.substringAfter(assignment, '=');
            int dot = name.lastIndexOf('.');
            return dot < 0
                    ? new Assignment(null, StageSetting.named(name), value)
                    : new Assignment(name.substring(0, dot), MemberSetting.named(name.substring(dot + 1)), value);
        });
    }

    private <T> T asUsage(Supplier<T> work) {
        try {
            return work.get();
        } catch (UserException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}

package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.open.BakedProject;
import spritestage.app.open.UnsavedArt;
import spritestage.character.BakeCamera;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/** Bakes a box-model character. */
@Command(
        name = "bake",
        description = "Bakes a box-model character into a project and its image. It needs no display.",
        footer = {"%nExample:", "  spritestage bake sample-sheets/characters/knight.skin.yaml --out knight"})
final class BakeCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(paramLabel = "SKIN", description = "A NAME.skin.yaml file.")
    private Path skin;

    @Mixin
    private OutputFlags output;

    @Option(names = "--facings", paramLabel = "N", order = 10, description = "4, 8 or 16. Default: the skin's, or 8.")
    private @Nullable String facings;

    @Option(
            names = "--cell",
            paramLabel = "N",
            order = 11,
            description = "32, 48, 64 or 128. Default: the skin's, or 48.")
    private @Nullable String cell;

    @Option(
            names = "--style",
            paramLabel = "NAME",
            order = 12,
            description = "flat, lit or outlined. Default: the skin's, or the camera's.")
    private @Nullable String style;

    BakeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Path unused = output.folder();
        SettingValues overrides = given(BakeCamera.FACINGS, facings)
                .withAll(given(BakeCamera.CELL, cell == null ? null : cell.replaceFirst("^(\\d+)x\\1$", "$1")))
                .withAll(given(BakeCamera.STYLE, style));
        String stem = output.stem(FileNames.stem(skin));
        Path project = output.project(stem);
        BakedProject baked = BakedProject.of(skin, overrides, stem, terminal.folders(), Progress.NONE);
        List<Path> files = UnsavedArt.saveWithProject(baked.opened(), project, terminal.folders());
        baked.warning().ifPresent(terminal::warn);
        files.forEach(file -> terminal.result(file.toString()));
    }

    private SettingValues given(Setting<?> setting, @Nullable String text) {
        try {
            return text == null
                    ? SettingValues.NONE
                    : SettingValues.NONE.withTyped(setting, "--" + setting.key(), text);
        } catch (UserException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}

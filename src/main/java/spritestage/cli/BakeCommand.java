package spritestage.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.setting.Allowed;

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
        Map<String, String> overrides = new HashMap<>();
        override(overrides, "facings", facings, BakeCamera.FACINGS);
        override(overrides, "cell", cell == null ? null : cell.replaceFirst("^(\\d+)x\\1$", "$1"), BakeCamera.CELLS);
        override(overrides, "style", style, Choices.names(BakeCamera.Style.class));
        String stem = output.stem(FileNames.stem(skin));
        Path project = output.project(stem);
        BakedProject baking = BakedProject.of(skin, overrides, stem, terminal.folders(), Progress.NONE);
        List<Path> files = UnsavedArt.saveWithProject(baking.opened(), project, terminal.folders());
        baking.warning().ifPresent(terminal::warn);
        files.forEach(file -> terminal.result(file.toString()));
    }

    private void override(Map<String, String> overrides, String key, @Nullable String value, List<String> allowed) {
        if (value != null) {
            overrides.put(
                    key,
                    new Allowed.OneOf(allowed)
                            .read(value)
                            .orElseThrow(() -> new ParameterException(
                                    spec.commandLine(),
                                    "--" + key + " takes one of " + String.join(", ", allowed) + ".")));
        }
    }
}

package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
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
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.character.CharacterFolder;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/** Bakes a box-model character. */
@Command(
        name = "bake",
        description = "Bakes box-model characters, each into a project and its image. It needs no display.",
        footer = {"%nExample:", "  spritestage bake sample-sheets/characters/knight.skin.yaml --out knight"})
final class BakeCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "SKIN",
            arity = "1..*",
            description = "NAME.skin.yaml files, or folders of them.")
    private List<Path> paths;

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
        List<Path> skins =
                paths.stream().flatMap(BakeCommand::skinsAt).distinct().toList();
        if (skins.size() > 1 && !output.stem("").isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(), "--stem names the files of one skin, and there are " + skins.size() + ".");
        }
        // Nothing is written until each is known to be sound, and to have a place of its own.
        Map<String, Path> names = new HashMap<>();
        for (Path skin : skins) {
            Path other = names.put(FileNames.name(output.project(stemOf(skin))).toLowerCase(Locale.ROOT), skin);
            if (other != null) {
                throw UserException.in(
                        skin,
                        "would write the same files as " + other
                                + ". Rename one, or bake them into different folders.");
            }
            BoxModel.read(CharacterFiles.read(skin));
        }
        for (Path skin : skins) {
            BakedProject baked = BakedProject.of(skin, overrides, stemOf(skin), terminal.folders(), Progress.NONE);
            List<Path> files =
                    UnsavedArt.saveWithProject(baked.opened(), output.project(stemOf(skin)), terminal.folders());
            baked.warning().ifPresent(warning -> terminal.warn(skins.size() > 1 ? skin + ": " + warning : warning));
            files.forEach(file -> terminal.result(file.toString()));
        }
    }

    private String stemOf(Path skin) {
        return output.stem(FileNames.stem(skin));
    }

    private static Stream<Path> skinsAt(Path path) {
        List<Path> skins = Files.isDirectory(path) ? CharacterFolder.skinsIn(path) : List.of(path);
        if (skins.isEmpty()) {
            throw UserException.in(path, "has no NAME.skin.yaml file. Choose the folder that has your characters.");
        }
        return skins.stream();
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

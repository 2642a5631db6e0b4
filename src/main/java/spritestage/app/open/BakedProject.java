package spritestage.app.open;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.character.Bake;
import spritestage.character.BakeCache;
import spritestage.character.BakedSheet;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Ids;
import spritestage.sheet.Sheet;

/** A skin as a document that stands alone: its art is a plain image, and its clips and pivot are edits of that. */
public record BakedProject(Opened opened, Optional<String> warning) {
    /** The overrides replace the skin's own {@code bake} settings. */
    public static BakedProject of(
            Path skin, SettingValues overrides, String stem, UserFolders folders, Progress progress) {
        CharacterFiles characterFiles = CharacterFiles.read(skin);
        // A fault is reported by its line in the file as the person wrote it.
        BoxModel boxModel = BoxModel.read(characterFiles);
        for (Map.Entry<String, String> override : overrides.texts().entrySet()) {
            characterFiles = characterFiles.with(
                    characterFiles.skinFile(),
                    List.of("bake", override.getKey()),
                    TextNode.valueOf(override.getValue()));
            boxModel = BoxModel.read(characterFiles);
        }
        Bake bake = new BakeCache(folders.bakes()).bake(boxModel, progress);
        int cell = boxModel.camera().cell();
        Opened opened = UnsavedArt.open(
                folders,
                stem,
                Png.encode(bake.colours()),
                ImportOptions.DEFAULT.withGrid(GridOptions.cells(cell, cell)),
                progress);
        Sheet baked = BakedSheet.of(boxModel, bake);
        Sheet grid = opened.document().sheet();
        Ids ids = grid.ids();
        List<Clip> clips = baked.clips().stream()
                .map(clip -> clip.withId(ids.clip())
                        .withSteps(clip.steps().stream()
                                .map(step -> step.withId(ids.step())
                                        .withFrame(grid.frames()
                                                .get(baked.frames().positionOf(step.frame()))
                                                .id()))
                                .toList()))
                .toList();
        Sheet animated = grid.withClips(clips, ids)
                .withPivot(grid.pivot()
                        .through(boxModel.camera().pivot(), grid.frames().get(0).art()));
        return new BakedProject(
                opened.withDocument(opened.document().withSheet(animated)), BakedSheet.cropWarning(baked));
    }
}

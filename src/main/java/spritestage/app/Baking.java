package spritestage.app;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.format.GridOptions;
import spritestage.format.ImportOptions;
import spritestage.io.Progress;
import spritestage.io.UserFolders;
import spritestage.paperdoll.BakeCache;
import spritestage.paperdoll.Doll;
import spritestage.paperdoll.DollSheet;
import spritestage.paperdoll.Kit;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Clip;
import spritestage.sheet.Ids;
import spritestage.sheet.Sheet;

/** A skin as a document that stands alone: its art is a plain image, and its clips and pivot are edits of that. */
public record Baking(Opened opened, Optional<String> warning) {
    /** The overrides go over the skin's own {@code bake} settings. */
    public static Baking of(
            Path skin, Map<String, String> overrides, String stem, UserFolders folders, Progress progress) {
        Kit kit = Kit.read(skin);
        // A fault is reported by its line in the file as the person wrote it.
        Doll doll = Doll.read(kit);
        for (Map.Entry<String, String> override : overrides.entrySet()) {
            kit = kit.with(kit.skinFile(), List.of("bake", override.getKey()), TextNode.valueOf(override.getValue()));
            doll = Doll.read(kit);
        }
        Pixels image = new BakeCache(folders.bakes()).bake(doll, progress);
        int cell = doll.camera().cell();
        Opened opened = Loan.open(
                folders,
                stem,
                Png.encode(image),
                ImportOptions.DEFAULT.withGrid(GridOptions.cells(cell, cell)),
                progress);
        Sheet baked = DollSheet.of(doll, image);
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
        Sheet dressed = grid.withClips(clips, ids)
                .withPivot(grid.pivot()
                        .through(doll.camera().pivot(), grid.frames().get(0).art()));
        return new Baking(opened.withDocument(opened.document().withSheet(dressed)), DollSheet.cropWarning(baked));
    }
}

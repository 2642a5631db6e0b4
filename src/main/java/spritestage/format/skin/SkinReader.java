package spritestage.format.skin;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import spritestage.character.BakeCache;
import spritestage.character.BakedSheet;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Sheet;

/** Bakes a skin. Until a first bake is ready, chevrons can stand in for it. */
public final class SkinReader implements SheetReader {
    public static final String NAME = "skin";

    private static final Pattern NAMES_A_SKELETON = Pattern.compile("(?m)^skeleton\\h*:");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(Probe file) {
        return FileNames.name(file.path()).toLowerCase(Locale.ROOT).endsWith(CharacterFiles.SKIN)
                || NAMES_A_SKELETON.matcher(file.headText()).find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        BoxModel boxModel = boxModel(file, sheet);
        add(BakedSheet.of(boxModel, cache().bake(boxModel, sheet.progress())), sheet);
    }

    @Override
    public boolean readStandIn(Probe file, SheetBuilder sheet) {
        BoxModel boxModel = recognises(file) ? boxModel(file, sheet) : null;
        if (boxModel == null || cache().has(boxModel)) {
            return false;
        }
        add(BakedSheet.of(boxModel, Baker.chevrons(boxModel)), sheet);
        sheet.markUnfinished(
                "is not baked yet, and chevrons stand in for it. If the bake was cancelled, choose Reload Art.");
        return true;
    }

    private static BakeCache cache() {
        return new BakeCache(UserFolders.from(System.getenv()).bakes());
    }

    private static BoxModel boxModel(Probe file, SheetBuilder sheet) {
        CharacterFiles characterFiles = CharacterFiles.read(file.path());
        characterFiles.ownFiles().forEach(sheet::uses);
        return BoxModel.read(characterFiles);
    }

    private static void add(Sheet baked, SheetBuilder sheet) {
        for (Frame frame : baked.frames()) {
            sheet.changeFrame(sheet.addFrame(frame.name(), frame.art()), plain -> plain.withPivot(frame.pivot()));
        }
        for (Clip clip : baked.clips()) {
            List<Integer> positions =
                    clip.frames().stream().map(baked.frames()::positionOf).toList();
            for (int i = 0; i < positions.size(); i++) {
                sheet.setDuration(positions.get(i), clip.steps().get(i).ms());
                sheet.addMarks(
                        positions.get(i), String.join("\n", clip.steps().get(i).marks()));
            }
            sheet.addClip(clip.name(), positions, clip.loop(), clip.passes());
        }

        BakedSheet.cropWarning(baked).ifPresent(sheet::warn);
    }
}

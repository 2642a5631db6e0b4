package spritestage.format.skin;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import spritestage.format.Probe;
import spritestage.format.SheetBuilder;
import spritestage.format.SheetReader;
import spritestage.io.FileNames;
import spritestage.io.UserFolders;
import spritestage.paperdoll.BakeCache;
import spritestage.paperdoll.Baker;
import spritestage.paperdoll.Doll;
import spritestage.paperdoll.DollSheet;
import spritestage.paperdoll.Kit;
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
        return FileNames.name(file.path()).toLowerCase(Locale.ROOT).endsWith(Kit.SKIN)
                || NAMES_A_SKELETON.matcher(file.headText()).find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        Doll doll = doll(file, sheet);
        add(DollSheet.of(doll, cache().bake(doll, sheet.progress())), sheet);
    }

    @Override
    public boolean readStandIn(Probe file, SheetBuilder sheet) {
        Doll doll = recognises(file) ? doll(file, sheet) : null;
        if (doll == null || cache().has(doll)) {
            return false;
        }
        add(DollSheet.of(doll, Baker.chevrons(doll)), sheet);
        sheet.markUnfinished(
                "is not baked yet, and chevrons stand in for it. If the bake was cancelled, choose Reload Art.");
        return true;
    }

    private static BakeCache cache() {
        return new BakeCache(UserFolders.from(System.getenv()).bakes());
    }

    private static Doll doll(Probe file, SheetBuilder sheet) {
        Kit kit = Kit.read(file.path());
        kit.ownFiles().forEach(sheet::uses);
        return Doll.read(kit);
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

        DollSheet.cropWarning(baked).ifPresent(sheet::warn);
    }
}

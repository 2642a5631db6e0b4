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

/** Bakes a skin. With {@code standIn}, it gives the same frames and clips at once, with chevrons for their art. */
public record SkinReader(boolean standIn) implements SheetReader {
    public static final String NAME = "skin";

    private static final Pattern NAMES_A_SKELETON = Pattern.compile("(?m)^skeleton\\h*:");

    public static BakeCache cache() {
        return new BakeCache(UserFolders.from(System.getenv()).bakes());
    }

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
        Kit kit = Kit.read(file.path());
        kit.own().keySet().forEach(name -> sheet.uses(file.path().resolveSibling(name)));
        Doll doll = Doll.read(kit);
        Sheet baked = DollSheet.of(doll, standIn ? Baker.chevrons(doll) : cache().bake(doll, sheet.progress()));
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
        if (standIn) {
            sheet.markUnfinished(
                    "is not baked yet, and chevrons stand in for it. If the bake was cancelled, choose Reload Art.");
        }
        DollSheet.cropWarning(baked).ifPresent(sheet::warn);
    }
}

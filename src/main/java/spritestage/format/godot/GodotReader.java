package spritestage.format.godot;

import java.util.List;
import spritestage.format.packed.Page;
import spritestage.format.packed.SidecarReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;

/** Reads the {@code SpriteFrames} in a {@code .tres} or {@code .tscn} file of Godot 3 or 4. */
public final class GodotReader implements SidecarReader {
    @Override
    public String name() {
        return "godot";
    }

    @Override
    public boolean recognises(Probe file) {
        return ResourceFiles.isGodotText(file) && file.text().contains('"' + AnimatedSprite.TYPE + '"');
    }

    @Override
    public List<Page> pages(Probe file, SheetBuilder scratch) {
        return new SpriteFrames(file, scratch).pages();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        new SpriteFrames(file, sheet).addToSheet();
    }
}

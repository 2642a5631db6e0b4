package spritestage.format.animated;

import java.util.Optional;
import spritestage.format.read.PatchedFrames;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.pixels.AnimatedPicture;
import spritestage.pixels.PictureFormat;
import spritestage.pixels.Pictures;

/** Reads each frame of an animated PNG or WebP. */
public record AnimatedPictureReader(String name, PictureFormat format) implements SheetReader {
    /** Browsers take 10 ms and less as no delay at all. */
    private static final int SHORTEST_DELAY_MS = 11;

    @Override
    public boolean recognises(Probe file) {
        return PictureFormat.of(file.head()).equals(Optional.of(format)) && Pictures.isAnimated(file.path());
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        AnimatedPicture animation = AnimatedPicture.read(file.path(), sheet::expectFrames);
        if (animation.patches().isEmpty()) {
            throw sheet.refusal("the animated " + format.title() + " is damaged or cut short. Export it again.");
        }
        PatchedFrames.add(file.path(), animation, SHORTEST_DELAY_MS, sheet);
    }
}

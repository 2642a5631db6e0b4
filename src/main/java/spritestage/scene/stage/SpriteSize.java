package spritestage.scene.stage;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Scenery;
import spritestage.sheet.Sheet;

/**
 * The size of a character in texels. It is measured for a whole sheet, so that no clip makes the camera or a shadow jump.
 *
 * @param reach how far above its pivot the highest frame goes
 */
public record SpriteSize(int width, int height, double reach) {
    private static final int MOST_MEASURED = 255;
    private static final double BLOB_SHARE = 0.6;
    private static final double TALLEST_METRES = 4;

    /** The median of the frames, which a sword or a cloud of dust does not sway. */
    public static SpriteSize of(Sheet sheet) {
        int stride = sheet.frames().size() / MOST_MEASURED + 1;
        List<Rect> sizes = IntStream.iterate(0, i -> i < sheet.frames().size(), i -> i + stride)
                .mapToObj(i -> sheet.pose(sheet.frames().get(i)).visibleBounds(1))
                .filter(visible -> !visible.isEmpty())
                .toList();
        ToIntFunction<ToIntFunction<Rect>> median = side -> sizes.stream()
                .mapToInt(side)
                .sorted()
                .skip(sizes.size() / 2)
                .findFirst()
                .orElse(16);
        return new SpriteSize(
                median.applyAsInt(Rect::width),
                median.applyAsInt(Rect::height),
                sizes.stream().mapToInt(size -> -size.y()).max().orElse(0));
    }

    /** Whether it dwarfs the scenery, as detailed art does until the pixels in a metre are set for it. */
    public boolean towersAt(StageSettings settings) {
        return !settings.isChosen(StageSetting.PIXELS_PER_METRE)
                && height > TALLEST_METRES * settings.get(StageSetting.PIXELS_PER_METRE);
    }

    double blobWidth() {
        return BLOB_SHARE * width;
    }

    /** The blob shadow of a top-down view, centred on the origin. */
    Stamp blob() {
        int across = (int) Math.max(3, Math.round(blobWidth()));
        int down = Math.max(2, across * 2 / 5);
        Pixels ellipse = Scenery.ellipse(across, down, 0x66101828);
        return new Stamp(
                new SpriteSet(List.of(ellipse), false), 0, across / -2.0, Math.floor(down / -2.0), false, false);
    }
}

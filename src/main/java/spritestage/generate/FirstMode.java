package spritestage.generate;

import java.util.ArrayList;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Cleans the first picture of a sprite: its backdrop is stripped, and its subject fitted to the recipe's cell. */
public final class FirstMode {
    private FirstMode() {}

    public static Pixelation of(Pixels picture, Recipe recipe, Progress progress) {
        Pixelation made = Pixelation.of(picture, recipe, progress);
        List<Message> warnings = new ArrayList<>(made.warnings());
        Rect subject = made.art().visibleBounds(made.art().bounds());
        if (3 * Math.max(subject.width(), subject.height()) < made.art().width()) {
            warnings.add(Message.of("It was drawn only " + Text.size(subject.width(), subject.height())
                    + ", and pixel art is not enlarged. A smaller cell would suit it."));
        }
        if (made.findings().ownSide() > made.art().width()) {
            warnings.add(Message.of("It was drawn " + made.findings().ownSide()
                    + " pixels across, and was shrunk to fit. Clean it again with a larger cell to keep its detail."));
        }
        return made.with(made.art(), warnings);
    }
}

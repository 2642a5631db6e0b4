package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.GameValue;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The sheet that the manual's games load as "hero". It attacks once, and then stands still. */
final class ManualHero {
    private static final Pixels STANDING = Pixels.paint(4, 6, (x, y) -> 0xffff0000 + x * 0x3c00 + y * 40);
    private static final Point PIVOT = new Point(4, 8);

    static final Sheet SHEET = hitting(GameValue.typed("12"));

    private ManualHero() {}

    static Sheet hitting(GameValue damage) {
        Ids ids = new Ids(1);
        Frame stand = new Frame(ids.frame(), "stand", Art.of(STANDING.crop(new Rect(-3, -3, 10, 9)))).withPivot(PIVOT);
        Frame strike = new Frame(ids.frame(), "strike", Art.of(Pixels.paint(10, 9, (x, y) -> 0xff00ff00)))
                .withPivot(PIVOT)
                .withBoxes(Map.of("sword", new Box(7, 2, 3, 2)));
        Clip idle = new Clip(ids.clip(), "idle", List.of(new Step(ids.step(), stand.id(), 100)));
        Clip attack = new Clip(
                        ids.clip(),
                        "attack",
                        List.of(
                                new Step(ids.step(), stand.id(), 50),
                                new Step(ids.step(), strike.id(), 100).withEvents(List.of(new Mark("hit", damage, 0)))))
                .withLoop(LoopMode.ONCE, 1)
                .withNext(idle.id());
        return Sheet.EMPTY.withFrames(Frames.of(List.of(stand, strike))).withClips(List.of(attack, idle), ids);
    }

    /** The game heard the mark once, and saw the box of its step. */
    static void checkPrinted(String printed) {
        assertThat(printed).containsPattern("(?s)hit\\s12.*sword").containsOnlyOnce("hit");
    }

    /** The hero is idle and crisp, with its pivot here. */
    static void checkStandsAt(Pixels drawn, int x, int y) {
        assertThat(drawn.crop(new Rect(x - 1, y - 5, 4, 6))).isEqualTo(STANDING);
    }

    /** As {@link #checkStandsAt}, with the bottom left of its canvas here. */
    static void checkCornerAt(Pixels drawn, int x, int y) {
        checkStandsAt(drawn, x + (int) PIVOT.x(), y - 1);
    }
}

package spritestage.scene.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.sheet.Point;

class KeyOverlayTest {
    private static final SortedThing TREE = thing("tree", 10, 100);
    private static final SortedThing CAT = thing("cat", 20, 300);

    @Test
    void aLabelSaysWhatIsInFrontOfWhat() {
        List<SortedThing> others = List.of(TREE, CAT);

        assertThat(thing("sprite", 9, 110).describe(others, true)).containsExactly("sprite is behind tree");
        assertThat(thing("sprite", 20, 110).describe(others, true))
                .containsExactly("sprite is in front of tree", "sprite ties with cat");
        assertThat(thing("sprite", 15, 400).describe(others, true)).containsExactly("sprite is behind cat");
        assertThat(CAT.describe(List.of(TREE), false)).containsExactly("cat");
    }

    @Test
    void lettersGrowWithTheScreensDensity() {
        assertThat(letterHeight(2)).isEqualTo(2 * letterHeight(1));
        assertThat(letterHeight(1.5)).isEqualTo(3 * letterHeight(1) / 2);
    }

    private static int letterHeight(double density) {
        return new KeyOverlay((int) (800 * density), (int) (430 * density), density)
                .of(List.of(TREE)).stream()
                        .flatMap(item -> item instanceof FlatScene.Picture letter ? Stream.of(letter) : Stream.empty())
                        .findFirst()
                        .orElseThrow()
                        .area()
                        .height();
    }

    private static SortedThing thing(String name, int key, int x) {
        return new SortedThing(name, key, new Point(x, 100), new Rect(x - 20, 60, 40, 40), false);
    }
}

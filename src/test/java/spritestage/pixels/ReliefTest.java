package spritestage.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReliefTest {
    @Test
    void aDiscsNormalsPointOutwardsWithGreenUp() {
        Pixels normals = new Relief(0.6, 0)
                .normalsOf(Pixels.paint(33, 33, (x, y) -> Math.hypot(x - 16, y - 16) < 16.5 ? 0xff808080 : 0));

        assertThat(normals.at(16, 16)).isEqualTo(0xff8080ff);
        assertThat(IntStream.range(0, 33)
                        .map(x -> Argb.red(normals.at(x, 16)))
                        .boxed()
                        .toList())
                .isSorted();
        assertThat(Argb.red(normals.at(32, 16))).isGreaterThan(215);
        assertThat(Argb.green(normals.at(16, 0))).isGreaterThan(215);
    }

    @Property(seed = "20", tries = 50)
    void everyNormalIsAUnitAndAMirroredPictureHasMirroredOnes(@ForAll long seed) {
        Random random = new Random(seed);
        Pixels picture = Pixels.paint(
                random.nextInt(20), 1 + random.nextInt(20), (x, y) -> random.nextInt(3) == 0 ? 0 : random.nextInt());
        Relief relief = new Relief(random.nextDouble(), random.nextDouble());
        Pixels normals = relief.normalsOf(picture);
        Pixels mirrored = relief.normalsOf(picture.mirrored()).mirrored();

        for (int i = 0; i < picture.bounds().area(); i++) {
            int normal = normals.buffer().get(i);
            assertThat(Math.hypot(
                            Math.hypot(Argb.red(normal) - 127.5, Argb.green(normal) - 127.5),
                            Argb.blue(normal) - 127.5))
                    .isCloseTo(127.5, within(1.0));
            assertThat(Argb.red(mirrored.buffer().get(i)) + Argb.red(normal)).isBetween(254, 256);
            assertThat(Argb.green(mirrored.buffer().get(i))).isCloseTo(Argb.green(normal), within(1));
        }
    }
}

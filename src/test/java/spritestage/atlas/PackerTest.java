package spritestage.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spritestage.message.Progress;
import spritestage.pixels.Rect;

class PackerTest {
    @Property(seed = "3", tries = 150)
    void noRectanglesOverlapOrLeaveTheirPage(@ForAll long seed) {
        Random random = new Random(seed);
        Packing packing = new Packing(
                random.nextInt(4),
                random.nextInt(3),
                random.nextInt(3),
                random.nextBoolean(),
                random.nextBoolean(),
                64 + random.nextInt(200),
                random.nextBoolean());
        List<Packer.Size> sizes = Stream.generate(
                        () -> new Packer.Size(1 + random.nextInt(packing.largestImage()), 1 + random.nextInt(20)))
                .limit(1 + random.nextInt(60))
                .toList();

        Packer.Result result = Packer.pack(sizes, packing, Progress.NONE);

        assertThat(Packer.pack(sizes, packing, Progress.NONE)).isEqualTo(result);
        assertThat(result.pages())
                .allSatisfy(page -> assertThat(List.of(page.width(), page.height()))
                        .allMatch(side ->
                                side <= packing.maxSide() && (!packing.powerOfTwo() || Integer.bitCount(side) == 1)));
        List<Rect> taken = new ArrayList<>();
        for (int i = 0; i < sizes.size(); i++) {
            Packer.Spot spot = result.spots().get(i);
            Packer.Size size = sizes.get(i);
            Packer.Size page = result.pages().get(spot.page());
            Rect area = new Rect(
                            spot.x(),
                            spot.y(),
                            spot.turned() ? size.height() : size.width(),
                            spot.turned() ? size.width() : size.height())
                    .grown(packing.extrusion());
            assertThat(!spot.turned() || packing.rotation()).isTrue();
            assertThat(new Rect(0, 0, page.width(), page.height())
                            .grown(-packing.border())
                            .contains(area))
                    .isTrue();
            Rect apart = area.moved(1000 * spot.page(), 0);
            assertThat(taken)
                    .allMatch(other ->
                            other.grown(packing.padding()).intersection(apart).isEmpty());
            taken.add(apart);
        }
    }

    @Test
    void aDozenMixedFramesFillTheirPage() {
        Random random = new Random(5);
        double fill = Stream.generate(() -> {
                    List<Packer.Size> sizes = Stream.generate(
                                    () -> new Packer.Size(random.nextInt(12, 93), random.nextInt(12, 93)))
                            .limit(12)
                            .toList();
                    Packer.Size page = Packer.pack(sizes, new Packing(0, 0, 0, true, false, 4096, true), Progress.NONE)
                            .pages()
                            .get(0);
                    return sizes.stream()
                                    .mapToDouble(size -> size.width() * size.height())
                                    .sum()
                            / (page.width() * page.height());
                })
                .limit(10)
                .mapToDouble(share -> share)
                .average()
                .orElseThrow();

        assertThat(fill).isGreaterThan(0.945);
    }

    @Test
    void equalSquaresLeaveNoGap() {
        assertThat(Packer.pack(
                                Collections.nCopies(36, new Packer.Size(10, 10)),
                                new Packing(0, 0, 0, false, false, 4096, true),
                                Progress.NONE)
                        .pages())
                .containsExactly(new Packer.Size(60, 60));
    }
}

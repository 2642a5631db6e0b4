package spritestage.pixelate;

import static java.awt.RenderingHints.VALUE_INTERPOLATION_BICUBIC;
import static java.awt.RenderingHints.VALUE_INTERPOLATION_BILINEAR;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Pixels;
import spritestage.testing.Fixtures;
import spritestage.testing.Harm;

/** Enlarges and damages the sample sprites at random. {@code -Dseed=7} gives another set. */
class RecoveryRateTest {
    private static final int PICTURES = 80;

    private final Random random = new Random(Long.getLong("seed", 1));

    private enum Kind {
        FRACTIONAL,
        DRIFTING,
        BLURRED,
        JPEG,
        NOISY,
        BILINEAR,
        BICUBIC,
        EVERYTHING
    }

    @Test
    void nineInTenComeBackAtTheirExactSizeWithNearlyAllPixelsRight() {
        List<List<Pixels>> sheets = List.of(
                Sprites.frames(Fixtures.HERO),
                Sprites.frames(Path.of("sample-sheets/slime.json")),
                // The mushroom is drawn at twice its size, and the clean-up finds the pixels that it was drawn with.
                Sprites.frames(Fixtures.MUSHROOM).stream()
                        .map(art -> art.shrunk(art.width() / 2, art.height() / 2))
                        .toList(),
                Sprites.frames(Path.of("sample-sheets/characters/knight.skin.yaml")),
                Sprites.frames(Path.of("sample-sheets/characters/fox.skin.yaml")));
        List<Kind> kinds = List.of(Kind.values());
        List<String> failures = new ArrayList<>();
        for (int i = 0; i < PICTURES; i++) {
            List<Pixels> frames = sheets.get(i % sheets.size());
            Pixels truth = frames.get(random.nextInt(frames.size()));
            Kind kind = kinds.get(i % kinds.size());
            double factor = random.nextDouble(3, 16);
            Pixels result = Sprites.pixelated(damaged(Harm.padded(truth, random.nextInt(2, 6)), kind, factor))
                    .art();
            if (!Harm.isUndone(truth, result)) {
                failures.add("%d: %s at %.2f gave %s for %s".formatted(i, kind, factor, result, truth));
            }
        }
        assertThat(failures).hasSizeLessThanOrEqualTo(PICTURES / 10);
    }

    private Pixels damaged(Pixels art, Kind kind, double factor) {
        int colour = List.of(Harm.WHITE, Harm.MAGENTA, 0xff00ff00, 0xffc8c8c8).get(random.nextInt(4));
        UnaryOperator<Pixels> backed = random.nextInt(3) == 0
                ? large -> Harm.onCheckerboard(large, random.nextInt(8, 17))
                : large -> Harm.on(large, colour);
        double blur = random.nextDouble(0.5, 0.2 + 0.15 * factor);
        int quality = random.nextInt(70, 96);
        return switch (kind) {
            case FRACTIONAL -> backed.apply(Harm.enlarged(art, factor));
            case DRIFTING -> backed.apply(Harm.drifted(art, factor, random));
            case BLURRED -> Harm.blurred(backed.apply(Harm.enlarged(art, factor)), blur);
            case JPEG -> Harm.compressed(backed.apply(Harm.enlarged(art, factor)), quality);
            case NOISY -> Harm.noisy(backed.apply(Harm.enlarged(art, factor)), random.nextDouble(2, 9), random);
            case BILINEAR -> Harm.interpolated(Harm.on(art, colour), factor, VALUE_INTERPOLATION_BILINEAR);
            case BICUBIC -> Harm.interpolated(Harm.on(art, colour), factor, VALUE_INTERPOLATION_BICUBIC);
            case EVERYTHING ->
                Harm.compressed(
                        Harm.noisy(Harm.blurred(backed.apply(Harm.drifted(art, factor, random)), blur), 4, random),
                        quality);
        };
    }
}

package spritestage.scene;

import java.util.List;

/**
 * How much work the Lit view takes.
 *
 * @param coarseness how many device pixels, each way, one drawn pixel fills
 */
public record Quality(int shadowMapSide, boolean softShadows, int coarseness) {
    public static final Quality BEST = new Quality(2048, true, 1);
    /** From the best to the quickest. */
    public static final List<Quality> LADDER =
            List.of(BEST, new Quality(1024, false, 1), new Quality(1024, false, 2), new Quality(512, false, 3));
}

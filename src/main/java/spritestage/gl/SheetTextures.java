package spritestage.gl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.scene.SpriteSet;

/** Keeps the sets that were drawn lately on the GPU. */
final class SheetTextures implements AutoCloseable {
    private static final long BUDGET_TEXELS = 32L << 20;
    private static final int MOST_SETS = 24;

    /** A list, the latest first, because hashing a set would read all of its pixels. */
    private final List<Map.Entry<SpriteSet, SheetTexture>> recent = new ArrayList<>();

    private final int largestTexture;

    /** Those of the picture that is being drawn. */
    private final Set<SheetTexture> inUse = new HashSet<>();

    SheetTextures(int largestTexture) {
        this.largestTexture = largestTexture;
    }

    /** It stays valid until the next {@link #trim}. */
    SheetTexture of(SpriteSet set) {
        SheetTexture texture = IntStream.range(0, recent.size())
                .filter(i -> recent.get(i).getKey().equals(set))
                .mapToObj(i -> recent.remove(i).getValue())
                .findFirst()
                .orElseGet(() -> new SheetTexture(set, largestTexture));
        recent.add(0, Map.entry(set, texture));
        inUse.add(texture);
        return texture;
    }

    /** Drops what has gone unused longest, but never the sets of the last picture. */
    void trim() {
        int needed = Math.max(4, inUse.size());
        inUse.clear();
        while (recent.size() > MOST_SETS + needed
                || (recent.size() > needed
                        && recent.stream()
                                        .mapToLong(entry -> entry.getValue().texels())
                                        .sum()
                                > BUDGET_TEXELS)) {
            recent.remove(recent.size() - 1).getValue().close();
        }
    }

    @Override
    public void close() {
        recent.forEach(entry -> entry.getValue().close());
        recent.clear();
        inUse.clear();
    }
}

package spritestage.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LESS;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.scene.Look;
import spritestage.scene.Pin;
import spritestage.scene.PlaneScene;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;
import spritestage.sheet.Box;

/**
 * Draws the sprites of a top-down scene, in one draw for each sheet and blend. A sprite's key becomes its depth, so
 * cutouts are right in any order; they go from the front to the back because that is quickest.
 */
record PlanePass(Device device, SheetTextures textures, SpriteBatch batch) {
    /** Fewer sprites than this hide too little of each other for {@link Coverage} to save time. */
    private static final int CROWD = 128;

    /** Returns the number of draw calls for the sprites. */
    int draw(PlaneScene scene) {
        Matrix4f toClip = new Matrix4f().translate(-1, -1, 0).scale(2f / scene.width(), 2f / scene.height(), 1);
        glDisable(GL_DEPTH_TEST);
        drawBlended(scene.shadows(), Look.Blend.ALPHA, toClip);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        int before = device.draws();
        Map<Look.Blend, List<PlaneScene.Sprite>> byBlend = new EnumMap<>(Look.Blend.class);
        scene.sprites()
                .forEach(sprite -> byBlend.computeIfAbsent(sprite.look().blend(), unused -> new ArrayList<>())
                        .add(sprite));
        byBlend.forEach((blend, sprites) -> {
            if (blend != Look.Blend.ADDITIVE) {
                sprites.sort(Comparator.comparingInt(PlaneScene.Sprite::order));
            }
            if (blend == Look.Blend.CUTOUT) {
                drawCutouts(sprites, scene, toClip);
            } else {
                drawBlended(sprites, blend, toClip);
            }
        });
        return device.draws() - before;
    }

    /** Of two at one depth the first to be drawn stays, so everything goes in reverse and a tie never flickers. */
    private void drawCutouts(List<PlaneScene.Sprite> backFirst, PlaneScene scene, Matrix4f toClip) {
        glDepthFunc(GL_LESS);
        Map<SpriteSet, SheetTexture> sheets = sheetsOf(scene.sprites());
        Map<SheetTexture, List<PlaneScene.Sprite>> bySheet = new LinkedHashMap<>();
        scene.sprites()
                .forEach(sprite ->
                        bySheet.computeIfAbsent(sheets.get(sprite.stamp().set()), unused -> new ArrayList<>()));
        backFirst.forEach(sprite ->
                requireNonNull(bySheet.get(sheets.get(sprite.stamp().set()))).add(sprite));
        List<SheetTexture> order = new ArrayList<>(bySheet.keySet());
        Collections.reverse(order);
        for (SheetTexture sheet : order) {
            List<PlaneScene.Sprite> sprites = requireNonNull(bySheet.get(sheet));
            Coverage coverage = sprites.size() < CROWD ? null : new Coverage(scene.width(), scene.height());
            for (int i = sprites.size() - 1; i >= 0; i--) {
                add(sheet, sprites.get(i), coverage);
            }
            flush(Look.Blend.CUTOUT, toClip);
        }
    }

    /** Up to eight sheets interleave in one draw. Any more come in further draws, eight at a time, over the first. */
    private void drawBlended(List<PlaneScene.Sprite> sprites, Look.Blend blend, Matrix4f toClip) {
        glDepthFunc(GL_LEQUAL);
        Map<SpriteSet, SheetTexture> sheets = sheetsOf(sprites);
        List<SheetTexture> all = sprites.stream()
                .map(sprite -> sheets.get(sprite.stamp().set()))
                .distinct()
                .toList();
        for (int first = 0; first < all.size(); first += SpriteBatch.MOST_SHEETS) {
            List<SheetTexture> together = all.subList(first, Math.min(all.size(), first + SpriteBatch.MOST_SHEETS));
            for (PlaneScene.Sprite sprite : sprites) {
                SheetTexture sheet = requireNonNull(sheets.get(sprite.stamp().set()));
                if (together.contains(sheet)) {
                    add(sheet, sprite, null);
                }
            }
            flush(blend, toClip);
        }
    }

    private Map<SpriteSet, SheetTexture> sheetsOf(List<PlaneScene.Sprite> sprites) {
        IdentityHashMap<SpriteSet, SheetTexture> sheets = new IdentityHashMap<>();
        sprites.forEach(sprite -> sheets.computeIfAbsent(sprite.stamp().set(), textures::of));
        return sheets;
    }

    private void add(SheetTexture sheet, PlaneScene.Sprite sprite, @Nullable Coverage coverage) {
        float depth = 1 - 2f * (sprite.order() + 1) / (PlaneScene.Sprite.ORDERS + 2);
        Stamp stamp = sprite.stamp();
        float scale = (float) sprite.scale();
        Pin pin = sprite.pin();
        if (pin != null) {
            Matrix3x2d pinned = new Matrix3x2d(pin.toHolder()).translate(stamp.left(), stamp.top());
            batch.add(
                    sheet,
                    stamp,
                    sprite.look(),
                    (float) Math.round(sprite.x()),
                    (float) Math.round(sprite.y()),
                    scale,
                    depth,
                    null,
                    pinned);
            return;
        }
        Rect area = sprite.area();
        Box window = coverage == null ? null : coverage.add(sprite, area);
        if (window == null || window.width() > 0) {
            batch.add(sheet, stamp, sprite.look(), (float) area.x(), (float) area.y(), scale, depth, window, null);
        }
    }

    private void flush(Look.Blend blend, Matrix4f toClip) {
        batch.prepare(blend).set("toClip", toClip);
        batch.flush();
    }
}

package spritestage.format.unity;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spritestage.format.write.Atlas;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** An export's image as Unity imports it: a sprite for each frame. */
final class SlicedTexture {
    private static final int USUAL_MAX_SIZE = 2048;

    /** Sprites from one image, with a point filter, no mipmaps, no compression, and a plain quad for each. */
    private static final String SETTINGS = """
              internalIDToNameTable:%1$s
              serializedVersion: 13
              mipmaps:
                mipMapMode: 0
                enableMipMap: 0
                sRGBTexture: 1
              isReadable: 0
              textureFormat: 1
              maxTextureSize: %2$s
              textureSettings:
                serializedVersion: 2
                filterMode: 0
                aniso: 1
                mipBias: 0
                wrapU: 1
                wrapV: 1
                wrapW: 1
              nPOTScale: 0
              spriteMode: 2
              spriteExtrude: 1
              spriteMeshType: 0
              alignment: 0
              spritePivot: {x: 0.5, y: 0.5}
              spritePixelsToUnits: %3$s
              spriteBorder: {x: 0, y: 0, z: 0, w: 0}
              spriteGenerateFallbackPhysicsShape: 1
              alphaUsage: 1
              alphaIsTransparency: 1
              spriteTessellationDetail: -1
              textureType: 8
              textureShape: 1
              platformSettings:
              - serializedVersion: 4
                buildTarget: DefaultTexturePlatform
                maxTextureSize: %2$s
                resizeAlgorithm: 0
                textureFormat: -1
                textureCompression: 0
                compressionQuality: 50
                crunchedCompression: 0
                allowsAlphaSplitting: 0
                overridden: 0
              spriteSheet:
                serializedVersion: 2
                sprites:%4$s
                outline: []
                physicsShape: []
                bones: []
                secondaryTextures: []
                nameFileIdTable:%5$s
            """;

    /** The alignment 9 is a custom pivot. */
    private static final String SPRITE = """
                - serializedVersion: 2
                  name: %s
                  rect:
                    serializedVersion: 2
                    x: %s
                    y: %s
                    width: %s
                    height: %s
                  alignment: 9
                  pivot: {x: %s, y: %s}
                  border: {x: 0, y: 0, z: 0, w: 0}
                  outline: []
                  physicsShape: []
                  tessellationDetail: 0
                  bones: []
                  spriteID: %s
                  internalID: %s
                  vertices: []
                  indices:\s
                  edges: []
                  weights: []
            """;

    private final Sheet sheet;
    private final Atlas atlas;
    private final AssetIds ids;
    private final String guid;
    private final List<String> names;
    private final long[] fileIds;

    /** The atlas has one page, and the names are the sprites', in the order of the frames. */
    SlicedTexture(Sheet sheet, Atlas atlas, List<String> names, AssetIds ids) {
        this.sheet = sheet;
        this.atlas = atlas;
        this.names = names;
        this.ids = ids;
        this.guid = ids.guid("texture", "");
        this.fileIds =
                names.stream().mapToLong(name -> ids.fileId("sprite", name)).toArray();
    }

    /** How another file refers to a frame's sprite. */
    String reference(FrameId frame) {
        return "{fileID: " + fileIds[sheet.frames().positionOf(frame)] + ", guid: " + guid + ", type: 3}";
    }

    String meta(double pixelsPerUnit) {
        Pixels page = atlas.pages().get(0);
        // Unity shrinks an image that is larger than this setting, which is a power of two.
        int maxSize = Math.max(USUAL_MAX_SIZE, 2 * Integer.highestOneBit(Math.max(page.width(), page.height()) - 1));
        return UnityYaml.meta(
                guid,
                "TextureImporter",
                SETTINGS.formatted(
                        forEachSprite(i -> "  - first:\n      213: " + fileIds[i] + "\n    second: "
                                + UnityYaml.quoted(names.get(i)) + "\n"),
                        maxSize,
                        UnityYaml.number(pixelsPerUnit),
                        forEachSprite(i -> sprite(i, page.height())),
                        forEachSprite(i -> "      " + UnityYaml.quoted(names.get(i)) + ": " + fileIds[i] + "\n")));
    }

    private String forEachSprite(IntFunction<String> lines) {
        return UnityYaml.list(IntStream.range(0, names.size()).mapToObj(lines));
    }

    /** Unity measures from the bottom left. A pivot is a fraction of the trimmed area, and may lie outside it. */
    private String sprite(int position, int pageHeight) {
        Rect area = atlas.entries().get(position).area();
        Rect trim = atlas.entries().get(position).trim();
        Point pivot = sheet.pivotOf(sheet.frames().get(position));
        return SPRITE.formatted(
                UnityYaml.quoted(names.get(position)),
                area.x(),
                pageHeight - area.bottom(),
                area.width(),
                area.height(),
                UnityYaml.number((pivot.x() - trim.x()) / trim.width()),
                UnityYaml.number((trim.bottom() - pivot.y()) / trim.height()),
                ids.guid("sprite", names.get(position)),
                fileIds[position]);
    }
}

package spritestage.format.unity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import spritestage.io.files.Digests;

/**
 * The ids by which Unity's scenes refer to one export. Each is a hash of the sheet's name, a kind and a name, so a new export
 * has the same ones. Changing the hash or a kind would break every game that uses an export.
 */
record AssetIds(String stem) {
    /** 32 hexadecimal digits, for a file or a sprite. */
    String guid(String kind, String name) {
        // Quoting keeps apart the names that UTF-8 cannot encode.
        return Digests.hex(UnityYaml.quoted(String.join("/", "SpriteStage", stem, kind, name))
                        .getBytes(UTF_8))
                .substring(0, 32);
    }

    /** For an object within a file. It is positive, and far above the fixed ids that Unity gives main objects. */
    long fileId(String kind, String name) {
        return HexFormat.fromHexDigitsToLong(guid(kind, name), 0, 16) >>> 2 | 1L << 62;
    }
}

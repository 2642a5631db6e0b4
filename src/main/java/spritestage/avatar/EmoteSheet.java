package spritestage.avatar;

import spritestage.atproto.Blob;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/** One of an emote's two sheets, as it looks and as it is stored. */
public record EmoteSheet(Pixels image, Blob blob) {
    static EmoteSheet of(Pixels image) {
        return new EmoteSheet(image, Blob.of(Png.encode(image), Lexicon.MIME_TYPE));
    }

    /** Refuses bytes that are no PNG. */
    public static EmoteSheet read(byte[] png) {
        return new EmoteSheet(Png.decode("The emote", png), Blob.of(png, Lexicon.MIME_TYPE));
    }
}

package spritestage.generate.service;

import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/**
 * One picture that is asked for.
 *
 * @param references pictures that go with the prompt, of the provider's side
 * @param transparent whether to ask for no backdrop
 * @param adapter the name of a LoRA adapter that a local server has
 */
public record ImageRequest(
        String prompt,
        List<Pixels> references,
        boolean transparent,
        @Nullable String adapter) {
    /** Each reference as a PNG in Base64. */
    List<String> encodedReferences() {
        return references.stream()
                .map(Png::encode)
                .map(Base64.getEncoder()::encodeToString)
                .toList();
    }
}

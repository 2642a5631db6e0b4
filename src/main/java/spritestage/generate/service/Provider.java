package spritestage.generate.service;

import java.util.List;

/** The kinds of server that make pictures. */
public enum Provider {
    GEMINI(
            "Gemini",
            "https://generativelanguage.googleapis.com",
            "/v1",
            14,
            List.of(
                    "gemini-nano-banana-2.1",
                    "gemini-3.1-flash-lite-image",
                    "gemini-3-pro-image",
                    "gemini-2.5-flash-image")),
    OPENROUTER(
            "OpenRouter",
            "https://openrouter.ai",
            "/api/v1",
            14,
            List.of("google/gemini-3.1-flash-lite-image", "google/gemini-3-pro-image")),
    /** OpenAI itself, or any server with its routes. */
    OPENAI("OpenAI", "https://api.openai.com", "/v1", 16, List.of("gpt-image-2.5-flare")),
    /** stable-diffusion.cpp or A1111, with whichever model it has loaded. */
    LOCAL("Local", "http://127.0.0.1:7860", "/sdapi/v1", 1, List.of());

    private final String title;
    private final String address;
    private final String root;
    private final int mostReferences;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> models;

    Provider(String title, String address, String root, int mostReferences, List<String> models) {
        this.title = title;
        this.address = address;
        this.root = root;
        this.mostReferences = mostReferences;
        this.models = models;
    }

    public String title() {
        return title;
    }

    /** Where the service itself is. */
    public String address() {
        return address;
    }

    /** Suggestions, of which the first is the usual one. */
    public List<String> models() {
        return models;
    }

    public int mostReferences() {
        return mostReferences;
    }

    /** Whether it takes a key and charges for its work. Only the other kind takes an adapter. */
    public boolean isHosted() {
        return this != LOCAL;
    }

    public boolean makesTransparency() {
        return this == OPENAI;
    }

    /** The side of the pictures that are asked for, and of those that are sent. */
    public int side() {
        return isHosted() ? 1024 : 512;
    }

    /** The path that all of its routes start with. */
    String root() {
        return root;
    }

    ImageApi api() {
        return switch (this) {
            case GEMINI -> new GeminiApi();
            case OPENROUTER -> new OpenRouterApi();
            case OPENAI -> new OpenAiApi();
            case LOCAL -> new LocalApi();
        };
    }
}

package spritestage.generate.service;

import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Addresses;
import spritestage.atproto.AtprotoException;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * Where a request goes.
 *
 * @param address an https or loopback address, which the provider's own paths follow
 * @param model empty for a local server's loaded one
 */
public record Server(Provider provider, URI address, String model) {
    private static final Pattern MODEL = Pattern.compile("[\\w.-]{1,200}");

    /** Dollars for one picture, from Google's price list of November 2026. */
    private static final Map<String, Double> GEMINI_PRICES = Map.of(
            "gemini-nano-banana-2.1",
            0.034,
            "gemini-3.1-flash-lite-image",
            0.034,
            "gemini-3.1-flash-image",
            0.067,
            "gemini-3-pro-image",
            0.134,
            "gemini-2.5-flash-image",
            0.039);

    /** From what a person typed. Blank text is the provider's own address, or its usual model. */
    public static Server of(Provider provider, String address, String model) {
        String name = model.isBlank() ? provider.models().stream().findFirst().orElse("") : model.strip();
        if (provider == Provider.GEMINI) {
            name = name.replaceFirst("^models/", "");
            if (!MODEL.matcher(name).matches()) {
                throw new UserException(Text.quote(model) + " is not the name of a Gemini model. Write it as "
                        + provider.models().get(0) + ".");
            }
        }
        return new Server(provider, address(provider, address.isBlank() ? provider.address() : address), name);
    }

    public boolean isTheServiceItself() {
        return address.equals(URI.create(provider.address()));
    }

    /** The scheme, host and port, which a key belongs to. */
    public String origin() {
        return (address.getScheme() + "://" + address.getRawAuthority()).toLowerCase(Locale.ROOT);
    }

    /** What a message calls it. */
    public String name() {
        return provider.isHosted() && isTheServiceItself() ? provider.title() : address.getAuthority();
    }

    /** Dollars for one picture, where a price list is known. */
    public Optional<Double> listPrice() {
        return Optional.ofNullable(provider == Provider.GEMINI ? GEMINI_PRICES.get(model) : null);
    }

    URI route(String path) {
        return URI.create(address + provider.root() + path);
    }

    private static URI address(Provider provider, String text) {
        try {
            URI given = Addresses.given(text);
            if (given.getRawQuery() == null && given.getRawFragment() == null) {
                // Servers are often documented with the start of their routes.
                String whole = given.toString();
                return URI.create(
                        whole.endsWith(provider.root())
                                ? whole.substring(
                                        0, whole.length() - provider.root().length())
                                : whole);
            }
        } catch (AtprotoException e) {
            throw refusal(text, provider, e);
        }
        throw refusal(text, provider, null);
    }

    private static UserException refusal(String text, Provider provider, @Nullable Throwable cause) {
        // An address with a query or a user may hold a key.
        return new UserException(
                Text.quote(text.replaceFirst("[?#].*", "").replaceFirst("//.*@", "//"))
                        + " is not an address that requests may go to. It must be https, or http on this computer, as in "
                        + provider.address() + ", with no user or query.",
                cause);
    }
}

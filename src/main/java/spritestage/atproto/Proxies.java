package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.Type;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses a request's proxy: the one in Java's options, else in the usual variables, else in the system's settings. */
final class Proxies extends ProxySelector {
    private static final int HTTP_PORT = 80;
    private static final int HTTPS_PORT = 443;

    private final Map<String, String> environment;
    private final ProxySelector system;

    /** A proxy whose address came with a user name and password. */
    static final class WithPassword extends Proxy {
        private final String userInfo;

        private WithPassword(SocketAddress address, String userInfo) {
            super(Type.HTTP, address);
            this.userInfo = userInfo;
        }

        String authorization() {
            return "Basic " + Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8));
        }
    }

    Proxies(Map<String, String> environment, ProxySelector system) {
        this.environment = environment;
        this.system = system;
    }

    @Override
    public List<Proxy> select(URI uri) {
        if (Addresses.isLoopback(uri) || isExempt(uri)) {
            return List.of(Proxy.NO_PROXY);
        }
        if (!Addresses.isSecure(uri) || System.getProperty("https.proxyHost") != null) {
            return system.select(uri);
        }
        // Every server beyond this machine is https, so HTTP_PROXY serves those when it is the only one set.
        return firstSet("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY")
                .map(variable -> List.of(proxyIn(variable)))
                .orElseGet(() -> system.select(uri));
    }

    @Override
    public void connectFailed(URI uri, SocketAddress proxy, IOException failure) {
        system.connectFailed(uri, proxy, failure);
    }

    /** An entry of the list covers a host and its subdomains, on one port if it names one. */
    private boolean isExempt(URI uri) {
        String host = "." + uri.getHost().toLowerCase(Locale.ROOT);
        String hostAndPort = host + ":" + (uri.getPort() < 0 ? HTTPS_PORT : uri.getPort());
        return firstSet("no_proxy", "NO_PROXY").map(this::value).stream()
                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                .map(entry -> "." + entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals(".*") || host.endsWith(entry) || hostAndPort.endsWith(entry));
    }

    private Proxy proxyIn(String variable) {
        String text = value(variable);
        try {
            URI uri = new URI(text.contains("://") ? text : "http://" + text);
            if (!"http".equalsIgnoreCase(uri.getScheme()) || uri.getHost() == null || uri.getPort() > 0xffff) {
                throw unusable(variable);
            }
            SocketAddress address =
                    InetSocketAddress.createUnresolved(uri.getHost(), uri.getPort() < 0 ? HTTP_PORT : uri.getPort());
            return uri.getUserInfo() == null
                    ? new Proxy(Proxy.Type.HTTP, address)
                    : new WithPassword(address, uri.getUserInfo());
        } catch (URISyntaxException e) {
            throw unusable(variable);
        }
    }

    /** It has neither the variable's value nor a cause, since either may show a password. */
    private static AtprotoException unusable(String variable) {
        return new AtprotoException(
                AtprotoException.Kind.UNREACHABLE,
                variable
                        + " does not name an HTTP proxy, so nothing was sent. Write it as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, or unset it.",
                null);
    }

    private Optional<String> firstSet(String... variables) {
        return Stream.of(variables).filter(name -> !value(name).isEmpty()).findFirst();
    }

    private String value(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }
}

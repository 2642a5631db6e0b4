package spritestage.atproto;

import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpConnectTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import spritestage.atproto.AtprotoException.Kind;
import spritestage.message.Text;

/** The way to a server, directly or through a proxy, and plain words for each way that it can fail. */
record Route(String host, Proxy proxy) {
    /** Java's client has no type for a proxy's refusal, only a message that starts like this and ends with the status. */
    private static final String TUNNEL_FAILED = "Tunnel failed, got: ";

    /** Java's client takes the first proxy that is offered, and only an HTTP one. */
    static Route to(URI server, ProxySelector proxies) {
        Proxy first = proxies.select(server).get(0);
        return new Route(server.getAuthority(), first.type() == Proxy.Type.HTTP ? first : Proxy.NO_PROXY);
    }

    boolean isProxied() {
        return proxy.address() != null;
    }

    AtprotoException timedOut(Duration limit, Throwable cause) {
        return new AtprotoException(
                Kind.TIMED_OUT,
                host + " did not answer within " + Text.count(limit.toSeconds(), "second") + ". Try again later.",
                cause);
    }

    AtprotoException proxyWantsPassword() {
        return new AtprotoException(
                Kind.UNREACHABLE,
                proxyName()
                        + " needs a user name and password, or did not accept them. Set HTTPS_PROXY to http://USER:PASSWORD@HOST:PORT.",
                null);
    }

    AtprotoException explain(Throwable failure) {
        String words = String.valueOf(failure.getMessage());
        if (failure instanceof HttpConnectTimeoutException) {
            return unreachable(
                    host + " cannot be reached" + (isProxied() ? " through the proxy" : "")
                            + ": the connection timed out. Check your network, then try again.",
                    failure);
        }
        if (failure instanceof ConnectException) {
            return notConnected(failure);
        }
        if (words.startsWith(TUNNEL_FAILED)) {
            return unreachable(
                    proxyName() + " would not connect to " + host + " (" + words.substring(TUNNEL_FAILED.length())
                            + "). Check the address, or ask whoever runs the proxy to allow it.",
                    failure);
        }
        if (has(failure, SSLHandshakeException.class)
                || (failure instanceof SSLException && words.contains("plaintext"))) {
            return unreachable(
                    "A secure connection to " + host + " could not be made" + whyNotSecure(failure), failure);
        }
        if (failure instanceof LimitedBody.TooLarge) {
            return new AtprotoException(
                    Kind.NONSENSE,
                    host + " sent a far larger reply than it should. Check the server's address.",
                    failure);
        }
        return new AtprotoException(
                Kind.CONNECTION_LOST,
                "The connection to " + host + " was lost. Check your network, then try again.",
                failure);
    }

    private AtprotoException notConnected(Throwable failure) {
        if (isProxied()) {
            return unreachable(
                    proxyName()
                            + " cannot be reached. Check your network, and the proxy in HTTPS_PROXY or the system's settings.",
                    failure);
        }
        return new AtprotoException(
                has(failure, UnresolvedAddressException.class) ? Kind.UNKNOWN_HOST : Kind.UNREACHABLE,
                host + " cannot be reached. Check your network and the server's address, then try again.",
                failure);
    }

    private static String whyNotSecure(Throwable failure) {
        if (has(failure, CertificateExpiredException.class) || has(failure, CertificateNotYetValidException.class)) {
            return ": its certificate is not valid on " + LocalDate.now(ZoneId.systemDefault())
                    + ", the date on this computer's clock. Set the clock if it is wrong, or else tell the server's operator.";
        }
        if (has(failure, CertPathBuilderException.class) || has(failure, CertPathValidatorException.class)) {
            return ": its certificate is not one that this computer trusts. If your network has a certificate of its own, add that to the system's, or name its file in "
                    + TrustedCertificates.FILE_VARIABLE + ".";
        }
        return has(failure, CertificateException.class)
                ? ": its certificate is for another name. Check the address, and whether your network wants you to sign in first."
                : ". Check that the address is that of an https server, and that your network lets it through.";
    }

    private String proxyName() {
        InetSocketAddress address = (InetSocketAddress) proxy.address();
        return "The proxy " + address.getHostString() + ":" + address.getPort();
    }

    private static AtprotoException unreachable(String message, Throwable cause) {
        return new AtprotoException(Kind.UNREACHABLE, message, cause);
    }

    private static boolean has(Throwable failure, Class<? extends Throwable> cause) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(cause::isInstance);
    }
}

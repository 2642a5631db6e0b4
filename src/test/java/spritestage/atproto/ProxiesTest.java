package spritestage.atproto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Field;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.testing.Invocation;

/** Which proxy is chosen. Nothing here connects to one. */
class ProxiesTest {
    private static final String SERVER = "https://pds.example.com";

    /** Prints whether Java has turned to the system's settings, which it offers no public way to ask. */
    static final class Starting {
        private Starting() {}

        public static void main(String[] arguments) throws ReflectiveOperationException {
            ProxySetup.install(Map.of());
            Field used = Class.forName("sun.net.spi.DefaultProxySelector").getDeclaredField("hasSystemProxies");
            used.setAccessible(true);
            System.out.print(used.get(null));
        }
    }

    @Test
    void javaIsToldInTimeToReadTheSystemsSettings() {
        ProcessBuilder process =
                Invocation.process(Starting.class, List.of("--add-opens=java.base/sun.net.spi=ALL-UNNAMED"));
        assertThat(Invocation.finish(process).succeeded().out()).isEqualTo("true");
    }

    @Test
    void theVariablesComeBeforeTheSystemsSettings() {
        assertThat(chosen(SERVER, Map.of("HTTPS_PROXY", " "))).isEqualTo("system:1");
        assertThat(chosen(SERVER, Map.of("HTTP_PROXY", "plain"))).isEqualTo("plain:80");
        assertThat(chosen(SERVER, Map.of("HTTP_PROXY", "plain", "HTTPS_PROXY", "http://upper:2/")))
                .isEqualTo("upper:2");
        assertThat(chosen(SERVER, Map.of("https_proxy", "lower:3", "HTTPS_PROXY", "upper:2")))
                .isEqualTo("lower:3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://localhost:2583", "https://127.0.0.2", "https://[::1]:8443"})
    void loopbackIsNeverProxied(String server) {
        assertThat(chosen(server, Map.of())).isEqualTo("direct");
        assertThat(chosen(server, Map.of("HTTPS_PROXY", "proxy:2", "HTTP_PROXY", "proxy:2")))
                .isEqualTo("direct");
    }

    @ParameterizedTest
    @CsvSource({
        "*,direct",
        "'a.test, Example.com',direct",
        ".example.com,direct",
        "*.example.com,direct",
        "pds.example.com:443,direct",
        "pds.example.com:8443,proxy:2",
        "ample.com,proxy:2",
        "',',proxy:2"
    })
    void noProxyCoversAHostAndItsSubdomains(String list, String expected) {
        assertThat(chosen(SERVER, Map.of("HTTPS_PROXY", "proxy:2", "no_proxy", list)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"socks5://zoe:sesame@proxy:2", "http://zoe:open sesame@proxy", "zoe:sesame@proxy:99999"})
    void aProxyThatCannotBeUsedIsNamedWithoutItsPassword(String value) {
        assertThatThrownBy(() -> chosen(SERVER, Map.of("HTTPS_PROXY", value)))
                .hasMessageContaining("HTTPS_PROXY does not name an HTTP proxy")
                .hasMessageNotContaining("sesame")
                .hasNoCause();
    }

    private static String chosen(String server, Map<String, String> environment) {
        Proxy proxy = new Proxies(environment, ProxySelector.of(InetSocketAddress.createUnresolved("system", 1)))
                .select(URI.create(server))
                .get(0);
        return proxy.address() instanceof InetSocketAddress address
                ? address.getHostString() + ":" + address.getPort()
                : "direct";
    }
}

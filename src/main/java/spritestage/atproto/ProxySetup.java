package spritestage.atproto;

import java.net.ProxySelector;
import java.util.Map;

/**
 * Makes the whole process use {@link Proxies}. It is a class apart because Java reads its proxy properties once, as
 * soon as any subclass of {@link ProxySelector} is first used.
 */
public final class ProxySetup {
    private ProxySetup() {}

    /** This must come before any use of the network. */
    public static void install(Map<String, String> environment) {
        System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
        // Java otherwise withholds a proxy's password from it when the request is for an https server.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
        ProxySelector.setDefault(new Proxies(environment, ProxySelector.getDefault()));
    }
}

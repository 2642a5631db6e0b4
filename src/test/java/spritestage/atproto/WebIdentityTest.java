package spritestage.atproto;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;

/**
 * Well-known handles and did:web, which need https and a public name. The program runs with an empty hosts file and a
 * proxy that takes every https connection to one server here, so nothing leaves the machine.
 */
class WebIdentityTest {
    private static final String HOST = ProxiedSite.HOST;
    private static final String DID = "did:web:" + HOST;

    private static final String WELL_KNOWN = "/.well-known/atproto-did";

    private final Map<String, String> environment = new HashMap<>();
    private final List<String> javaOptions = new ArrayList<>();
    private ProxiedSite site;
    private NameServer dns;

    @TempDir
    Path folder;

    @BeforeEach
    void serve() throws IOException, GeneralSecurityException {
        dns = new NameServer();
        serve(folder, "-1d");
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
        dns.close();
    }

    @Test
    void aWellKnownHandleLeadsToADidWebDocumentThatMustClaimItAndNameAPublicServer() {
        site.pages.put(WELL_KNOWN, "https://" + HOST + "/moved");
        site.pages.put("/moved", DID + "\n");
        document(HOST, "https://" + HOST);
        assertThat(dryRun("https://bsky.app/profile/Zoe.Example.com")
                        .succeeded()
                        .out())
                .contains("Would create at://" + DID);

        document("other.example.com", "https://" + HOST);
        dryRun(HOST).failed(1, "does not claim the handle");

        document(HOST, "https://inside.example.com");
        dryRun(DID).failed(1, "not a public https address");

        // Only the proxy could look this name up.
        document(HOST, "https://intranet");
        dryRun(DID).failed(1, "not a public https address");

        site.pages.put("/.well-known/did.json", "http://127.0.0.1:" + site.proxyPort() + "/");
        dryRun(DID).failed(1, "not a public https address");
        assertThat(site.tunnels).isNotEmpty().allMatch(request -> request.startsWith("CONNECT " + HOST + ":443"));
    }

    @Test
    void onlyAHandleThatBothDnsAndItsSiteDenyIsSaidToHaveNoAccount() {
        site.pages.put(WELL_KNOWN, "404");
        dryRun(HOST).failed(1, "No account was found");
        site.pages.put(WELL_KNOWN, "429");
        notLookedUp(HOST, "too many requests");
        site.pages.put(WELL_KNOWN, "503");
        notLookedUp(HOST, "fault of its own (503)");

        dns.close();
        site.pages.put(WELL_KNOWN, "404");
        notLookedUp(HOST, "name server (DNS) did not answer", "--pds");
        site.pages.put(WELL_KNOWN, DID);
        assertThat(dryRun(HOST).succeeded().out()).contains(DID);
    }

    @Test
    void eachFaultOfACertificateHasItsOwnMessage() throws IOException, GeneralSecurityException {
        notLookedUp("other.example.com", "certificate is for another name");
        environment.put("SSL_CERT_FILE", folder.resolve("missing.pem").toString());
        notLookedUp(HOST, "not one that this computer trusts", "SSL_CERT_FILE");

        site.close();
        serve(Files.createDirectory(folder.resolve("later")), "+1y");
        notLookedUp(HOST, "the date on this computer's clock");
    }

    @Test
    void javasOwnProxyAndTrustStoreStillServe() {
        environment.remove("SSL_CERT_FILE");
        environment.put("HTTPS_PROXY", "127.0.0.1:" + LoopbackPds.freePort());
        notLookedUp(HOST, "The proxy " + environment.get("HTTPS_PROXY") + " cannot be reached");

        javaOptions.addAll(List.of(
                "-Dhttps.proxyHost=127.0.0.1",
                "-Dhttps.proxyPort=" + site.proxyPort(),
                "-Djavax.net.ssl.trustStore=" + site.keys,
                "-Djavax.net.ssl.trustStorePassword=" + ProxiedSite.KEYS_PASSWORD));
        assertThat(dryRun(DID).succeeded().out()).contains(DID);
    }

    @Test
    void aProxysPasswordGoesToItAloneAndItsRefusalsAreNamed() {
        environment.put("HTTPS_PROXY", "http://zoe:open%40sesame@127.0.0.1:" + site.proxyPort());
        dryRun(DID).succeeded();
        assertThat(site.tunnels).isNotEmpty().allMatch(request -> request.contains("Basic em9lOm9wZW5Ac2VzYW1l"));
        assertThat(site.headers).isNotEmpty().noneMatch("Proxy-Authorization"::equalsIgnoreCase);

        site.proxyStatus = 407;
        assertThat(notLookedUp(HOST, "needs a user name and password")).doesNotContain("sesame");
        site.proxyStatus = 403;
        notLookedUp(HOST, "would not connect to " + HOST + " (403)");

        site.tunnels.clear();
        environment.put("NO_PROXY", "example.com");
        dryRun(HOST).failed(1, "No account was found");
        assertThat(site.tunnels).isEmpty();
    }

    private void serve(Path keys, String validFrom) throws IOException, GeneralSecurityException {
        site = new ProxiedSite(keys, validFrom);
        environment.put("HTTPS_PROXY", "http://127.0.0.1:" + site.proxyPort());
        environment.put("SSL_CERT_FILE", site.certificate.toString());
        document(HOST, "https://" + HOST);
    }

    private String notLookedUp(String handle, String... why) {
        Invocation run = dryRun(handle);
        run.failed(1, why);
        assertThat(run.err()).contains(handle + " could not be looked up").doesNotContain("No account");
        return run.err();
    }

    private void document(String handle, String pds) {
        site.pages.put(
                "/.well-known/did.json",
                "{'id':'" + DID + "','alsoKnownAs':['at://" + handle
                        + "'],'service':[{'id':'#atproto_pds','type':'AtprotoPersonalDataServer','serviceEndpoint':'"
                        + pds + "'}]}");
    }

    private Invocation dryRun(String account) {
        List<String> options = new ArrayList<>(javaOptions);
        options.add("-XX:TieredStopAtLevel=1");
        options.add(
                "-Djdk.net.hosts.file=" + Fixtures.write(folder.resolve("hosts"), "127.0.0.1 inside.example.com\n"));
        ProcessBuilder process = Invocation.process(
                options,
                "publish",
                Fixtures.MUSHROOM,
                "--dry-run",
                "--account",
                account,
                "--plc",
                "https://" + HOST,
                "--dns",
                dns.address());
        process.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy"));
        process.environment().putAll(environment);
        return Invocation.finish(process);
    }
}

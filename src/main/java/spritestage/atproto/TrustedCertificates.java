package spritestage.atproto;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;
import spritestage.io.system.OperatingSystem;

/** The authorities that Java trusts, and those that the system does, such as a school's or an employer's own. */
final class TrustedCertificates {
    static final String FILE_VARIABLE = "SSL_CERT_FILE";

    /** Where Debian and Arch, Fedora, and openSUSE gather the certificates that they trust. */
    private static final List<String> LINUX_BUNDLES = List.of(
            "/etc/ssl/certs/ca-certificates.crt",
            "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
            "/etc/ssl/ca-bundle.pem");

    static final SSLContext CONTEXT = context();

    private TrustedCertificates() {}

    private static SSLContext context() {
        try {
            Set<Certificate> trusted = new HashSet<>(ofSystem());
            Stream.ofNullable(System.getenv(FILE_VARIABLE)).forEach(file -> trusted.addAll(inFile(file)));
            Collections.addAll(trusted, ((X509TrustManager) managers(null)[0]).getAcceptedIssuers());
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate : trusted) {
                store.setCertificateEntry(Integer.toString(store.size()), certificate);
            }
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, managers(store), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("Every Java runtime has TLS and a trust store", e);
        }
    }

    /** With null, they trust what Java does. */
    private static TrustManager[] managers(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
        factory.init(store);
        return factory.getTrustManagers();
    }

    private static List<Certificate> ofSystem() {
        return switch (OperatingSystem.current()) {
            case WINDOWS -> inStore("Windows-ROOT");
            case MAC -> inStore("KeychainStore");
            case LINUX ->
                LINUX_BUNDLES.stream().flatMap(file -> inFile(file).stream()).toList();
        };
    }

    /** A store that cannot be read adds nothing. A server that needed it is then reported as not trusted. */
    private static List<Certificate> inStore(String type) {
        try {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            List<Certificate> found = new ArrayList<>();
            for (String alias : Collections.list(store.aliases())) {
                if (store.isCertificateEntry(alias)) {
                    found.add(store.getCertificate(alias));
                }
            }
            return found;
        } catch (GeneralSecurityException | IOException e) {
            return List.of();
        }
    }

    private static List<Certificate> inFile(String file) {
        try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
            return List.copyOf(CertificateFactory.getInstance("X.509").generateCertificates(in));
        } catch (GeneralSecurityException | IOException e) {
            return List.of();
        }
    }
}

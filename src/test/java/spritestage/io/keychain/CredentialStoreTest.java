package spritestage.io.keychain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.credentialstorage.implementation.macosx.KeychainSecurityBackedCredentialStore;
import org.junit.jupiter.api.Test;

/** The library's macOS store, on a system that lacks the program which it runs. */
class CredentialStoreTest {
    @Test
    void aKeychainThatThrowsAnErrorKeepsNothingAndStopsNothing() {
        assertThatThrownBy(() -> new KeychainSecurityBackedCredentialStore().get("entry"))
                .isExactlyInstanceOf(Error.class);

        Keychain keychain = new CredentialStore(KeychainSecurityBackedCredentialStore::new);
        assertThat(keychain.put("entry", "secret")).isFalse();
        keychain.remove("entry");
        assertThat(keychain.get("entry")).isEmpty();
    }
}

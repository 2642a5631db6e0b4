package spritestage.io.keychain;

import com.microsoft.credentialstorage.SecretStore;
import com.microsoft.credentialstorage.StorageProvider;
import com.microsoft.credentialstorage.model.StoredCredential;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The Keychain of macOS, or Windows' Credential Manager. */
final class CredentialStore implements Keychain {
    private static final String USER = "SpriteStage";

    private final Supplier<@Nullable SecretStore<StoredCredential>> stores;

    CredentialStore() {
        this(() -> StorageProvider.getCredentialStorage(true, StorageProvider.SecureOption.REQUIRED));
    }

    CredentialStore(Supplier<@Nullable SecretStore<StoredCredential>> stores) {
        this.stores = stores;
    }

    @Override
    public boolean isAvailable() {
        return attempt(store -> true).isPresent();
    }

    @Override
    public Optional<String> get(String name) {
        return attempt(store -> store.get(name)).map(stored -> new String(stored.getPassword()));
    }

    @Override
    public boolean put(String name, String secret) {
        return attempt(store -> store.add(name, new StoredCredential(USER, secret.toCharArray())))
                .orElse(false);
    }

    @Override
    public void remove(String name) {
        attempt(store -> store.delete(name));
    }

    /** Empty where the store is locked, or fails. On macOS the library reports either with a plain {@link Error}. */
    private <T> Optional<T> attempt(Function<SecretStore<StoredCredential>, @Nullable T> use) {
        try {
            return Optional.ofNullable(stores.get()).map(use);
        } catch (RuntimeException | Error e) {
            return Optional.empty();
        }
    }
}

package spritestage.io.keychain;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The Secret Service of a Linux desktop, through libsecret. The library behind {@link CredentialStore} can reach it too,
 * but hands libsecret a schema that is shorter than the C struct, and now and then crashes the process.
 */
final class Libsecret implements Keychain {
    private static final String APPLICATION = "SpriteStage";

    /** The C functions. Each list of attributes is names and values, and JNA ends it with a null. */
    interface Api extends Library {
        Pointer secret_schema_new(String name, int flags, Object... attributeTypes);

        @Nullable
        Pointer secret_password_lookup_sync(
                Pointer schema, @Nullable Pointer cancel, PointerByReference error, Object... attributes);

        boolean secret_password_store_sync(
                Pointer schema,
                String collection,
                String label,
                String secret,
                @Nullable Pointer cancel,
                PointerByReference error,
                Object... attributes);

        boolean secret_password_clear_sync(
                Pointer schema, @Nullable Pointer cancel, PointerByReference error, Object... attributes);

        void secret_password_free(Pointer secret);

        void g_error_free(Pointer error);
    }

    /** Loaded at the first use. */
    private static final class Loaded {
        static final Api API = Native.load("libsecret-1.so.0", Api.class);
        static final Pointer SCHEMA = API.secret_schema_new(APPLICATION, 0, "application", 0, "entry", 0);
    }

    @Override
    public boolean isAvailable() {
        return attempt(error -> lookUp("", error)).isPresent();
    }

    @Override
    public Optional<String> get(String name) {
        return attempt(error -> lookUp(name, error)).filter(secret -> !secret.isEmpty());
    }

    @Override
    public boolean put(String name, String secret) {
        return attempt(error -> Loaded.API.secret_password_store_sync(
                        Loaded.SCHEMA, "default", name, secret, null, error, attributes(name)))
                .orElse(false);
    }

    @Override
    public void remove(String name) {
        attempt(error -> Loaded.API.secret_password_clear_sync(Loaded.SCHEMA, null, error, attributes(name)));
    }

    private static String lookUp(String name, PointerByReference error) {
        Pointer found = Loaded.API.secret_password_lookup_sync(Loaded.SCHEMA, null, error, attributes(name));
        if (found == null) {
            return "";
        }
        String secret = found.getString(0);
        Loaded.API.secret_password_free(found);
        return secret;
    }

    private static Object[] attributes(String name) {
        return new Object[] {"application", APPLICATION, "entry", name};
    }

    /** Empty if the call fails, as it does with no library, no message bus or no service. */
    private static <T> Optional<T> attempt(Function<PointerByReference, T> call) {
        try {
            PointerByReference error = new PointerByReference();
            T result = call.apply(error);
            Optional.ofNullable(error.getValue()).ifPresent(Loaded.API::g_error_free);
            return error.getValue() == null ? Optional.of(result) : Optional.empty();
        } catch (LinkageError e) {
            return Optional.empty();
        }
    }
}

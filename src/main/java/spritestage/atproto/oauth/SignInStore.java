package spritestage.atproto.oauth;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.keychain.Keychain;
import spritestage.io.write.LockFile;
import spritestage.io.write.WriteFailure;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Keeps each sign-in in a file and its secrets in the keychain or, with no keychain, both in memory. */
final class SignInStore {
    private final Path folder;
    private final Keychain keychain;
    private final Map<String, Held> inMemory = new ConcurrentHashMap<>();

    private record Held(SignIn signIn, Grant grant) {}

    SignInStore(Path folder, Keychain keychain) {
        this.folder = folder;
        this.keychain = keychain;
    }

    boolean hasKeychain() {
        return keychain.isAvailable();
    }

    /** A file that cannot be read is left out here, and explained when its account is used. */
    List<SignIn> all() {
        Stream<SignIn> stored = (Files.isDirectory(folder) ? BoundedFiles.list(folder) : List.<Path>of())
                .stream()
                        .filter(file -> FileNames.extension(file).equals("json"))
                        .flatMap(SignInStore::readIfPossible)
                        .filter(signIn -> !isInMemory(signIn));
        return Stream.concat(inMemory.values().stream().map(Held::signIn), stored)
                .sorted(Comparator.comparing(signIn -> signIn.identity().name().value()))
                .toList();
    }

    Optional<SignIn> find(String did) {
        return Optional.ofNullable(inMemory.get(did))
                .map(Held::signIn)
                .or(() -> Optional.of(file(did, ".json")).filter(Files::exists).map(SignIn::read));
    }

    boolean isInMemory(SignIn signIn) {
        return inMemory.containsKey(signIn.identity().did());
    }

    Optional<Grant> grant(SignIn signIn) {
        return Optional.ofNullable(inMemory.get(signIn.identity().did()))
                .map(Held::grant)
                .or(() -> keychain.get(signIn.entry()).flatMap(Grant::decode));
    }

    void put(SignIn signIn, Grant grant) {
        String did = signIn.identity().did();
        // The file is written first: a secret that no file names could never be found and removed.
        if (!Files.exists(file(did, ".json")) && hasKeychain()) {
            signIn.write(file(did, ".json"));
        }
        if (keychain.put(signIn.entry(), grant.encode())) {
            inMemory.remove(did);
        } else {
            // A refresh token that stayed behind has been used, and using it again would end this sign-in too.
            remove(signIn);
            inMemory.put(did, new Held(signIn, grant));
        }
    }

    void remove(SignIn signIn) {
        Path file = file(signIn.identity().did(), ".json");
        inMemory.remove(signIn.identity().did());
        keychain.remove(signIn.entry());
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw WriteFailure.explain(file, e);
        }
    }

    /** Waits until no other thread or process is using the account's sign-in. */
    LockFile lock(String did, Progress progress) {
        return LockFile.take(
                file(did, ".lock"),
                () -> progress.report("Waiting for another SpriteStage that is using this account"));
    }

    private Path file(String did, String extension) {
        return folder.resolve(FileNames.safe(did) + extension);
    }

    private static Stream<SignIn> readIfPossible(Path file) {
        try {
            return Stream.of(SignIn.read(file));
        } catch (UserException e) {
            return Stream.empty();
        }
    }
}

package spritestage.atproto.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.account.Accounts;
import spritestage.atproto.AccountName;
import spritestage.atproto.Http;
import spritestage.atproto.Network;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.Daemons;
import spritestage.io.system.UserFolders;
import spritestage.io.write.LockFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Judges;
import spritestage.testing.LoopbackPds;
import spritestage.testing.SecretService;
import spritestage.testing.Waiting;

/** The real program in processes of its own, with the PDS's pages in Chromium and a real Secret Service. */
class LoginTest {
    private final LoopbackPds pds = LoopbackPds.get();
    private final Queue<String> printed = new ConcurrentLinkedQueue<>();
    private SecretService keychain;
    private Path home;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        home = folder.resolve("home");
        keychain = new SecretService(Files.createDirectory(folder.resolve("keyring")));
    }

    @AfterEach
    void stop() throws IOException {
        keychain.close();
    }

    @Test
    void signInRefreshFromTwoProcessesAtOncePublishAndRevoke() throws IOException {
        LoopbackPds.User first = pds.newUser();
        LoopbackPds.User second = pds.newUser();
        assertThat(withBrowser(command("login", first.handle())).succeeded().out())
                .contains(first.did());
        withBrowser(command("login", second.did())).succeeded();
        assertThat(run("accounts").out()).contains(first.handle(), second.did());
        List<Grant> grants = new ArrayList<>(grants());
        assertThat(grants).hasSize(2);

        // Both are held at the account's lock, so that they set off together.
        List<CompletableFuture<Invocation>> racers;
        try (LockFile unused =
                LockFile.take(home.resolve("sign-ins/" + FileNames.safe(first.did()) + ".lock"), () -> {})) {
            CountDownLatch waiting = new CountDownLatch(2);
            racers = Stream.of("One", "Two")
                    .map(name -> CompletableFuture.supplyAsync(
                            () -> follow(
                                    command(
                                            "publish",
                                            Fixtures.HERO,
                                            "--account",
                                            first.handle(),
                                            "--yes",
                                            "--name",
                                            name),
                                    line -> {
                                        if (line.startsWith("Waiting for another")) {
                                            waiting.countDown();
                                        }
                                    }),
                            work -> Daemons.named("Racer").newThread(work).start()))
                    .toList();
            Waiting.until("both wait", () -> waiting.getCount() == 0);
        }
        assertThat(racers.stream().map(CompletableFuture::join).sorted(Comparator.comparing(Invocation::code)))
                .satisfiesExactly(Invocation::succeeded, loser -> loser.failed(1, "changed the record meanwhile"));

        assertThat(new Accounts(UserFolders.under(home), Keychain.NONE)
                        .networkFor(new AccountName(first.did()), Network.PUBLIC))
                .as("the servers that were named at the sign-in still stand")
                .isEqualTo(Network.of(pds.url(), pds.plcUrl(), ""));
        follow(
                        command("publish", Fixtures.HERO, "--account", first.handle(), "--yes", "--name", "Still in"),
                        line -> {})
                .succeeded();
        assertThat(pds.record(first).path("name").asText()).isEqualTo("Still in");
        List<Grant> refreshed = grants();
        assertThat(refreshed).hasSize(2).filteredOn(grants::contains).hasSize(1);
        grants.addAll(refreshed);
        Grant live = refreshed.stream()
                .filter(grant -> Collections.frequency(grants, grant) == 1)
                .findFirst()
                .orElseThrow();

        assertThat(run("logout", first.handle()).succeeded().err()).doesNotContain("warning");
        Http http = new Http(Network.of(pds.url(), pds.plcUrl(), ""));
        assertThatThrownBy(() -> Issuer.of(http, URI.create(pds.url()))
                        .trade(
                                new Dpop(http, live.key()),
                                Accounts.client("").id(),
                                Map.of("grant_type", "refresh_token", "refresh_token", live.refreshToken())))
                .hasMessageContaining("revoked");
        Invocation.finish(command("publish", Fixtures.HERO, "--account", first.handle(), "--yes"), "")
                .failed(1, "not signed in");
        assertThat(run("accounts").out()).contains(second.did()).doesNotContain(first.did());
        assertNowhere(grants.stream()
                .flatMap(grant -> Stream.of(
                        grant.refreshToken(), grant.encode(), grant.key().getD().toString()))
                .toList());

        run("logout").succeeded();
        assertThat(keychain.secrets()).isEmpty();
    }

    @Test
    void withNoKeychainASignInLastsForOneRunAndThePersonIsTold() throws IOException {
        LoopbackPds.User user = pds.newUser();
        ProcessBuilder publish = command("publish", Fixtures.HERO, "--account", user.handle(), "--browser");
        publish.environment().put("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.resolve("no-bus"));

        assertThat(withBrowser(publish).succeeded().err()).contains("memory only");

        assertThat(pds.record(user).isObject()).isTrue();
        assertThat(run("accounts").out()).isEmpty();
        assertNowhere(List.of(LoopbackPds.MAIN_PASSWORD));
    }

    @Test
    void anAppPasswordIsStoredNowhere() throws IOException {
        LoopbackPds.User user = pds.newUser();
        ProcessBuilder publish = command("publish", Fixtures.HERO, "--account", user.handle(), "--yes", "--verbose");
        publish.environment().put("SPRITESTAGE_APP_PASSWORD", user.appPassword());
        follow(publish, line -> {}).succeeded();
        follow(publish, line -> {}).succeeded();

        assertThat(keychain.secrets()).isEmpty();
        assertNowhere(List.of(user.appPassword()));
    }

    private List<Grant> grants() {
        return keychain.secrets().stream()
                .map(secret -> Grant.decode(secret).orElseThrow())
                .toList();
    }

    /** Looks in every file, in all that was printed, and in the arguments of every process that was started. */
    private void assertNowhere(List<String> secrets) throws IOException {
        StringBuilder everything = new StringBuilder(String.join("", printed));
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(Files::isRegularFile)
                    .forEach(file ->
                            everything.append(new String(BoundedFiles.bytes(file, 8), StandardCharsets.ISO_8859_1)));
        }
        assertThat(everything.toString()).doesNotContain(secrets).doesNotContainPattern("eyJ[\\w-]{20,}\\.eyJ");
    }

    private Invocation run(Object... arguments) {
        return follow(process(arguments), line -> {});
    }

    private ProcessBuilder command(Object... arguments) {
        return process(Stream.concat(Arrays.stream(arguments), Stream.of("--pds", pds.url(), "--plc", pds.plcUrl()))
                .toArray());
    }

    /** The browser is a script that notes its arguments. */
    private ProcessBuilder process(Object... arguments) {
        Path browser = folder.resolve("browser");
        if (!Files.exists(browser)) {
            assertThat(Fixtures.write(browser, "#!/bin/sh\necho '$@' >>'$0.log'\n")
                            .toFile()
                            .setExecutable(true))
                    .isTrue();
        }
        ProcessBuilder builder = Invocation.process(List.of("-XX:TieredStopAtLevel=1"), arguments);
        builder.environment().putAll(keychain.environment);
        builder.environment().putAll(Map.of("SPRITESTAGE_HOME", home.toString(), "BROWSER", browser.toString()));
        return builder;
    }

    private Invocation withBrowser(ProcessBuilder command) {
        return follow(command, line -> {
            if (line.startsWith("http")) {
                assertThat(Judges.approve(line, "Authorize")).contains("Approved");
                assertThat(folder.resolve("browser.log")).content().contains(line);
            }
        });
    }

    /** Runs the command, and hands over each line of its messages as it comes. */
    private Invocation follow(ProcessBuilder command, Consumer<String> messages) {
        Process process = null;
        try {
            process = command.start();
            StringBuilder err = new StringBuilder();
            process.errorReader(UTF_8).lines().forEach(line -> {
                err.append(line).append('\n');
                messages.accept(line);
            });
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            printed.add(command.command() + out + err);
            return new Invocation(process.onExit().join().exitValue(), out, err.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Optional.ofNullable(process).ifPresent(Process::destroy);
        }
    }
}

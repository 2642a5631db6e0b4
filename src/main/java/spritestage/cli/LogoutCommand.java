package spritestage.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spritestage.atproto.AccountName;
import spritestage.atproto.oauth.SignIn;
import spritestage.atproto.oauth.SignIns;

/** Signs out, and revokes. */
@Command(
        name = "logout",
        description = "Signs out: revokes the sign-in at its server, and removes it from the keychain.",
        footer = {"%nExample:", "  spritestage logout name.bsky.social"})
final class LogoutCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "ACCOUNT", arity = "0..1", description = "A handle or a DID. Default: every account.")
    private @Nullable String accountName;

    @Mixin
    private NetworkFlags networkFlags;

    LogoutCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        SignIns signIns = terminal.accounts().signIns();
        AccountName wanted = accountName == null ? null : AccountName.parse(accountName);
        List<SignIn> chosen = signIns.all().stream()
                .filter(signIn -> wanted == null || signIn.isOf(wanted))
                .toList();
        if (chosen.isEmpty()) {
            terminal.say(
                    wanted == null
                            ? "No account is signed in."
                            : wanted + " is not signed in. 'spritestage accounts' lists those that are.");
        }
        for (SignIn signIn : chosen) {
            signIns.signOut(signIn.through(networkFlags.network()), terminal.progress())
                    .ifPresent(terminal::warn);
            terminal.result("Signed out of " + signIn.identity().name());
        }
    }
}

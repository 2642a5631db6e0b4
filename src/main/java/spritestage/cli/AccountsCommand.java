package spritestage.cli;

import java.util.List;
import picocli.CommandLine.Command;
import spritestage.atproto.oauth.SignIn;

/** Lists the accounts that are signed in. */
@Command(
        name = "accounts",
        description = "Lists the accounts that are signed in, each with its DID and its server.",
        footer = {"%nExample:", "  spritestage accounts"})
final class AccountsCommand implements Runnable {
    private final Terminal terminal;

    AccountsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<SignIn> all = terminal.accounts().signIns().all();
        if (all.isEmpty()) {
            terminal.say("No account is signed in.");
        }
        all.stream()
                .map(SignIn::identity)
                .forEach(identity -> terminal.result(identity.name() + "  " + identity.did() + "  " + identity.pds()));
    }
}

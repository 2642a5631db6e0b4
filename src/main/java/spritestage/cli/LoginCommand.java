package spritestage.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.account.Account;
import spritestage.app.account.Accounts;
import spritestage.app.preferences.UserSettings;
import spritestage.atproto.Identity;
import spritestage.atproto.oauth.Client;
import spritestage.atproto.oauth.SignIn;
import spritestage.atproto.oauth.SignIns;
import spritestage.io.system.Browser;

/** Signs in through the browser. */
@Command(
        name = "login",
        description =
                "Signs in through the browser, for up to two weeks. Its secrets are kept in the system's keychain only.",
        footer = {"%nExample:", "  spritestage login name.bsky.social"})
final class LoginCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "ACCOUNT", description = "A handle or a DID.")
    private String accountName;

    @Option(names = "--no-browser", order = 1, description = "Only print the address to open.")
    private boolean noBrowser;

    @Option(
            names = "--client-id",
            paramLabel = "URL",
            order = 2,
            description = "A hosted client id, in place of the one in the settings.")
    private @Nullable String clientId;

    @Mixin
    private NetworkFlags networkFlags;

    LoginCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Identity identity = signIn(networkFlags.find(accountName, terminal), clientId, !noBrowser, terminal)
                .identity();
        terminal.result("Signed in as " + identity.name() + " (" + identity.did() + ")");
    }

    static SignIn signIn(Account account, @Nullable String clientId, boolean openBrowser, Terminal terminal) {
        Client client = Accounts.client(
                clientId != null
                        ? clientId
                        : UserSettings.read(UserSettings.file(terminal.folders()))
                                .values()
                                .get(Accounts.CLIENT_ID)
                                .orElse(""));
        SignIns signIns = account.accounts().signIns();
        boolean hasKeychain = signIns.hasKeychain();
        if (!hasKeychain) {
            terminal.warn(Accounts.NO_KEYCHAIN + " 'publish --browser' signs in and publishes in one run.");
        }
        SignIn signIn = account.signInWithBrowser(
                client,
                page -> {
                    terminal.say("Approve the sign-in on this page, in a browser on this computer:");
                    terminal.say(page.toString());
                    if (openBrowser) {
                        Browser.open(page, terminal.environment());
                    }
                },
                terminal.progress());
        if (hasKeychain && signIns.isInMemory(signIn)) {
            terminal.warn(Accounts.NO_KEYCHAIN);
        }
        return signIn;
    }
}

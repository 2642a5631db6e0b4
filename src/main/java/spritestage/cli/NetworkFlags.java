package spritestage.cli;

import picocli.CommandLine.Option;
import spritestage.app.account.Account;
import spritestage.atproto.Network;

/** The options of every command that reaches an account. */
final class NetworkFlags {
    @Option(
            names = "--pds",
            paramLabel = "URL",
            order = 40,
            description = "The account's server: its PDS, or an entryway such as bsky.social.")
    private String pds = "";

    @Option(names = "--plc", paramLabel = "URL", order = 41, description = "Another PLC directory.")
    private String plc = "";

    @Option(names = "--dns", paramLabel = "HOST:PORT", order = 42, description = "Another name server.")
    private String dns = "";

    Network network() {
        return Network.of(pds, plc, dns);
    }

    Account find(String pasted, Terminal terminal) {
        return terminal.accounts().find(pasted, network(), terminal.progress());
    }
}

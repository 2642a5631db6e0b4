package spritestage.ui.account;

import java.util.function.Function;
import spritestage.atproto.Network;
import spritestage.ui.services.Preferences;

/** The servers that the editor's settings name in place of the public ones. */
final class ServerSetting {
    static final String NAME = "server";

    private ServerSetting() {}

    /** From a PDS as it is typed to a network, which can be worked out, and can fail, off the UI thread. */
    static Function<String, Network> networks(Preferences preferences) {
        String plc = preferences.get("plc", "");
        String dns = preferences.get("dns", "");
        return pds -> Network.of(pds, plc, dns);
    }
}

package spritestage.ui.account;

import java.util.Optional;
import java.util.function.Function;
import spritestage.atproto.Network;
import spritestage.setting.Setting;
import spritestage.ui.services.Preferences;

/** The servers that the editor's settings name in place of the public ones. */
final class ServerSetting {
    static final Setting<Optional<String>> PDS = Setting.ofText("server", "The server");

    private static final Setting<Optional<String>> PLC = Setting.ofText("plc", "The PLC directory");
    private static final Setting<Optional<String>> DNS = Setting.ofText("dns", "The name server");

    private ServerSetting() {}

    /** From a PDS as it is typed to a network, which can be worked out, and can fail, off the UI thread. */
    static Function<String, Network> networks(Preferences preferences) {
        String plc = preferences.text(PLC);
        String dns = preferences.text(DNS);
        return pds -> Network.of(pds, plc, dns);
    }
}

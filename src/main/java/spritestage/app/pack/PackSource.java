package spritestage.app.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.regex.Pattern;
import spritestage.atproto.Addresses;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Http;
import spritestage.atproto.Network;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Where a pack is fetched from. */
interface PackSource {
    /** A file of the pack, of which at most so many bytes are wanted. It may be called from several threads. */
    byte[] read(String path, int most);

    /** For messages. */
    String locate(String path);

    /** A folder or a web address, of the pack or of its index. */
    static PackSource of(String place) {
        String base = place.replaceFirst("(^|[/\\\\])" + Pattern.quote(PackIndex.NAME) + "$", "$1");
        if (base.matches("(?i)https?://.*")) {
            return Web.at(base);
        }
        try {
            return new Folder(base.startsWith("file:") ? Path.of(URI.create(base)) : Path.of(base));
        } catch (IllegalArgumentException e) {
            throw new UserException(Text.quote(place) + " is neither a folder nor an https address.", e);
        }
    }

    /** A pack on a disk. */
    record Folder(Path path) implements PackSource {
        @Override
        public byte[] read(String name, int most) {
            return BoundedFiles.head(PackIndex.resolve(path, name), most + 1);
        }

        @Override
        public String locate(String name) {
            return path.resolve(name).toString();
        }
    }

    /** A pack on any server of plain files. */
    record Web(URI base, Http http) implements PackSource {
        static Web at(String address) {
            URI base;
            try {
                base = Addresses.given(address.replace(" ", "%20"));
            } catch (AtprotoException e) {
                throw new UserException(
                        Text.quote(address)
                                + " is not an https address, nor one on this computer. Anyone on the way could change a pack that came over plain http.",
                        e);
            }
            // Only a pack on this computer may redirect to it.
            return new Web(base, new Http(new Network(null, base, null)));
        }

        @Override
        public byte[] read(String name, int most) {
            HttpResponse<byte[]> reply;
            try {
                reply = http.get(URI.create(locate(name)), most + 1);
            } catch (AtprotoException e) {
                throw new UserException(
                        locate(name) + ": "
                                + (e.remedy() == Remedy.NAME_SERVER
                                        ? "redirects to an address that is not public https. Give the pack's own address."
                                        : e.getMessage()),
                        e);
            }
            if (reply.statusCode() != HttpURLConnection.HTTP_OK) {
                throw new UserException(locate(name) + ": the server answered with status " + reply.statusCode()
                        + ". Check the address, and that the whole pack has been uploaded.");
            }
            return reply.body();
        }

        @Override
        public String locate(String name) {
            return base + "/"
                    + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
        }
    }
}

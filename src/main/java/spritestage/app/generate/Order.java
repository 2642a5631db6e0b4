package spritestage.app.generate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.style.GoldSheets;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.Prompts;
import spritestage.generate.StyleGuide;
import spritestage.generate.Subject;
import spritestage.generate.service.ImageClient;
import spritestage.generate.service.ImageReply;
import spritestage.generate.service.ImageRequest;
import spritestage.generate.service.Server;
import spritestage.io.system.Uninterruptible;
import spritestage.message.Choices;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.style.Style;

/**
 * All that will be sent, and where the pictures will go. Making one sends nothing.
 *
 * @param count how many times the request is sent, each for one picture
 * @param warnings of what the person chose, and is not used
 */
public record Order(
        Brief brief,
        Server server,
        ImageRequest request,
        int count,
        Path folder,
        ArtRules rules,
        List<String> warnings) {
    public static final int MOST = 8;

    public static Order of(
            Brief brief,
            Server server,
            int count,
            @Nullable Style style,
            Path folder,
            ArtRules rules,
            Progress progress) {
        Recipe.requireWithin("The number of candidates", count, 1, MOST);
        Pixels kept = brief.complete().isFurtherMode() ? new KeptSprite(folder, brief.sprite()).firstMode() : null;
        List<String> warnings = new ArrayList<>();
        StyleGuide guide = style == null
                ? StyleGuide.NONE
                : guide(style, server, server.provider().mostReferences() - (kept == null ? 0 : 1), warnings, progress);
        if (style != null
                && (style.kind() == Style.Kind.TERRAIN) != !Subject.sprites().contains(brief.subject())) {
            warnings.add(Text.quote(style.name()) + " is a " + Choices.name(style.kind())
                    + " style, and may not suit this.");
        }
        return new Order(
                brief,
                server,
                Prompts.request(brief, rules, server.provider(), kept, guide),
                count,
                folder,
                rules,
                warnings);
    }

    /** Where it goes, what goes with the prompt, and what it costs. */
    public String summary() {
        String with = (request.references().isEmpty()
                        ? ""
                        : ", with " + Text.count(request.references().size(), "reference picture"))
                + (request.adapter() == null ? "" : ", with the adapter " + Text.quote(request.adapter()));
        String price = !server.provider().isHosted()
                ? ""
                : server.listPrice()
                        .map(each -> " At its list price that is about $" + Text.number(each * count) + ".")
                        .orElse(" The service charges its own price.");
        return Text.count(count, "request") + " to " + server.origin()
                + (server.model().isEmpty() ? "" : " for " + server.model()) + with + "." + price;
    }

    /** What a cancel leaves in doubt. */
    public String afterCancel() {
        return server.provider().isHosted()
                ? "The request that was under way may have been charged."
                : "The server may still be working on its picture.";
    }

    /** Sends the requests one by one, and stops at the first failure. Each picture is stored before anyone hears of it. */
    public void send(ServiceKeys keys, Consumer<Original> arrived, Consumer<String> warned, Progress progress) {
        String key = keys.find(server).orElse("");
        if (key.isEmpty() && ServiceKeys.isNeeded(server)) {
            throw new UserException(new Message(
                    "There is no key for " + server.origin() + ", so nothing was sent. Give your "
                            + server.provider().title() + " key.",
                    Remedy.GIVE_KEY));
        }
        requireWritable(Original.folderIn(folder));
        ImageClient client = new ImageClient(server, key);
        for (int i = 0; i < count; i++) {
            progress.report(
                    "Waiting for " + server.name() + (count == 1 ? "" : ": picture " + (i + 1) + " of " + count));
            ImageReply reply = client.generate(request);
            // It has been paid for, so a cancel waits until it is on the disk.
            Uninterruptible.finish(() -> Original.store(reply, this).forEach(arrived));
            reply.warnings().forEach(warned);
        }
    }

    private static void requireWritable(Path folder) {
        Path nearest = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw UserException.in(
                    nearest, "is not a folder that you may write in, so nothing was sent. Choose another folder.");
        }
    }

    private static StyleGuide guide(Style style, Server server, int room, List<String> warnings, Progress progress) {
        String name = Text.quote(style.name());
        if (!server.provider().isHosted()) {
            if (style.adapter() == null) {
                throw new UserException(
                        "The style " + name
                                + " has no adapter, and a local server takes no gold pictures. Train it first, or choose no style.");
            }
            return new StyleGuide(style.trigger(), style.name(), List.of());
        }
        if (style.gold().isEmpty()) {
            throw new UserException("The style " + name + " has no gold sheets, and "
                    + server.provider().title() + " takes no adapter. Mark some sheets as gold, or choose no style.");
        }
        if (style.gold().size() > room) {
            warnings.add("Only the first " + room + " of the " + style.gold().size() + " gold sheets of " + name
                    + " are sent, which is all that the service takes.");
        }
        return new StyleGuide(
                "",
                null,
                style.gold().stream()
                        .limit(room)
                        .map(gold -> GoldSheets.cover(gold, style.kind(), progress)
                                .within(server.provider().side()))
                        .toList());
    }
}

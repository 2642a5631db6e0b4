package spritestage.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import spritestage.cli.Terminal;
import spritestage.io.json.Json;
import spritestage.pixels.Png;
import spritestage.publish.Backups;

/** A new account on the loopback PDS, and its owner at the command line. */
public final class Artist {
    public final LoopbackPds pds = LoopbackPds.get();
    public final LoopbackPds.User user = pds.newUser();
    public final Map<String, String> environment = new HashMap<>();
    public final Path home;
    public Terminal.Prompter prompter;

    public Artist(Path home) {
        this.home = home;
        environment.put("SPRITESTAGE_HOME", home.toString());
        environment.put("SPRITESTAGE_APP_PASSWORD", user.appPassword());
    }

    /** Answers each question with the supplier's next answer. */
    public void answers(Function<String, String> answer) {
        prompter = new Terminal.Prompter() {
            @Override
            public String line(String question) {
                return answer.apply(question);
            }

            @Override
            public String secret(String question) {
                return answer.apply(question);
            }
        };
    }

    public Invocation publish(Object... arguments) {
        return run(List.of("publish", "--account", "@" + user.handle()), arguments);
    }

    public Invocation unpublish(Object... arguments) {
        return run(List.of("unpublish", "--account", user.handle()), arguments);
    }

    public Invocation restore(Object... arguments) {
        return run(List.of("restore", "--account", user.did()), arguments);
    }

    public Invocation pull(Object... arguments) {
        return run(List.of("pull", user.handle()), arguments);
    }

    public JsonNode record() {
        return pds.record(user);
    }

    public List<Path> backups() {
        return new Backups(home.resolve("backups")).of(user.did());
    }

    /** A record with only the fields that the lexicon requires. */
    public ObjectNode bare(byte[] image) {
        return Json.object()
                .put("$type", "actor.rpg.sprite")
                .put("createdAt", "2020-01-02T03:04:05.000Z")
                .set("spriteSheet", pds.upload(user, image));
    }

    /** Plays another app, which leaves an avatar with a source, an emote and a field that we do not know. */
    public ObjectNode existing(byte[] image) {
        ObjectNode record =
                bare(image).put("name", "Old").put("source", "at://" + user.did() + "/actor.rpg.generator/self");
        record.putObject("future").putArray("list").add(1).add("two");
        record.putObject("emotes")
                .put("version", 1)
                .putObject("wave")
                .set("emoteSheet", pds.upload(user, Png.encode(Fixtures.picture(1))));
        pds.put(user, record);
        return record;
    }

    public ObjectNode existing() {
        return existing(Png.encode(Fixtures.picture(0)));
    }

    private Invocation run(List<String> command, Object... arguments) {
        return Invocation.with(
                environment,
                prompter,
                Stream.of(command, List.of("--pds", pds.url(), "--plc", pds.plcUrl()), List.of(arguments))
                        .flatMap(List::stream)
                        .toArray());
    }
}

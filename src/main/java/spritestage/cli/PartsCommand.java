package spritestage.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import spritestage.character.BuiltIn;
import spritestage.character.Skeleton;
import spritestage.io.json.Json;

/** Lists what the built-in bodies can wear. */
@Command(
        name = "parts",
        description = "Lists each built-in body with the things that a skin can have it wear.",
        footer = {"%nExample:", "  spritestage parts --json"})
final class PartsCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--json", description = "Print one object, with a list of names under each body.")
    private boolean json;

    PartsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<Skeleton> bodies = BuiltIn.BODIES.stream().map(BuiltIn::body).toList();
        if (json) {
            ObjectNode all = Json.object();
            bodies.forEach(body -> all.set(body.id(), Json.texts(body.options())));
            terminal.result(all.toString());
            return;
        }
        for (Skeleton body : bodies) {
            terminal.result(body.id());
            body.wardrobe()
                    .categories()
                    .forEach(category ->
                            terminal.result("  " + category.title() + ": " + String.join(", ", category.options())));
        }
    }
}

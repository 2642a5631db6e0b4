package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.library.Asset;
import spritestage.app.library.AssetCopy;
import spritestage.app.output.GuardedWriter;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;

/** Lists and copies the library's sheets. */
@Command(
        name = "assets",
        description = "Lists the library of ready-made sheets, or copies one into a game.",
        footer = {"%nExample:", "  spritestage assets add chest --out art"})
final class AssetsCommand {
    private AssetsCommand() {}

    static CommandLine of(Terminal terminal) {
        return new CommandLine(new AssetsCommand())
                .addSubcommand(new Listing(terminal))
                .addSubcommand(new Add(terminal));
    }

    @Command(
            name = "list",
            description = "Lists the library's sheets.",
            footer = {"%nExample:", "  spritestage assets list --category prop"})
    private static final class Listing implements Runnable {
        private final Terminal terminal;

        @Spec
        private Model.CommandSpec spec;

        @Option(
                names = "--category",
                paramLabel = "C",
                description = "Only one of character, enemy, prop, pickup and effect.")
        private @Nullable String category;

        @Option(names = "--json", description = "Print an array of objects.")
        private boolean json;

        Listing(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Optional<Asset.Category> wanted = Optional.ofNullable(category)
                    .map(name -> Choices.find(Asset.Category.class, name)
                            .orElseThrow(() -> new ParameterException(
                                    spec.commandLine(),
                                    Text.quote(name) + " is not one of " + Choices.list(Asset.Category.class))));
            List<Asset> assets = Asset.all(terminal.folders()).stream()
                    .filter(asset -> wanted.isEmpty() || wanted.get() == asset.category())
                    .toList();
            if (json) {
                terminal.out()
                        .print(new String(
                                Json.pretty(Json.object()
                                        .arrayNode()
                                        .addAll(assets.stream()
                                                .map(Asset::toJson)
                                                .toList())),
                                UTF_8));
            } else {
                assets.forEach(asset -> terminal.result(String.format(
                        Locale.ROOT,
                        "%-12s %-10s %-8s %s",
                        asset.id(),
                        Choices.name(asset.category()),
                        asset.licence(),
                        String.join(", ", asset.tags()))));
            }
        }
    }

    @Command(
            name = "add",
            description = "Copies a sheet as Aseprite JSON and PNG, and says how to load it.",
            footer = {"%nExample:", "  spritestage assets add chest --out art"})
    private static final class Add implements Runnable {
        private final Terminal terminal;

        @Parameters(paramLabel = "ID", description = "As assets list prints it.")
        private String id;

        @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to copy it into.")
        private Path out;

        @Option(names = "--force", description = "Replace files of the same names that differ.")
        private boolean force;

        Add(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Asset asset = Asset.withId(id, Asset.all(terminal.folders()));
            List<Path> files =
                    AssetCopy.add(asset, out, GuardedWriter.of(terminal.folders()), file -> force, terminal.waits());
            files.forEach(file -> terminal.result(file.toString()));
            Sheet sheet = Importer.read(files.get(0), ImportOptions.DEFAULT, Progress.NONE)
                    .sheet();
            terminal.result("Licence: " + asset.licence() + ". Clips: "
                    + sheet.clips().stream().map(Clip::name).collect(Collectors.joining(", ")) + ".");
            terminal.result(
                    "Phaser:   this.load.aseprite('ID', 'ID.png', 'ID.json'), then sprite.anims.createFromAseprite('ID')"
                            .replace("ID", id));
            terminal.result(
                    "Spawnite: import image from './ID.png'; import data from './ID.json'; defineSpriteSheet({ image, data, pixelsPerMetre: 16 })"
                            .replace("ID", id));
            terminal.result("Any engine, with its pivot, marks and boxes: spritestage export " + id
                    + ".json --format F --out DIR");
        }
    }
}

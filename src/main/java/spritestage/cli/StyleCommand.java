package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.style.GoldSheets;
import spritestage.app.style.Styles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.style.Adapter;
import spritestage.style.Style;

/** Keeps the list of styles. Training has commands of its own. */
@Command(
        name = "style",
        description = "Marks sheets as gold, writes a training set, runs your trainer, and keeps the adapters.",
        footer = {"%nExample:", "  spritestage style gold mossy chest.json pot.json"})
final class StyleCommand {
    private StyleCommand() {}

    static CommandLine of(Terminal terminal) {
        return new CommandLine(new StyleCommand())
                .addSubcommand(new Mark(terminal))
                .addSubcommand(new StyleDatasetCommand(terminal))
                .addSubcommand(new StyleTrainCommand(terminal))
                .addSubcommand(new Add(terminal))
                .addSubcommand(new Listing(terminal))
                .addSubcommand(new Remove(terminal));
    }

    static String describe(Style style, Styles styles) {
        Adapter adapter = style.adapter();
        return style.name() + ": " + Choices.name(style.kind()) + ", trigger " + Text.quote(style.trigger()) + ", "
                + Text.count(style.gold().size(), "gold sheet")
                + (adapter == null
                        ? ", no adapter"
                        : ", " + styles.adapterFile(style.name()) + " (" + adapter.describe() + ")");
    }

    /** The options that describe a style. One that is left out changes nothing. */
    private static final class Traits {
        @Option(names = "--kind", paramLabel = "K", order = 2, description = "prop or terrain. Default: prop.")
        private Style.@Nullable Kind kind;

        @Option(
                names = "--trigger",
                paramLabel = "WORD",
                order = 3,
                description = "The word that calls the style up. Default: its name.")
        private @Nullable String trigger;

        Style appliedTo(Style style) {
            return style.withKind(requireNonNullElse(kind, style.kind()))
                    .withTrigger(requireNonNullElse(trigger, style.trigger()));
        }
    }

    @Command(
            name = "gold",
            description = "Marks sheets as gold for a style, which is made if it is new.",
            footer = {"%nExample:", "  spritestage style gold mossy chest.json pot.json --licence CC0-1.0"})
    private static final class Mark implements Runnable {
        private final Terminal terminal;

        @Parameters(index = "0", paramLabel = "NAME", description = "The style.")
        private String name;

        @Parameters(
                preprocessor = Wildcards.class,
                index = "1..*",
                arity = "1..*",
                paramLabel = "FILE",
                description = "Sheets or projects.")
        private List<Path> files;

        @Mixin
        private Traits traits;

        @Option(
                names = "--licence",
                paramLabel = "TEXT",
                order = 4,
                description = "The terms under which you have them, for the record.")
        private String licence = "";

        Mark(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Styles styles = new Styles(terminal.folders());
            terminal.result(describe(
                    styles.update(
                            name, style -> GoldSheets.marked(traits.appliedTo(style), files, licence, Progress.NONE)),
                    styles));
        }
    }

    @Command(
            name = "add",
            description = "Imports a .safetensors adapter as a style. A pickle is refused.",
            footer = {"%nExample:", "  spritestage style add mossy.safetensors --trigger mossy"})
    private static final class Add implements Runnable {
        private final Terminal terminal;

        @Parameters(preprocessor = Wildcards.class, paramLabel = "FILE", description = "The adapter.")
        private Path file;

        @Option(names = "--name", paramLabel = "NAME", order = 1, description = "The style. Default: the file's name.")
        private @Nullable String name;

        @Mixin
        private Traits traits;

        @Option(names = "--force", order = 4, description = "Replace the adapter that the style has.")
        private boolean force;

        Add(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Styles styles = new Styles(terminal.folders());
            String chosen = requireNonNullElse(name, Style.nameFrom(FileNames.stem(file)));
            if (!force && styles.has(chosen) && styles.named(chosen).adapter() != null) {
                throw new UserException("The style " + Text.quote(chosen)
                        + " has an adapter already. Add --force to replace it, or choose another --name.");
            }
            boolean isNew = !styles.has(chosen);
            Style added = styles.addAdapter(chosen, file, style -> traits.appliedTo(style.withAdaptersTrigger()));
            if (isNew && traits.trigger == null && added.trigger().equals(chosen)) {
                terminal.warn(
                        file
                                + " names no trigger word, so the style's name is used. If it was trained with another, give --trigger.");
            }
            terminal.result(describe(added, styles));
        }
    }

    @Command(
            name = "list",
            description = "Lists your styles.",
            footer = {"%nExample:", "  spritestage style list --json"})
    private static final class Listing implements Runnable {
        private final Terminal terminal;

        @Option(names = "--json", description = "Print an array of objects.")
        private boolean json;

        Listing(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            Styles styles = new Styles(terminal.folders());
            List<Style> all = styles.all(e -> terminal.warn(e.getMessage()));
            if (json) {
                terminal.out()
                        .print(new String(
                                Json.pretty(Json.object()
                                        .arrayNode()
                                        .addAll(all.stream().map(Styles::toJson).toList())),
                                UTF_8));
            } else {
                all.forEach(style -> terminal.result(describe(style, styles)));
            }
        }
    }

    @Command(
            name = "remove",
            description = "Takes a style off the list. Its adapter and its gold sheets stay where they are.",
            footer = {"%nExample:", "  spritestage style remove mossy"})
    private static final class Remove implements Runnable {
        private final Terminal terminal;

        @Parameters(paramLabel = "NAME", description = "The style.")
        private String name;

        Remove(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public void run() {
            new Styles(terminal.folders()).remove(name);
        }
    }
}

package spritestage.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.generate.Keeping;
import spritestage.app.generate.KeptSprite;
import spritestage.app.generate.Order;
import spritestage.app.generate.Original;
import spritestage.app.style.Styles;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.generate.service.Server;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.style.Style;

/** Has an image model make a sprite. */
@Command(
        name = "generate",
        description =
                "Asks an image model for a sprite, cleans its picture, and writes a project with its PNGs. A hosted service charges for each picture.",
        footer = {"%nExample:", "  spritestage generate \"a wooden chest\" --provider gemini --cell 32 --out art"})
final class GenerateCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(paramLabel = "PROMPT", arity = "0..1", description = "What to make or, with --mode, what is different.")
    private String prompt = "";

    @Mixin
    private ServerFlags flags;

    @Option(
            names = "--cell",
            paramLabel = "N",
            order = 2,
            description = "32, 64 or 128. Default: 32, or that of the kept sprite or the original.")
    private @Nullable Integer cell;

    @Option(names = "--out", required = true, paramLabel = "DIR", order = 3, description = "The folder to write into.")
    private Path out;

    @Option(
            names = "--stem",
            paramLabel = "NAME",
            order = 4,
            description = "The sprite's name. Default: from the prompt.")
    private @Nullable String stem;

    @Option(names = "--subject", paramLabel = "S", order = 5, description = "prop, item or character. Default: prop.")
    private Subject subject = Subject.PROP;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 6,
            description = "Ask for up to 8 pictures, and make each a clip. Default: 1.")
    private int count = 1;

    @Option(
            names = "--mode",
            paramLabel = "NAME",
            order = 7,
            description = "Add a mode, such as open, to the sprite that --stem names.")
    private @Nullable String mode;

    @Option(names = "--style", paramLabel = "NAME", order = 8, description = "One of those that 'style list' prints.")
    private @Nullable String style;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            order = 9,
            description = "The art rules. Default: art-rules.txt in DIR or above it.")
    private @Nullable Path rulesFile;

    @Option(
            names = "--colours",
            paramLabel = "N",
            order = 10,
            description = "The most colours, from 1 to 256. Default: only noise is merged.")
    private @Nullable Integer colours;

    @Option(
            names = "--pixel-size",
            paramLabel = "X",
            order = 11,
            description = "How many of the picture's pixels make one of the sprite's. Default: guessed.")
    private @Nullable Double pixelSize;

    @Option(
            names = "--model",
            paramLabel = "M",
            order = 19,
            description = "The model's name. Default: the provider's usual one.")
    private String model = "";

    @Option(names = "--dry-run", order = 21, description = "Print what would be sent, and send nothing.")
    private boolean dryRun;

    @Option(
            names = "--again",
            paramLabel = "ORIGINAL",
            order = 22,
            description = "Clean a picture of DIR/spritestage-originals again, for nothing, in place of a PROMPT.")
    private @Nullable Path again;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Recipe recipe =
                Converters.checked(spec, () -> Recipe.AUTO.withColours(colours).withPixelSize(pixelSize));
        requireUsage(cell == null || Brief.CELLS.contains(cell), "--cell is 32, 64 or 128.");
        if (again != null) {
            Stream.of("--provider", "--endpoint", "--model", "--count", "--mode", "--style", "--subject", "--dry-run")
                    .forEach(option -> requireUsage(
                            !spec.commandLine().getParseResult().hasMatchedOption(option),
                            option + " has no use with --again, which sends nothing."));
            requireUsage(prompt.isEmpty(), "A PROMPT has no use with --again, which sends nothing.");
            Original original = Original.read(again);
            keep(List.of(original), name(original.brief()), recipe, rules());
            return;
        }
        requireUsage(!prompt.isBlank(), "Missing required parameter: 'PROMPT'");
        requireUsage(Subject.sprites().contains(subject), "--subject is prop, item or character.");
        requireUsage(mode == null || stem != null, "--mode needs --stem, to name the sprite that it is a mode of.");
        Server server = flags.server(model);
        Brief brief = mode == null
                ? Brief.of(subject, prompt, requireNonNullElse(cell, 32))
                : furtherMode(requireNonNull(stem), mode);
        Style chosen = style == null ? null : new Styles(terminal.folders()).named(style);
        Order order =
                Converters.checked(spec, () -> Order.of(brief, server, count, chosen, out, rules(), Progress.NONE));
        String name = name(brief);
        order.warnings().forEach(terminal::warn);
        if (dryRun) {
            terminal.result(order.summary());
            order.request().prompt().lines().forEach(terminal::result);
            return;
        }
        terminal.say(order.summary()
                + Optional.ofNullable(order.rules().file())
                        .map(file -> " The art rules are those of " + file + ".")
                        .orElse(""));
        send(order, name, recipe);
    }

    private void send(Order order, String name, Recipe recipe) {
        List<Original> originals = new CopyOnWriteArrayList<>();
        try {
            Interrupts.cancelling(order.afterCancel(), () -> {
                order.send(terminal.keys(), originals::add, terminal::warn, terminal.progress());
                return true;
            });
            keep(originals, name, recipe, order.rules());
        } catch (UserException e) {
            throw new UserException(
                    Stream.concat(
                                    e.lines().stream(),
                                    originals.stream()
                                            .map(original -> Message.of(original.picture()
                                                    + " did arrive, and is kept. To use it, give it to --again.")))
                            .toList(),
                    e);
        }
    }

    private void keep(List<Original> originals, String name, Recipe recipe, ArtRules rules) {
        Keeping keeping = new Keeping(terminal.folders(), out);
        List<Keeping.Chosen> chosen = new ArrayList<>();
        for (Original original : originals) {
            Pixelation cleaned = original.clean(out, recipe.withCell(cell), rules, Progress.NONE);
            cleaned.warnings().forEach(warning -> terminal.warn(original.picture() + ": " + warning.text()));
            chosen.add(new Keeping.Chosen(original, cleaned.art()));
        }
        keeping.keep(chosen, name, terminal.waits()).forEach(file -> terminal.result(file.toString()));
        if (rules.file() == null) {
            terminal.say("The usual art rules are now in " + keeping.rulesFile() + ", for you to edit.");
        }
    }

    private Brief furtherMode(String sprite, String name) {
        int own = new KeptSprite(out, sprite).firstMode().width();
        requireUsage(cell == null || cell == own, "--cell must be " + own + ", as the kept sprite's is.");
        return new Brief(subject, prompt, Math.max(Brief.MIN_CELL, own), sprite, name);
    }

    /** A name that is taken is refused before anything is paid for. */
    private String name(Brief brief) {
        if (stem != null && !brief.isFurtherMode() && new KeptSprite(out, stem).isTaken()) {
            throw UserException.in(
                    out, "has " + Text.quote(stem) + " already. Choose another --stem, or add to it with --mode.");
        }
        return requireNonNullElseGet(stem, () -> new KeptSprite.Names(out).unused(brief.suggestedName()));
    }

    private ArtRules rules() {
        return rulesFile == null ? ArtRules.forFolder(out) : ArtRules.read(rulesFile);
    }

    private void requireUsage(boolean right, String complaint) {
        if (!right) {
            throw new ParameterException(spec.commandLine(), complaint);
        }
    }
}

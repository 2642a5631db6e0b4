package spritestage.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import spritestage.format.options.ImportOptions;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The root command, which opens the editor, and the rules for exit codes and messages that all commands share. */
@Command(
        name = "spritestage",
        versionProvider = Cli.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        description =
                "Edits sprite sheets, and publishes them as AT Protocol avatars. With no command, opens the editor.",
        footer = {"%nExample:", "  spritestage hero.json"})
public final class Cli implements Callable<Integer> {
    private static final int FAILED = 1;

    private final Editor editor;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            arity = "0..*",
            description = "A project, or the sheets or frames to open as one.")
    private List<Path> files = List.of();

    @Mixin
    private ImportFlags importFlags;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Print a stack trace with an error.")
    private boolean verbose;

    /** Opens the window, and returns when it has closed. */
    @FunctionalInterface
    public interface Editor {
        void run(List<Path> files, ImportOptions options);
    }

    private Cli(Editor editor) {
        this.editor = editor;
    }

    /** Runs a command line, and returns its exit code. */
    public static int run(Terminal terminal, Editor editor, String... arguments) {
        Cli root = new Cli(editor);
        Map<String, Supplier<Object>> commands = commands(terminal);
        if (Arrays.stream(arguments)
                .allMatch(word -> !word.startsWith("-") && !commands.containsKey(word) && new File(word).exists())) {
            // There is nothing to parse, and setting up the parser would hold the window back.
            try {
                editor.run(Arrays.stream(arguments).map(Path::of).toList(), ImportOptions.DEFAULT);
                return ExitCode.OK;
            } catch (RuntimeException e) {
                return root.fail(e, terminal);
            }
        }
        // The parser would search every library for Groovy, and load converters that no option needs.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine line = new CommandLine(root);
        // Setting a command up takes a while, so one that is named first is the only one.
        boolean needsAll = !commands.containsKey(arguments[0]) || arguments[0].equals("completion");
        commands.forEach((name, command) -> {
            if (needsAll || name.equals(arguments[0])) {
                line.addSubcommand(command.get());
            }
        });
        line.setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((e, unused) -> misuse(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> root.fail(e, terminal));
        Converters.register(line);
        try {
            int code = line.execute(arguments);
            if (code == ExitCode.OK) {
                terminal.requireResultsWritten();
            }
            return code;
        } catch (UserException e) {
            return root.fail(e, terminal);
        } catch (OutOfMemoryError e) {
            return root.fail(UserException.outOfMemory("The work"), terminal);
        } finally {
            terminal.out().flush();
        }
    }

    private static Map<String, Supplier<Object>> commands(Terminal terminal) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("inspect", () -> new InspectCommand(terminal));
        commands.put("edit", () -> new EditCommand(terminal));
        commands.put("export", () -> new ExportCommand(terminal));
        commands.put("render", () -> new RenderCommand(terminal));
        commands.put("init", () -> new InitCommand(terminal));
        commands.put("build", () -> new BuildCommand(terminal));
        commands.put("pack", () -> PackCommand.of(terminal));
        commands.put("assets", () -> AssetsCommand.of(terminal));
        commands.put("login", () -> new LoginCommand(terminal));
        commands.put("logout", () -> new LogoutCommand(terminal));
        commands.put("accounts", () -> new AccountsCommand(terminal));
        commands.put("publish", () -> new PublishCommand(terminal));
        commands.put("unpublish", () -> new UnpublishCommand(terminal));
        commands.put("pull", () -> new PullCommand(terminal));
        commands.put("restore", () -> new RestoreCommand(terminal));
        commands.put("bake", () -> new BakeCommand(terminal));
        commands.put("parts", () -> new PartsCommand(terminal));
        commands.put("pixelate", () -> new PixelateCommand(terminal));
        commands.put("generate", () -> new GenerateCommand(terminal));
        commands.put("image-key", () -> new ImageKeyCommand(terminal));
        commands.put("terrain", () -> TerrainCommand.of(terminal));
        commands.put("style", () -> StyleCommand.of(terminal));
        commands.put("mcp", () -> new McpCommand(terminal));
        commands.put("completion", () -> new CompletionCommand(terminal));
        return commands;
    }

    @Override
    public Integer call() {
        for (Path file : files) {
            if (!Files.exists(file) && file.toString().matches("[a-z-]+")) {
                throw new ParameterException(
                        spec.commandLine(),
                        Text.quote(file.toString()) + " is neither a file nor a command. The commands are "
                                + String.join(", ", spec.subcommands().keySet()) + ".");
            }
            if (!Files.exists(file)) {
                throw UserException.reading(file, new NoSuchFileException(file.toString()));
            }
        }
        if (spec.commandLine().getParseResult().hasMatchedOption("--run")) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--run is for the commands. The editor shows a program's command, and asks you itself.");
        }
        editor.run(files, importFlags.options());
        return ExitCode.OK;
    }

    private static int misuse(ParameterException e, Terminal terminal) {
        terminal.say("error: " + e.getMessage());
        terminal.say("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private int fail(Exception e, Terminal terminal) {
        terminal.error(
                e instanceof UserException || e instanceof InvalidPathException
                        ? UserException.explaining(e)
                        : new UserException("SpriteStage met a fault of its own ("
                                + e.getClass().getSimpleName()
                                + "). Run the command again with --verbose, and report what it prints."));
        if (verbose) {
            e.printStackTrace(terminal.err());
        }
        return FAILED;
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "SpriteStage "
                        + requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(development build)")
            };
        }
    }
}

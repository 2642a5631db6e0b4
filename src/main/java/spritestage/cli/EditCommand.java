package spritestage.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.app.script.EditKinds;
import spritestage.app.script.Script;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;

/** Makes edits from a script. */
@Command(
        name = "edit",
        description = "Makes the edits in a script, in order, and saves the project. If one fails, nothing is saved.",
        footer = {
            "%nExample:",
            "  echo '{\"edit\": \"set-time\", \"clip\": \"walk\", \"time\": 120}' | spritestage edit hero.spritestage --script -"
        })
final class EditCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "PROJECT",
            arity = "0..1",
            description = "A .spritestage file.")
    private @Nullable Path project;

    @Option(
            names = "--script",
            paramLabel = "FILE",
            order = 1,
            description = "One JSON object on each line. With -, standard input.")
    private @Nullable Path script;

    @Option(names = "--list", order = 2, description = "Print the JSON Schema of every edit, under its name.")
    private boolean list;

    @Mixin
    private RunFlag runFlag;

    EditCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (list && project == null && script == null) {
            terminal.result(EditKinds.schemas().toString());
        } else if (!list && project != null && script != null) {
            edit(project, script);
        } else {
            throw new ParameterException(spec.commandLine(), "Give a PROJECT with --script FILE, or else only --list.");
        }
    }

    private void edit(Path file, Path scriptFile) {
        if (!ProjectFile.recognises(file)) {
            throw UserException.in(
                    file,
                    "is not a project, and art is never changed. Make one with 'export " + file
                            + " --format project --out DIR', and edit that.");
        }
        Script edits = read(scriptFile);
        Opened opened = Opener.open(List.of(file), ImportOptions.DEFAULT, runFlag.programs(terminal), Progress.NONE);
        Opened.SavedFile saved = requireNonNull(opened.saved());
        try (OpenDocument document = new OpenDocument(opened, Runnable::run, OpenDocument.Watching.NOTHING)) {
            edits.applyTo(document, FileNames.folder(saved.path()), Progress.NONE);
            Interrupts.cancelling(
                    "Nothing was changed.", () -> new Saver(terminal.folders()).saveOver(document.document(), saved));
            document.document().problems().forEach(problem -> terminal.warn(RemedyFlags.added(problem.asMessage())));
        }
        terminal.result(file.toString());
    }

    private Script read(Path file) {
        Path name = file.toString().equals("-") ? Path.of("standard input") : file;
        // A shell can hand a script over as a pipe with a name.
        try (InputStream in = name.equals(file) ? Files.newInputStream(file) : terminal.in()) {
            byte[] bytes = in.readNBytes((BoundedFiles.MAX_TEXT_MB << 20) + 1);
            if (bytes.length > BoundedFiles.MAX_TEXT_MB << 20) {
                throw UserException.in(
                        name,
                        "is longer than the limit of " + BoundedFiles.MAX_TEXT_MB
                                + " MB. Split it into several scripts.");
            }
            return new Script(name, Encodings.decode(bytes));
        } catch (IOException e) {
            throw UserException.reading(name, e);
        }
    }
}

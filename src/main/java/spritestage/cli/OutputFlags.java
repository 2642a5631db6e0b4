package spritestage.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;

/** The options of the commands that write files into a folder. */
final class OutputFlags {
    @Spec(Spec.Target.MIXEE)
    private Model.CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", order = 2, description = "The folder to write into.")
    private @Nullable Path folder;

    @Option(
            names = "--stem",
            paramLabel = "NAME",
            order = 3,
            description = "The name of the files. Default: the input's.")
    private @Nullable String stem;

    @Option(
            names = "--force",
            order = 4,
            description =
                    "Replace an existing project file, another project's source art, or a script or scene of your own.")
    private boolean force;

    /** Refuses a command line that lacks it. */
    Path folder() {
        if (folder == null) {
            throw new ParameterException(spec.commandLine(), "Missing required option: '--out=DIR'");
        }
        return folder;
    }

    boolean namesFiles() {
        return folder != null || stem != null;
    }

    boolean isForced() {
        return force;
    }

    String stem(String usual) {
        return requireNonNullElse(stem, usual);
    }

    /** Where a project of this name goes, once it is known that it may. */
    Path project(String name) {
        Path project = folder().resolve(FileNames.safe(name) + ProjectFile.EXTENSION);
        requireReplaceable(project);
        return project;
    }

    void requireReplaceable(Path project) {
        if (!force && Files.exists(FileNames.target(project))) {
            throw UserException.in(
                    project, "exists, and may hold edits. Add --force to replace it, or choose another --stem.");
        }
    }
}

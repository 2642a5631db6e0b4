package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import spritestage.app.build.Build;
import spritestage.app.build.Fit;
import spritestage.app.build.Member;
import spritestage.app.build.Workspaces;
import spritestage.format.Exporter;
import spritestage.format.write.SheetWriter;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.project.workspace.PathPatterns;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.setting.OneOf;
import spritestage.setting.SettingValues;

/** Writes a workspace file. */
@Command(
        name = "init",
        description = "Makes a folder a workspace, whose sheets build exports together.",
        footer = {"%nExample:", "  spritestage init art --format phaser --out game/assets --shared-atlas"})
final class InitCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The folder that has the sheets.")
    private Path folder;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "F",
            order = 1,
            completionCandidates = Formats.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String format;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "OUT",
            order = 2,
            description = "The folder that build writes into.")
    private Path out;

    @Option(names = "--shared-atlas", order = 3, description = "Pack all the sheets onto the same pages.")
    private boolean sharedAtlas;

    @Option(
            names = "--like",
            paramLabel = "PROJECT",
            order = 4,
            description = "Give every sheet that has no project this one's cut, clips and edits.")
    private @Nullable Path like;

    @Option(
            names = "--where-fits",
            order = 4,
            description = "With --like, leave the sheets of other layouts as they are.")
    private boolean whereFits;

    @Option(names = "--force", order = 5, description = "Replace the workspace file that is there.")
    private boolean force;

    @Option(names = "--scale", paramLabel = "N", order = 6, description = "Enlarge the pictures.")
    private @Nullable Integer scale;

    @Mixin
    private PackFlags packFlags;

    /** For the help and for shell completion. */
    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return names().iterator();
        }

        static List<String> names() {
            return Exporter.WRITERS.stream().map(SheetWriter::name).toList();
        }

        static SheetWriter parse(String format, List<String> allowed, CommandLine line) {
            return new OneOf<>(allowed)
                    .parse(format)
                    .flatMap(Exporter::named)
                    .orElseThrow(() -> new ParameterException(
                            line, Text.quote(format) + " is not one of " + String.join(", ", allowed)));
        }
    }

    InitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Workspace plain = Workspace.of(folder);
        plain = plain.withTargets(List.of(target(plain)));
        if (Files.exists(plain.file())) {
            if (!force) {
                throw UserException.in(plain.file(), "exists. Edit it, or add --force to replace it.");
            }
            WorkspaceFile.requireNotNewer(plain.file());
        }
        if (whereFits && like == null) {
            throw new ParameterException(spec.commandLine(), "--where-fits needs --like.");
        }
        Workspace workspace = Workspaces.plan(plain, Progress.NONE);
        List<Member> members = Build.members(workspace, terminal.folders(), Progress.NONE);
        terminal.write(Workspaces.fileOf(like == null ? workspace : following(workspace, members, like)), true);
        if (!workspace.frameFolders().isEmpty()) {
            terminal.warn(
                    Text.quoteAll(workspace.frameFolders())
                            + " looked like the frames of one sheet each. If the pictures there are sheets, take that out of frameFolders.");
        }

        terminal.say("It takes in " + Text.count(members.size(), "sheet") + ". Export them with spritestage build.");
        terminal.result(folder.resolve(WorkspaceFile.NAME).toString());
    }

    private Workspace following(Workspace workspace, List<Member> members, Path project) {
        List<Fit> fits = Fit.of(members, FileNames.real(project), Progress.NONE);
        List<String> own = members.stream()
                .filter(member ->
                        member.isProject() && !FileNames.target(member.file()).equals(FileNames.target(project)))
                .map(Member::name)
                .toList();
        if (!own.isEmpty()) {
            terminal.warn("A sheet with a project of its own follows only what that names, so --like does not reach "
                    + Text.quoteAll(own) + ".");
        }
        if (whereFits) {
            List<String> fitting = fits.stream()
                    .filter(Fit::isExact)
                    .map(fit -> fit.member().path())
                    .toList();
            terminal.say(
                    fitting.isEmpty()
                            ? "No sheet fits " + project + "."
                            : "These follow " + project + ": " + Text.quoteAll(fitting) + ".");
            return fitting.isEmpty() ? workspace : workspace.withFollowers(project, fitting);
        }
        List<String> misfits = fits.stream()
                .filter(fit -> !fit.isPossible())
                .map(fit -> fit.member().path())
                .toList();
        if (!misfits.isEmpty()) {
            terminal.warn(Text.quoteAll(misfits) + " cannot follow " + project
                    + ", and build will say why. With --where-fits, only the others would follow it.");
        }
        return workspace.withFollow(
                List.of(new Workspace.Following(workspace.pathOf(project), PathPatterns.ALL, PathPatterns.NONE)));
    }

    private Target target(Workspace workspace) {
        SheetWriter writer = Formats.parse(format, Formats.names(), spec.commandLine());
        SettingValues given = packFlags.given(writer.name(), scale, terminal);
        try {
            return new Target(
                            writer,
                            workspace.pathOf(out),
                            sharedAtlas ? Target.USUAL_ATLAS : null,
                            PathPatterns.ALL,
                            given)
                    .withoutUnusedSettings();
        } catch (UserException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}

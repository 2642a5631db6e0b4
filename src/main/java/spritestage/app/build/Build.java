package spritestage.app.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.export.SheetExport;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.output.ProtectedFiles;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.format.modes.Manifest;
import spritestage.format.modes.ModesWriter;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SharedAtlas;
import spritestage.format.write.Sidecar;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.io.write.Contents;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.project.ProjectFile;
import spritestage.project.source.SourceReader;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.setting.SettingValues;
import spritestage.sheet.Problem;
import spritestage.variant.Variant;

/** One run over a workspace. A sheet is read only if its files, its targets or its exports have changed, and only files that differ are written. */
public final class Build {
    /** Exports are written in batches of about this size, so that any number of sheets fits in memory. */
    private static final long BATCH_BYTES = 64 << 20;

    private final Workspace workspace;
    private final Options options;
    private final GuardedWriter writer;
    private final Progress progress;
    private final BuildCache cache;
    private final TargetFiles files;
    private final SourceReader reader;
    private final Map<Member, BuildReport.Outcome> outcomes = new LinkedHashMap<>();

    private final Map<Member, Opened> keptForAtlas = new HashMap<>();
    private final IdentityHashMap<Target, String> targetKeys = new IdentityHashMap<>();
    private final Set<Path> inputs = new HashSet<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Path> removed = new ArrayList<>();

    /**
     * How to build.
     *
     * @param check whether it only finds out what is out of date
     * @param strict whether any problem in a source keeps everything from being written
     * @param mayReplace which of the protected files the person has agreed to replace
     */
    public record Options(boolean check, boolean strict, Predicate<Path> mayReplace, ProgramAccess programs) {
        public static final Options CHECK = new Options(true, false, file -> false, ProgramAccess.NONE);
    }

    /** What some exports gave. */
    private record Made(Map<Path, byte[]> files, List<String> notes) {
        Made() {
            this(new LinkedHashMap<>(), new ArrayList<>());
        }
    }

    public Build(Workspace workspace, UserFolders folders, GuardedWriter writer, Options options, Progress progress) {
        this.workspace = workspace;
        this.options = options;
        this.writer = writer;
        this.reader = new SourceReader(options.programs);
        this.progress = progress;
        this.cache = new BuildCache(folders, workspace);
        this.files = new TargetFiles(workspace, cache);
    }

    /** The sheets alone, which is quicker than a check. */
    public static List<Member> members(Workspace workspace, UserFolders folders, Progress progress) {
        return new MemberSearch(workspace, new BuildCache(folders, workspace), new SourceReader(), progress).find();
    }

    public BuildReport run() {
        return run(members -> {});
    }

    /** {@code found} hears of the sheets before any is read. */
    public BuildReport run(Consumer<List<Member>> found) {
        MemberSearch search = new MemberSearch(workspace, cache, reader, progress);
        List<Member> members = search.find();
        found.accept(members);
        warnings.addAll(search.warnings());
        warnings.addAll(WorkspaceWarnings.of(workspace, members));
        boolean isDoubtful = !warnings.isEmpty();
        members.forEach(member ->
                member.paths().forEach(path -> inputs.add(workspace.folder().resolve(path))));
        for (int i = 0; i < members.size(); i++) {
            progress.report(options.check ? "Checking" : "Building", i, members.size());
            outcomes.put(members.get(i), build(members.get(i)));
            if (!options.strict && files.waitingBytes() > BATCH_BYTES) {
                write(false);
            }
        }
        workspace.targets().stream()
                .filter(target -> target.atlas() != null)
                .forEach(target -> attempt(target, () -> buildAtlas(target)));
        boolean complete = !members.isEmpty()
                && errors.isEmpty()
                && outcomes.values().stream().noneMatch(Build::isBroken);
        if (complete) {
            workspace.targets().stream()
                    .filter(target -> target.writer() instanceof ModesWriter)
                    .forEach(target -> attempt(target, () -> buildManifest(target)));
        }
        boolean refused = options.strict
                && (!complete
                        || isDoubtful
                        || outcomes.values().stream()
                                .anyMatch(outcome -> !outcome.problems().isEmpty()));
        if (options.check) {
            removed.addAll(complete ? files.leftOvers() : List.of());
        } else if (!refused) {
            write(complete);
        }
        cache.save().ifPresent(warnings::add);
        return new BuildReport(
                workspace,
                List.copyOf(outcomes.values()),
                errors,
                warnings,
                removed,
                inputs,
                !options.check && !refused,
                refused);
    }

    private BuildReport.Outcome build(Member member) {
        String id = "sheet " + member.file();
        List<Target> own = workspace.targets().stream()
                .filter(target -> target.atlas() == null && takes(target, member))
                .toList();
        String key = member.name() + "|" + member.like() + "|" + member.neighbours()
                + own.stream().map(this::keyOf).toList();
        Made made = new Made();
        try {
            BuildCache.Entry entry = reusable(id, key).orElseGet(() -> {
                // Art that changes while it is read must not pass for what was exported.
                member.paths().forEach(path -> cache.digestOf(workspace.folder().resolve(path)));
                Opened opened = member.open(reader, Progress.NONE);
                inputs.addAll(opened.inputs());
                Document document = opened.whole();
                own.forEach(target -> collect(
                        target,
                        member.name(),
                        exportOf(document, member, target).run(target.writer(), Progress.NONE),
                        made));
                if (workspace.targets().stream().anyMatch(target -> target.atlas() != null && takes(target, member))) {
                    keptForAtlas.put(member, opened);
                }
                List<String> problems = Stream.concat(
                                document.problems().stream().map(Problem::message),
                                document.variants().stream()
                                        .flatMap(variant -> variant.misfit(document.sheet()).stream()))
                        .toList();
                made.notes.removeAll(problems);
                return cache.put(
                        id,
                        new BuildCache.Entry(
                                // A program that was not run may be agreed to with no change to any file.
                                document.sources().stream()
                                                .anyMatch(source -> source.isProgram()
                                                        && !source.reading()
                                                                .problems()
                                                                .isEmpty())
                                        ? ""
                                        : key,
                                cache.digestsOf(opened.inputs()),
                                digests(made),
                                problems,
                                made.notes));
            });
            inputs.addAll(entry.inputs().keySet());

            return new BuildReport.Outcome(
                    member,
                    offer(member.path(), entry.outputs(), made)
                            ? BuildReport.State.CHANGED
                            : BuildReport.State.UNCHANGED,
                    entry.warnings(),
                    entry.notes(),
                    entry.signature(),
                    member.isProject() ? leaderAmong(entry.inputs().keySet(), member) : member.like());
        } catch (UserException | OutOfMemoryError e) {
            String why = UserException.explaining(e).getMessage();
            return new BuildReport.Outcome(
                    member,
                    BuildReport.State.BROKEN,
                    List.of(why.contains(FileNames.name(member.file())) ? why : member.path() + ": " + why),
                    List.of(),
                    "",
                    member.like());
        }
    }

    /** An atlas that lacked a broken sheet would break the game, so the last one stays. */
    private void buildAtlas(Target target) {
        List<Member> members = outcomes.keySet().stream()
                .filter(member -> takes(target, member))
                .toList();
        String id = "atlas " + keyOf(target);
        Set<String> inPlace = cache.last("in place " + id)
                .map(last -> Set.copyOf(last.notes()))
                .orElse(Set.of());
        List<Member> changed = members.stream()
                .filter(member -> !inPlace.contains(outcomeOf(member).signature()))
                .toList();
        try {
            if (!members.isEmpty() && offerAtlas(target, id, members)) {
                mark(changed.isEmpty() ? members : changed, BuildReport.State.CHANGED);
            }
        } catch (UserException e) {
            mark(changed, BuildReport.State.WAITING);
            throw e;
        }
    }

    /** Returns whether it differs from the one in place. */
    private boolean offerAtlas(Target target, String id, List<Member> members) {
        List<String> broken = members.stream()
                .filter(member -> isBroken(outcomeOf(member)))
                .map(Member::name)
                .toList();
        if (!broken.isEmpty()) {
            throw new UserException("It was left as it is, since " + Text.quoteAll(broken) + " cannot be read.");
        }
        List<String> parts =
                members.stream().map(member -> outcomeOf(member).signature()).toList();
        String key = Digests.hex(parts.toString());
        Made made = new Made();
        BuildCache.Entry entry = reusable(id, key).orElseGet(() -> {
            List<ExportJob.Request> requests = new ArrayList<>();
            for (int i = 0; i < members.size(); i++) {
                progress.report("Gathering the atlas", i, members.size());
                Member member = members.get(i);
                requests.addAll(exportOf(
                                keptForAtlas
                                        .computeIfAbsent(member, unused -> member.open(reader, Progress.NONE))
                                        .whole(),
                                member,
                                target)
                        .requests());
            }
            String name = requireNonNull(target.atlas());
            collect(target, name, SharedAtlas.run(target.writer(), requests, name, progress), made);
            return cache.put(id, new BuildCache.Entry(key, Map.of(), digests(made), List.of(), made.notes));
        });
        boolean differs = offer("the atlas", entry.outputs(), made);
        warnings.addAll(differs && !options.check ? entry.notes() : List.of());
        if (!differs || !options.check) {
            cache.put("in place " + id, new BuildCache.Entry("", Map.of(), Map.of(), List.of(), parts));
        }
        return differs;
    }

    private BuildReport.Outcome outcomeOf(Member member) {
        return requireNonNull(outcomes.get(member));
    }

    private void mark(List<Member> members, BuildReport.State state) {
        members.forEach(member -> outcomes.computeIfPresent(
                member,
                (unused, outcome) ->
                        outcome.state() == BuildReport.State.UNCHANGED ? outcome.withState(state) : outcome));
    }

    private void buildManifest(Target target) {
        Path folder = workspace.folderOf(target);
        Map<String, String> sheets = new TreeMap<>();
        files.namesIn(folder).stream()
                .filter(name -> name.endsWith(".yaml"))
                .forEach(name -> sheets.put(name.substring(0, name.length() - ".yaml".length()), name));
        Made made = new Made(Map.of(folder.resolve(Manifest.NAME), Manifest.of(sheets)), List.of());
        if (offer("the list of sheets", digests(made), made)
                && outcomes.values().stream().noneMatch(outcome -> outcome.state() == BuildReport.State.CHANGED)) {
            mark(
                    outcomes.keySet().stream()
                            .filter(member -> takes(target, member))
                            .toList(),
                    BuildReport.State.CHANGED);
        }
    }

    private void attempt(Target target, Runnable work) {
        try {
            work.run();
        } catch (UserException | OutOfMemoryError e) {
            errors.add(target.describe() + ": " + UserException.explaining(e).getMessage());
        }
    }

    /** A check needs only the digests of the exports. A build needs their bytes again if they are not in place. */
    private Optional<BuildCache.Entry> reusable(String id, String key) {
        return cache.current(id, key).filter(entry -> options.check || files.areInPlace(entry.outputs()));
    }

    /** Returns whether any of the files differs from what is in its place. */
    private boolean offer(String owner, Map<Path, String> digests, Made made) {
        files.claim(owner, digests);
        files.add(options.check ? Map.of() : made.files, digests);
        return !files.areInPlace(digests);
    }

    private void collect(Target target, String name, ExportJob.Result result, Made made) {
        Path folder = workspace.folderOf(target);
        result.files()
                .forEach((file, content) -> Contents.add(
                        made.files,
                        folder.resolve(file),
                        content,
                        () -> TargetFiles.clash("two targets", folder.resolve(file))));
        made.notes.addAll(Message.texts(result.warnings()));
        if (!result.leftOut().isEmpty()) {
            made.notes.add("The " + target.writer().name() + " format cannot hold: "
                    + String.join("; ", result.leftOut())
                            .replace(
                                    name + Sidecar.SUFFIX,
                                    target.atlas() == null ? "NAME" + Sidecar.SUFFIX : name + Sidecar.SUFFIX)
                    + ".");
        }
    }

    private void write(boolean complete) {
        for (Output output : files.take(complete, List.copyOf(inputs))) {
            List<Path> unknown = TargetFiles.unknownIn(output);
            // Inside the workspace, such a file may well be art.
            if (output.folder().startsWith(workspace.folder())
                    && !unknown.stream().allMatch(options.mayReplace)) {
                throw new ProtectedFiles.Refusal(new ProtectedFiles(Map.of(), unknown), List.of());
            }
            GuardedWriter.Plan done = writer.write(output, options.mayReplace, progress);
            if (!unknown.isEmpty()) {
                warnings.add("Replaced " + FileNames.quoteAll(unknown)
                        + ", which no export there is known to have written.");
            }
            warnings.addAll(done.warnings());
            removed.addAll(done.removed());
        }
    }

    /** A target has every colour variant, unless it says otherwise. */
    private static SheetExport exportOf(Document document, Member member, Target target) {
        SettingValues settings = SettingValues.NONE
                .with(ExportTarget.VARIANT, Optional.of(Variant.ALL))
                .withAll(target.settings());
        return SheetExport.of(document, settings, member.name(), ExportJob.Naming.AMONG_OTHERS);
    }

    private String keyOf(Target target) {
        return targetKeys.computeIfAbsent(
                target,
                unused -> Digests.hex(
                        workspace.folderOf(target) + " " + target.writer().name() + " " + target.atlas() + " "
                                + target.sheets() + " " + target.settings()));
    }

    private static Map<Path, String> digests(Made made) {
        Map<Path, String> digests = new TreeMap<>();
        made.files.forEach((file, content) -> digests.put(file, Digests.hex(content)));
        return digests;
    }

    /** A project's inputs end with itself, and have its leader before any that the leader follows. */
    private static @Nullable Path leaderAmong(Set<Path> inputs, Member project) {
        return inputs.stream()
                .filter(file -> FileNames.name(file).endsWith(ProjectFile.EXTENSION))
                .findFirst()
                .filter(file -> !FileNames.target(file).equals(FileNames.target(project.file())))
                .orElse(null);
    }

    private static boolean takes(Target target, Member member) {
        return target.sheets().matchesAny(member.paths());
    }

    private static boolean isBroken(BuildReport.Outcome outcome) {
        return outcome.state() == BuildReport.State.BROKEN;
    }
}

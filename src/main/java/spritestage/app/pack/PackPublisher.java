package spritestage.app.pack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import spritestage.app.build.Build;
import spritestage.app.build.Member;
import spritestage.app.export.SheetExport;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.character.CharacterFiles;
import spritestage.document.ExportTarget;
import spritestage.format.modes.Manifest;
import spritestage.format.modes.ModesReader;
import spritestage.format.modes.ModesWriter;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.project.source.SourceReader;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFolder;
import spritestage.setting.SettingValues;
import spritestage.sheet.Problem;
import spritestage.variant.Variant;

/** Writes a workspace's sheets, with their edits and variants, and its characters' files as the next revision of a pack. */
public record PackPublisher(Workspace workspace, SheetWriter format, UserFolders folders, GuardedWriter writer) {
    /** Those in which a sheet has one data file, for the manifest to name. */
    public static final List<String> FORMATS = List.of("aseprite", ModesReader.NAME, "phaser", "pixi");

    private static final String CHARACTERS = "characters";

    /** A pack that would be the same keeps its revision. One broken sheet stops it all. */
    public PackChange publish(Path out, boolean force, Progress progress) {
        if (workspace.folder().startsWith(FileNames.target(out))) {
            throw UserException.in(out, "holds the workspace. Choose a folder for the pack alone.");
        }
        List<Path> inputs = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        NavigableMap<String, byte[]> contents = new TreeMap<>();
        addSheets(contents, inputs, warnings, progress);
        addCharacters(contents, inputs);
        NavigableMap<String, PackIndex.Listed> listed = new TreeMap<>();
        contents.forEach((path, content) -> listed.put(path, PackIndex.Listed.of(content)));
        PackFolder folder = new PackFolder(out, PackIndex.NAME, writer, force);
        Optional<PackIndex> old = folder.current(progress);
        PackIndex next = old.filter(index -> index.files().equals(listed))
                .orElseGet(() -> new PackIndex(
                        old.map(PackIndex::revision).orElse(0) + 1,
                        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                        listed));
        // What could not be synced is not published.
        PackIndex unused = PackIndex.parse("The pack", next.encode());
        Map<String, byte[]> changed = new LinkedHashMap<>();
        folder.lacking(next).forEach(path -> changed.put(path, requireNonNull(contents.get(path))));

        changed.put(PackIndex.NAME, next.encode());
        return folder.replace(old, next, changed, inputs, progress).after(warnings);
    }

    private void addSheets(Map<String, byte[]> contents, List<Path> inputs, List<String> warnings, Progress progress) {
        List<Member> members = Build.members(workspace, folders, progress);
        if (members.isEmpty()) {
            throw UserException.in(
                    workspace.file(), "takes in no sheets. Put some in its folder, or change its patterns.");
        }
        SettingValues settings = SettingValues.NONE.with(ExportTarget.VARIANT, Optional.of(Variant.ALL));
        SourceReader reader = new SourceReader();
        Map<String, String> manifest = new TreeMap<>();
        for (int i = 0; i < members.size(); i++) {
            progress.report("Exporting", i, members.size());
            Member member = members.get(i);
            Opened opened = member.open(reader, Progress.NONE);
            inputs.addAll(opened.inputs());
            SheetExport export = SheetExport.of(opened.whole(), settings, member.name(), ExportJob.Naming.AMONG_OTHERS);
            ExportJob.Result made = export.run(format, Progress.NONE);
            Stream.concat(
                            opened.document().problems().stream().map(Problem::message),
                            made.warnings().stream().map(Message::text))
                    .forEach(warning -> warnings.add(member.name() + ": " + warning));
            made.files().forEach((name, content) -> add(contents, PackIndex.SPRITES + "/" + name, content));
            export.requests().stream()
                    .map(request -> FileNames.safe(request.stem()))
                    .forEach(id -> manifest.put(
                            id, PackIndex.SPRITES + "/" + id + (format instanceof ModesWriter ? ".yaml" : ".json")));
        }
        add(contents, Manifest.NAME, Manifest.of(manifest));
    }

    /** A skin goes with the skeleton, motions and camera that it needs, built-in ones too. */
    private void addCharacters(Map<String, byte[]> contents, List<Path> inputs) {
        WorkspaceFolder.list(workspace).forEach((path, entry) -> {
            if (CharacterFiles.isOneOf(entry.file())
                    && !workspace.exclude().matches(path)
                    && (workspace.sheets().matches(path) || !path.endsWith(CharacterFiles.SKIN))) {
                String folder = CHARACTERS + "/" + path.substring(0, path.lastIndexOf('/') + 1);
                inputs.add(entry.file());
                if (path.endsWith(CharacterFiles.SKIN)) {
                    CharacterFiles.read(entry.file())
                            .filesFor(entry.file())
                            .forEach((file, content) -> contents.put(folder + FileNames.name(file), content));
                } else {
                    contents.putIfAbsent(CHARACTERS + "/" + path, BoundedFiles.bytes(entry.file(), 1));
                }
            }
        });
    }

    private static void add(Map<String, byte[]> contents, String path, byte[] content) {
        if (contents.put(path, content) != null) {
            throw new UserException("Two sheets would both write " + Text.quote(path) + ". Rename one of them.");
        }
    }
}

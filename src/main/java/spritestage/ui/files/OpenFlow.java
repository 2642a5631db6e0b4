package spritestage.ui.files;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.application.Platform;
import spritestage.app.build.Workspaces;
import spritestage.app.library.Asset;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Sample;
import spritestage.app.output.GuardedWriter;
import spritestage.document.edit.AvatarEdit;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.project.ProjectFile;
import spritestage.project.recovery.Recovery;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.ui.dialog.Modals;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;
import spritestage.ui.sources.ImportFlow;
import spritestage.ui.sources.SourceFlow;

/** Opens projects, sheets and samples, and hands each document to the window. */
public record OpenFlow(Services services, Host host) {
    /** Where opened documents go. */
    public interface Host {
        /** Returns the document's model. Its unsaved work is kept in {@code recovery}. */
        EditorModel add(Opened opened, Recovery recovery);

        /** Opens the workspace of this folder, or brings it to the front. */
        void showWorkspace(Path folder);

        /** Brings a project to the front if it is open already. */
        boolean reveal(Path project);
    }

    /** A flow that runs the action after each document that it opens. */
    public OpenFlow followedBy(Runnable action) {
        return new OpenFlow(services, new Host() {
            @Override
            public EditorModel add(Opened opened, Recovery recovery) {
                Platform.runLater(action);
                return host.add(opened, recovery);
            }

            @Override
            public void showWorkspace(Path folder) {
                host.showWorkspace(folder);
            }

            @Override
            public boolean reveal(Path project) {
                return host.reveal(project);
            }
        });
    }

    /** A workspace and each project open by themselves, and all the other files as one document. */
    public void open(List<Path> files, ImportOptions options) {
        services.background()
                .run(
                        "Opening",
                        progress -> files.size() == 1
                                ? WorkspaceFile.at(files.get(0)).map(FileNames::real)
                                : Optional.<Path>empty(),
                        workspace ->
                                workspace.ifPresentOrElse(this::openWorkspace, () -> openDocuments(files, options)),
                        services.failure("That cannot be opened"));
    }

    /** Offers to make the folder a workspace if it is none. */
    public void openAsWorkspace(Path folder) {
        Runnable make = () -> services.background()
                .write(
                        "Looking for sheets",
                        progress -> {
                            Workspace workspace = Workspaces.plan(Workspace.of(folder), progress);
                            new GuardedWriter(List.of()).write(Workspaces.fileOf(workspace), file -> false, progress);
                            return workspace.file();
                        },
                        this::openWorkspace,
                        services.failure("The workspace cannot be made"));
        services.background()
                .run(
                        "Opening",
                        progress -> WorkspaceFile.at(folder).map(FileNames::real),
                        found -> found.ifPresentOrElse(
                                this::openWorkspace,
                                () -> services.modals()
                                        .ask(
                                                "Make " + FileNames.name(folder) + " a workspace?",
                                                "A workspace shows every sheet under a folder, and exports them together. It adds one small file there, "
                                                        + WorkspaceFile.NAME + ", and changes none of your art.",
                                                Modals.Option.CANCEL,
                                                Modals.Option.main("Make a Workspace", make))),
                        services.failure("That cannot be opened"));
    }

    private void openWorkspace(Path file) {
        services.preferences().addRecent(file);
        host.showWorkspace(FileNames.folder(file));
    }

    private void openDocuments(List<Path> files, ImportOptions options) {
        services.background()
                .run(
                        "Opening",
                        progress -> files.stream()
                                .map(file ->
                                        ProjectFile.recognises(file) ? FileNames.target(file) : FileNames.real(file))
                                .collect(Collectors.partitioningBy(ProjectFile::recognises)),
                        kinds -> {
                            kinds.getOrDefault(true, List.of()).stream()
                                    .filter(project -> !host.reveal(project))
                                    .forEach(project -> openProject(project, options));
                            List<Path> sheets = kinds.getOrDefault(false, List.of());
                            if (sheets.size() == 1 && options.equals(ImportOptions.DEFAULT)) {
                                openSheetOrItsProject(sheets.get(0));
                            } else if (!sheets.isEmpty()) {
                                openSheets(sheets, options);
                            }
                        },
                        services.failure("That cannot be opened"));
    }

    public void open(Sample sample) {
        openShipped(progress -> sample.open(services.folders(), progress), sample.showClip());
    }

    public void open(Asset asset) {
        if (asset.project() != null) {
            open(List.of(asset.project()), ImportOptions.DEFAULT);
        } else {
            openShipped(progress -> asset.open(services.folders(), progress), asset.clip());
        }
    }

    private void openShipped(Function<Progress, Opened> opener, String showClip) {
        services.background()
                .run(
                        "Opening",
                        opener,
                        opened -> {
                            EditorModel model = add(opened);
                            opened.document()
                                    .sheet()
                                    .clipNamed(showClip)
                                    .ifPresent(clip -> model.select(selection -> selection.withClip(clip.id())));
                        },
                        services.failure("The sample cannot be opened"));
    }

    private void openProject(Path file, ImportOptions options) {
        services.background()
                .run(
                        "Opening " + FileNames.name(file),
                        progress -> Opener.open(List.of(file), options, services.programs(), progress),
                        opened -> {
                            services.preferences().addRecent(file);
                            add(opened);
                        },
                        services.failure(FileNames.name(file) + " cannot be opened"));
    }

    private void openSheetOrItsProject(Path sheet) {
        Runnable openSheet = () -> openOrStandIn(
                sheet,
                model -> services.preferences().addRecent(sheet),
                () -> openSheets(List.of(sheet), ImportOptions.DEFAULT));
        services.background()
                .run(
                        "Opening",
                        progress -> Opener.projectBeside(sheet),
                        beside -> beside.ifPresentOrElse(
                                project -> services.modals()
                                        .ask(
                                                "Open " + FileNames.name(project) + " instead?",
                                                "That project lies beside " + FileNames.name(sheet)
                                                        + ". Edits are kept in a project, never in the art.",
                                                Modals.Option.CANCEL,
                                                Modals.Option.other("Open Only the Art", openSheet),
                                                Modals.Option.main(
                                                        "Open the Project",
                                                        () -> open(List.of(project), ImportOptions.DEFAULT))),
                                openSheet),
                        services.failure("That cannot be opened"));
    }

    /** A character from the workshop has no home until it is saved. */
    public void openNewCharacter(Path skin) {
        Consumer<EditorModel> opened = model -> {
            model.apply(new AvatarEdit.SetAvatarEmotes(true));
            model.open().markUnsaved();
        };
        openOrStandIn(
                skin,
                opened,
                () -> new ImportFlow(services)
                        .readAll(
                                List.of(skin),
                                ImportOptions.DEFAULT,
                                imports -> services.background()
                                        .run(
                                                "Opening",
                                                progress -> Opener.of(List.of(skin), imports, Instant.now()),
                                                read -> opened.accept(add(read)),
                                                services.failure("That cannot be opened"))));
    }

    /** A skin that has yet to be baked opens at once, with chevrons, and its art follows. Anything else is left to {@code otherwise}. */
    private void openOrStandIn(Path file, Consumer<EditorModel> opened, Runnable otherwise) {
        Instant start = Instant.now();
        services.background()
                .run(
                        "Opening",
                        progress -> Importer.standIn(file)
                                .map(imported -> Opener.of(List.of(file), List.of(imported), start)),
                        standIn -> standIn.map(this::add)
                                .ifPresentOrElse(
                                        model -> {
                                            opened.accept(model);
                                            SourceFlow.replaceStandIn(services, model);
                                        },
                                        otherwise),
                        e -> otherwise.run());
    }

    private void openSheets(List<Path> files, ImportOptions options) {
        Instant start = Instant.now();
        new ImportFlow(services)
                .readAll(
                        files,
                        options,
                        imports -> services.background()
                                .run(
                                        "Opening",
                                        progress -> Opener.of(files, imports, start),
                                        opened -> {
                                            if (files.size() == 1) {
                                                services.preferences().addRecent(files.get(0));
                                            }
                                            add(opened);
                                            Optional.ofNullable(options.like())
                                                    .ifPresent(project -> services.status()
                                                            .accept("It follows " + FileNames.name(project)
                                                                    + ". What you edit and save here overrides that."));
                                            int layers = imports.get(0).layers().size();
                                            if (layers > 1) {
                                                services.status()
                                                        .accept(
                                                                "It has " + Text.count(layers, "layer")
                                                                        + ". Switch them on and off from the file's name above the sheet.");
                                            }
                                        },
                                        services.failure("That cannot be opened")));
    }

    public EditorModel add(Opened opened) {
        return host.add(opened, Recovery.in(services.folders().recovery()));
    }
}

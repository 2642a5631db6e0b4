package spritestage.ui.sources;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import spritestage.app.open.AvatarArt;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.SourceRequest;
import spritestage.app.open.UnsavedArt;
import spritestage.app.selection.Selected;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.edit.ArtEdit;
import spritestage.document.edit.Edit;
import spritestage.format.frames.FolderReader;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pixels;
import spritestage.project.source.Sources;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;

/** Changes a document's sources: adds, pastes, reloads, repairs, locates and removes them. */
public final class SourceFlow {

    private final Services services;
    private final EditorModel model;
    private final ImportFlow imports;

    public SourceFlow(Editing editing) {
        services = editing.services();
        model = editing.model();
        imports = new ImportFlow(services, model.open()::expectArt);
        model.open().onChange(this::report);
        editing.actions().on(Command.ADD_SOURCE, () -> add(services.picker().files("Add Art")));
        editing.actions().on(Command.RELOAD, this::reloadAll);
    }

    /** Bakes a document's one source, and puts the art in the place of its chevrons, as if it had always been there. */
    public static void replaceStandIn(Services services, EditorModel model) {
        bake(services, model, model.document().sources().get(0));
    }

    private static void bake(Services services, EditorModel model, Source source) {
        services.background()
                .run(
                        "Baking",
                        progress -> Sources.prepareMerge(
                                source, Sources.read(source.path(), source.options(), progress), progress),
                        baked -> model.drag().whenOver(() -> model.open().replaceArt(source, baked)),
                        services.failure("The character cannot be baked"),
                        model.open().expectArt());
    }

    /** Bakes a character again, whose folder may have gained a file that it did not have to watch before. */
    public void rebake(Source source) {
        bake(services, model, source);
    }

    public void add(List<Path> files) {
        if (!files.isEmpty()) {
            imports.readAll(
                    files,
                    ImportOptions.DEFAULT,
                    read -> model.drag().whenOver(() -> model.apply(new ArtEdit.AddArt(read))));
        }
    }

    /** Keeps an image as a file of its own, which a save puts beside the project, and adds it to the clip as a new frame. */
    public void paste(Supplier<Pixels> image) {

        services.background()
                .run(
                        "Pasting",
                        progress -> UnsavedArt.pasted(services.folders(), image.get(), progress),
                        imported -> model.drag().whenOver(() -> model.apply(pasting(imported))),
                        services.failure("The image cannot be pasted"),
                        model.open().expectArt());
    }

    public void repair(int index) {
        Source source = model.document().sources().get(index);
        reread(source, new SourceRequest(source.path(), source.options().withRepair(true)));
    }

    /** Runs a source's program, and first asks about it if the person has not agreed to it. */
    public void run(int index) {
        Source source = model.document().sources().get(index);
        reread(source, SourceRequest.of(source));
    }

    void withdrawConsent(int index) {
        new ConsentFlow(services).withdraw(model.document().sources().get(index));
    }

    /** Asks for a project, and gives the source its cut and its edits. */
    void follow(int index) {
        Source source = model.document().sources().get(index);
        services.picker().file("Choose the Project to Follow").ifPresent(project -> {
            if (project.equals(model.opened().file())) {
                services.modals()
                        .tell(
                                "A project cannot follow itself",
                                "Choose the project of another sheet that has the same layout.");
            } else {
                reread(
                        source,
                        new SourceRequest(
                                source.path(),
                                source.options().withGrid(GridOptions.DEFAULT).withLike(project)));
            }
        });
    }

    /** The source keeps the grid that it has now, and the person's own edits. */
    void stopFollowing(int index) {
        Source source = model.document().sources().get(index);
        ImportOptions own = source.options().withLike(null);
        Grid grid = source.reading().grid();
        reread(
                source,
                new SourceRequest(
                        source.path(),
                        grid != null && own.grid().equals(GridOptions.DEFAULT)
                                ? own.withGrid(own.grid().withCut(grid))
                                : own));
    }

    /** Cuts a grid in the way that its reading offers. */
    public void recut(int index) {
        Source source = status(index);
        Optional.ofNullable(source.reading().offer())
                .ifPresent(offer -> reread(source, new SourceRequest(source.path(), offer)));
    }

    /** Asks for whichever is missing: the image that the source names, or the source itself. */
    public void locate(int index) {
        Source source = model.document().sources().get(index);
        String image = status(index).reading().missingImage();
        String title = "Locate " + FileNames.name(source.path());
        if (image != null) {
            imports.locateImage(SourceRequest.of(source), image, merger(source));
        } else {
            boolean folder = source.reading().format().equals(FolderReader.NAME)
                    || FileNames.extension(source.path()).isEmpty();
            (folder ? services.picker().folder(title) : services.picker().file(title))
                    .ifPresent(found -> reread(source, new SourceRequest(found, source.options())));
        }
    }

    public void editSettings(int index) {
        Source source = model.document().sources().get(index);
        if (source.reading().format().equals(SkinReader.NAME)) {
            services.commands().run(Command.EDIT_CHARACTER);
        } else if (source.options().recipe() != null
                || (source.options().like() != null && source.reading().grid() != null)) {
            imports.askForGrid(SourceRequest.of(source), merger(source));
        } else if (source.options().grid().equals(GridOptions.DEFAULT)) {
            new ImportSettingsDialog(
                            services, source, options -> reread(source, new SourceRequest(source.path(), options)))
                    .show();
        } else {
            List<Source> grids = model.document().sources().stream()
                    .filter(other -> !other.options().grid().equals(GridOptions.DEFAULT)
                            && Objects.equals(
                                    other.path().getParent(), source.path().getParent()))
                    .toList();
            imports.askForGrid(
                    SourceRequest.of(source),
                    grids.size() - 1,
                    chosen -> rereadAll(
                            grids,
                            own -> own.following(source.options(), chosen),
                            "That cut does not suit all the files"),
                    merger(source));
        }
    }

    public void readMaps(MapUse use) {
        rereadAll(
                model.document().sources().stream().filter(Source::mayHaveMaps).toList(),
                own -> own.withMaps(use),
                "The art cannot be reloaded");
    }

    /** One step to undo, or no change at all if one of them cannot be read so. */
    private void rereadAll(List<Source> sources, UnaryOperator<ImportOptions> change, String failure) {
        services.background()
                .run(
                        "Reading",
                        progress -> {
                            Map<SourceRequest, Imported> cut = new HashMap<>();
                            sources.forEach(source -> cut.put(
                                    SourceRequest.of(source),
                                    Sources.prepareMerge(
                                            source,
                                            Sources.read(
                                                    source.path(),
                                                    change.apply(source.options()),
                                                    services.programs(),
                                                    progress),
                                            progress)));
                            return cut;
                        },
                        cut -> model.drag().whenOver(() -> model.open().replaceArt(cut)),
                        services.failure(failure),
                        model.open().expectArt());
    }

    void remove(int index) {
        model.apply(new ArtEdit.RemoveArt(index));
    }

    private Source status(int index) {
        return model.open().withStatus().document().sources().get(index);
    }

    public void reloadAll() {
        Document document = model.document();
        services.background()
                .run(
                        "Reloading",
                        progress -> OpenDocument.readArt(document, services.programs(), progress),
                        attempts -> model.drag().whenOver(() -> model.open().takeArt(attempts)),
                        services.failure("The art cannot be reloaded"),
                        model.open().expectArt());
    }

    private void report(OpenDocument.Change change) {
        if (change instanceof OpenDocument.ArtChanged art && art.leftProblems()) {
            services.status().accept("The new art is in place. Check what is listed under Problems.");
        } else if (change instanceof OpenDocument.ArtChanged art
                && !art.sources().isEmpty()) {
            services.status().accept("Reloaded " + FileNames.quoteAll(art.sources()) + ", with your edits in place.");
        }
    }

    /** The source that is a character, if one is. */
    public Optional<Source> skin() {
        return AvatarArt.skinOf(model.document());
    }

    private Edit pasting(Imported imported) {
        Selected selected = model.selected();
        return new ArtEdit.AddImage(
                imported,
                model.selection().clip(),
                selected.afterSelection(),
                selected.leadPose().map(pose -> pose.frame().id()).orElse(null));
    }

    private void reread(Source source, SourceRequest request) {
        imports.read(request, merger(source));
    }

    private Consumer<Imported> merger(Source source) {

        return read -> services.background()
                .run(
                        "Comparing frames",
                        progress -> Sources.prepareMerge(source, read, progress),
                        imported -> model.drag().whenOver(() -> model.open().replaceArt(source, imported)),
                        services.failure("The art cannot be reloaded"),
                        model.open().expectArt());
    }
}

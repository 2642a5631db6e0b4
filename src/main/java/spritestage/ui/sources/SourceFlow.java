package spritestage.ui.sources;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.SourceRequest;
import spritestage.document.Document;
import spritestage.document.Edit;
import spritestage.document.Source;
import spritestage.document.merge.Additions;
import spritestage.document.merge.Merge;
import spritestage.format.Importer;
import spritestage.format.frames.FolderReader;
import spritestage.format.options.ColourKey;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.project.source.Sources;
import spritestage.sheet.ClipId;
import spritestage.sheet.Pose;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;
import spritestage.ui.workshop.Workshop;

/** Changes a document's sources: adds, pastes, reloads, repairs, locates and removes them. */
public final class SourceFlow {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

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
        editing.actions()
                .on(
                        Command.EDIT_CHARACTER,
                        () -> skin().ifPresent(source -> Workshop.edit(
                                services, source.path(), (skin, taken) -> useCharacter(source, skin, taken))))
                .when(() -> skin().isPresent());
    }

    /** Bakes a document's one source, and puts the art in the place of its chevrons, as if it had always been there. */
    public static void replaceStandIn(Services services, EditorModel model) {
        Source source = model.document().sources().get(0);
        services.background()
                .run(
                        "Baking",
                        progress -> Sources.prepareMerge(
                                source, Sources.read(source.path(), source.options(), progress), progress),
                        baked -> model.whenIdle(() -> model.open().replaceArt(source, baked, "Bake")),
                        services.failure("The character cannot be baked"),
                        model.open().expectArt());
    }

    /** Puts a character from the workshop in the place of a source, and then runs {@code taken}. */
    public void useCharacter(Source source, Path skin, Runnable taken) {
        imports.read(new SourceRequest(skin, source.options()), merger(source, "Edit Character", taken));
    }

    public void add(List<Path> files) {
        if (!files.isEmpty()) {
            imports.readAll(
                    files,
                    ImportOptions.DEFAULT,
                    read -> model.whenIdle(
                            () -> model.apply(new Edit("Add Art", document -> Additions.addAll(document, read)))));
        }
    }

    /** Keeps an image as a file of its own, which a save puts beside the project, and adds it to the clip as a new frame. */
    public void paste(Supplier<Pixels> image) {
        Path file = services.folders().unsavedArt().resolve("pasted-" + STAMP.format(Instant.now()) + ".png");
        ImportOptions whole = ImportOptions.DEFAULT
                .withKey(ColourKey.NONE)
                .withGrid(GridOptions.DEFAULT.withCut(new GridOptions.CellCount(1, 1), 0, 0));
        services.background()
                .run(
                        "Pasting",
                        progress -> {
                            AtomicFiles.write(file, Png.encode(image.get()));
                            return Importer.read(file, whole, progress);
                        },
                        imported -> model.whenIdle(() -> model.apply(pasting(imported))),
                        services.failure("The image cannot be pasted"),
                        model.open().expectArt());
    }

    public void repair(int index) {
        Source source = model.document().sources().get(index);
        reread(source, new SourceRequest(source.path(), source.options().withRepair(true)), "Repair");
    }

    /** Cuts a grid in the way that its reading offers. */
    public void recut(int index) {
        Source source = status(index);
        Optional.ofNullable(source.reading().offer())
                .ifPresent(offer -> reread(source, new SourceRequest(source.path(), offer), "Change Grid"));
    }

    /** Asks for whichever is missing: the image that the source names, or the source itself. */
    public void locate(int index) {
        Source source = model.document().sources().get(index);
        String image = status(index).reading().missingImage();
        String title = "Locate " + FileNames.name(source.path());
        if (image != null) {
            imports.locateImage(SourceRequest.of(source), image, merger(source, "Locate Art"));
        } else {
            boolean folder = source.reading().format().equals(FolderReader.NAME)
                    || FileNames.extension(source.path()).isEmpty();
            (folder ? services.picker().folder(title) : services.picker().file(title))
                    .ifPresent(found -> reread(source, new SourceRequest(found, source.options()), "Locate Art"));
        }
    }

    public void editSettings(int index) {
        Source source = model.document().sources().get(index);
        if (source.options().grid().equals(GridOptions.DEFAULT)) {
            new ImportSettingsDialog(
                            services,
                            source,
                            options ->
                                    reread(source, new SourceRequest(source.path(), options), "Change Import Settings"))
                    .show();
        } else {
            imports.askForGrid(SourceRequest.of(source), merger(source, "Change Grid"));
        }
    }

    void remove(int index) {
        model.apply(new Edit("Remove Art", document -> Merge.remove(document, index)));
    }

    private Source status(int index) {
        return model.open().withStatus().document().sources().get(index);
    }

    private void reloadAll() {
        Document document = model.document();
        services.background()
                .run(
                        "Reloading",
                        progress -> OpenDocument.readArt(document, progress),
                        attempts -> model.whenIdle(() -> model.open().takeArt(attempts)),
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

    private Optional<Source> skin() {
        return model.document().sources().stream()
                .filter(source -> source.reading().format().equals(SkinReader.NAME))
                .findFirst();
    }

    private Edit pasting(Imported imported) {
        Optional<Pose> beside = model.leadPose();
        ClipId clip = model.selection().clip();
        int position = model.afterSelection();
        return new Edit(
                "Paste Image",
                document -> Additions.addAsStep(document, imported, clip, position, beside.orElse(null)));
    }

    private void reread(Source source, SourceRequest request, String name) {
        imports.read(request, merger(source, name));
    }

    private Consumer<Imported> merger(Source source, String name) {
        return merger(source, name, () -> {});
    }

    private Consumer<Imported> merger(Source source, String name, Runnable then) {
        return read -> services.background()
                .run(
                        "Comparing frames",
                        progress -> Sources.prepareMerge(source, read, progress),
                        imported -> model.whenIdle(() -> {
                            model.open().replaceArt(source, imported, name);
                            then.run();
                        }),
                        services.failure("The art cannot be reloaded"),
                        model.open().expectArt());
    }
}

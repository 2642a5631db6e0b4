package spritestage.ui.sources;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import spritestage.app.open.PlannedSource;
import spritestage.app.open.SourcePlanner;
import spritestage.app.open.SourceRequest;
import spritestage.format.options.ColourKey;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pictures;
import spritestage.program.NotRunException;
import spritestage.project.source.Sources;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Services;

/**
 * Reads sources for the editor, and talks a person through one that needs a choice, a repair or a missing image.
 *
 * @param expectArt is told as each reading starts, and returns what to run when it has ended
 */
public record ImportFlow(Services services, Supplier<Runnable> expectArt) {
    /** For art that no document is waiting for. */
    public ImportFlow(Services services) {
        this(services, () -> () -> {});
    }

    /** Reads files that were chosen together. One bare image is cut in a dialog; several have their grids detected. */
    public void readAll(List<Path> files, ImportOptions options, Consumer<List<Imported>> done) {
        services.background()
                .run(
                        "Opening",
                        progress -> {
                            List<PlannedSource> sources = SourcePlanner.plan(files, options, progress);
                            Path first = sources.get(0).request().path();
                            return new Plan(
                                    sources,
                                    sources.size() == 1
                                            && sources.get(0)
                                                    .request()
                                                    .options()
                                                    .grid()
                                                    .equals(GridOptions.DEFAULT)
                                            && options.like() == null
                                            && Pictures.isPicture(first)
                                            && !Pictures.isAnimated(first));
                        },
                        plan -> {
                            if (plan.asksForGrid) {
                                askForGrid(plan.sources.get(0).request(), imported -> done.accept(List.of(imported)));
                            } else {
                                readRest(plan.sources.iterator(), new ArrayList<>(), new HashSet<>(), done);
                            }
                        },
                        services.failure("That cannot be opened"));
    }

    private record Plan(List<PlannedSource> sources, boolean asksForGrid) {}

    void askForGrid(SourceRequest request, Consumer<Imported> done) {
        askForGrid(request, 0, options -> {}, done);
    }

    /** With other grids in the document, the person may choose to cut them all alike, and {@code forAll} gets the options. */
    void askForGrid(SourceRequest request, int others, Consumer<ImportOptions> forAll, Consumer<Imported> done) {
        services.background()
                .run(
                        "Reading the image",
                        progress -> GridDialog.Subject.read(request, progress),
                        subject -> askHowToRead(
                                subject,
                                subject.isOnePicture(),
                                request.options(),
                                dialog -> dialog.offeringAll(others, forAll),
                                chosen -> read(new SourceRequest(request.path(), chosen), done)),
                        failure(request, done));
    }

    /** Each of the two dialogs has a button that leads to the other. */
    private void askHowToRead(
            GridDialog.Subject subject,
            boolean asPicture,
            ImportOptions given,
            UnaryOperator<GridDialog> prepare,
            Consumer<ImportOptions> chosen) {
        Runnable other = () -> askHowToRead(subject, !asPicture, given, prepare, chosen);
        if (asPicture) {
            new PictureDialog(
                            services,
                            subject.file(),
                            subject.image(),
                            requireNonNullElse(
                                    given.recipe(),
                                    Recipe.AUTO.withBackdrop(given.key().asBackdrop())),
                            recipe -> chosen.accept(given.withGrid(GridOptions.DEFAULT)
                                    .withKey(ColourKey.AUTO)
                                    .withRecipe(recipe)),
                            other)
                    .show();
        } else {
            prepare.apply(new GridDialog(services, subject, given.withRecipe(null), chosen))
                    .offeringPicture(other)
                    .show();
        }
    }

    void read(SourceRequest request, Consumer<Imported> done) {
        read(request, done, failure(request, done));
    }

    private void read(SourceRequest request, Consumer<Imported> done, Consumer<UserException> failed) {
        services.background()
                .run(
                        "Opening " + FileNames.name(request.path()),
                        progress -> Sources.read(request.path(), request.options(), services.programs(), progress),
                        done,
                        failed,
                        expectArt.get());
    }

    void locateImage(SourceRequest request, String image, Consumer<Imported> done) {
        services.picker()
                .file("Locate " + image)
                .ifPresent(found ->
                        read(new SourceRequest(request.path(), request.options().withLocated(image, found)), done));
    }

    private void readRest(
            Iterator<PlannedSource> requests, List<Imported> read, Set<Path> used, Consumer<List<Imported>> done) {
        while (requests.hasNext()) {
            PlannedSource next = requests.next();
            // A pack that another one links to has been read with it.
            if (!used.contains(next.request().path())) {
                Runnable rest = () -> readRest(requests, read, used, done);
                Consumer<Imported> take = imported -> {
                    read.add(imported.withProblems(next.warnings()));
                    used.addAll(imported.files());
                    rest.run();
                };
                read(next.request(), take, e -> {
                    if (e instanceof BrokenSheetException
                            || e instanceof NotRunException
                            || (read.isEmpty() && !requests.hasNext())) {
                        failure(next.request(), take).accept(e);
                    } else {
                        services.modals()
                                .ask(
                                        FileNames.name(next.request().path()) + " cannot be opened",
                                        e.getMessage(),
                                        Modals.Option.CANCEL,
                                        Modals.Option.main("Open the Others", rest));
                    }
                });
                return;
            }
        }
        done.accept(read);
    }

    private Consumer<UserException> failure(SourceRequest request, Consumer<Imported> done) {
        String title = FileNames.name(request.path()) + " cannot be opened";

        return e -> {
            String message = e.getMessage().replace(FileNames.folder(request.path()) + File.separator, "");
            if (e instanceof NotRunException notRun) {
                new ConsentFlow(services).resolve(notRun, () -> read(request, done));
            } else if (!(e instanceof BrokenSheetException broken)) {
                services.modals().tell(title, message);
            } else if (broken.missingImage().isPresent()) {
                services.modals()
                        .ask(
                                title,
                                message,
                                Modals.Option.CANCEL,
                                Modals.Option.main(
                                        "Locate…",
                                        () -> locateImage(
                                                request, broken.missingImage().orElseThrow(), done)));
            } else {
                services.modals()
                        .ask(
                                title,
                                message + "\n\nA repair changes only what SpriteStage reads, never your files.",
                                Modals.Option.CANCEL,
                                Modals.Option.main(
                                        "Repair and Open",
                                        () -> read(
                                                new SourceRequest(
                                                        request.path(),
                                                        request.options().withRepair(true)),
                                                done)));
            }
        };
    }
}

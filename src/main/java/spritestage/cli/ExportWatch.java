package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spritestage.app.export.RepeatedExport;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.document.ExportTarget;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Problem;

/** Keeps a document open with no window, and exports it again whenever its art or its project changes. */
final class ExportWatch {
    private final Terminal terminal;
    private final List<Path> files;
    private final ProgramAccess programs;
    private final Supplier<Opened> opener;
    private final Consumer<Opened> exporter;
    private final BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();

    /** Set while the files that were opened have changed, and cannot be opened again. */
    private boolean outdated;

    ExportWatch(
            Terminal terminal,
            ProgramAccess programs,
            List<Path> files,
            Supplier<Opened> opener,
            Consumer<Opened> exporter) {
        this.files = files;
        this.programs = programs;
        this.terminal = terminal;
        this.opener = opener;
        this.exporter = exporter;
    }

    /** Runs until the program is stopped. A failure leaves the last good export where it is. */
    void run(Opened first) {
        if (first.document().problems().stream().anyMatch(Problem::isError)) {
            export(first); // It says what is broken, and the art is then waited for.
        } else {
            exporter.accept(first);
            sayWatching();
        }
        follow(first);
        try {
            while (true) {
                work.take().run();
                terminal.requireResultsWritten();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow(Opened opened) {
        OpenDocument document = new OpenDocument(opened, work::add, OpenDocument.Watching.ART_AND_PROJECT, programs);
        Runnable reopen = () -> attempt(() -> {
            outdated = true;
            Opened again = opener.get();
            outdated = false;
            document.close();
            follow(again);
            export(again);
        });
        document.onChange(change -> {
            if (change instanceof OpenDocument.ProjectChanged) {
                reopen.run();
            }
        });
        RepeatedExport unused =
                new RepeatedExport(document, () -> ExportTarget.Repeat.ON_ART_CHANGE, (now, request, ended) -> {
                    // With no project there are no edits to keep, so art with other cells is cut as a new export would
                    // cut it.
                    if (outdated
                            || (now.saved() == null
                                    && now.document().sources().stream()
                                            .anyMatch(source -> source.reading().offer() != null))) {
                        reopen.run();
                    } else {
                        export(now);
                    }
                    ended.run();
                });
    }

    private void export(Opened opened) {
        attempt(() -> exporter.accept(opened));
        sayWatching();
    }

    private void sayWatching() {
        terminal.say("Watching " + (files.size() == 1 ? files.get(0) : Text.count(files.size(), "file"))
                + " for changes. Ctrl+C stops.");
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | OutOfMemoryError e) {
            terminal.error(UserException.explaining(e));
        }
    }
}

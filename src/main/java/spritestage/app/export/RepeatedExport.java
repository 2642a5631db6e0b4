package spritestage.app.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.document.ExportTarget;
import spritestage.document.Source;

/** Decides when a document is exported again, and has one export run at a time, always of current art. */
public final class RepeatedExport {
    private final OpenDocument document;
    private final Runner runner;
    private List<Source> art;
    private boolean running;
    private @Nullable Request next;

    /** Why an export runs. */
    public enum Request {
        ASKED_FOR,
        BY_ITSELF
    }

    /** Makes and writes an export, and runs {@code ended} on the document's thread however that goes. */
    @FunctionalInterface
    public interface Runner {
        void run(Opened opened, Request request, Runnable ended);
    }

    public RepeatedExport(OpenDocument document, Supplier<ExportTarget.Repeat> when, Runner runner) {
        this.document = document;
        this.runner = runner;
        this.art = document.withStatus().document().sources();
        document.onChange(change -> {
            boolean due = switch (when.get()) {
                case NEVER -> false;
                case ON_SAVE -> change instanceof OpenDocument.Saved;
                case ON_ART_CHANGE -> change instanceof OpenDocument.Saved || hasOtherArt();
            };
            art = document.withStatus().document().sources();
            if (due) {
                request(Request.BY_ITSELF);
            }
        });
    }

    /** One more follows if it is asked for while one runs. */
    public void request(Request request) {
        if (running) {
            next = next == Request.ASKED_FOR ? next : request;
            return;
        }
        running = true;
        document.whenArtIsCurrent(() -> {
            Request strongest = takeNext().filter(Request.ASKED_FOR::equals).orElse(request);
            runner.run(document.withStatus(), strongest, () -> {
                running = false;
                takeNext().ifPresent(this::request);
            });
        });
    }

    private Optional<Request> takeNext() {
        Optional<Request> taken = Optional.ofNullable(next);
        next = null;
        return taken;
    }

    private boolean hasOtherArt() {
        return !art.equals(document.withStatus().document().sources());
    }
}

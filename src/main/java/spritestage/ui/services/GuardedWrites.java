package spritestage.ui.services;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.output.ProtectedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.ui.dialog.Modals;

/** Writes into a person's folders from the window, and asks before it replaces a protected file. */
public record GuardedWrites(Services services) {
    public GuardedWriter writer() {
        return GuardedWriter.of(services.preferences().settings().get());
    }

    /** For a write that nobody asked for just now, and that therefore asks nothing. */
    public void writeUnasked(Output output, Consumer<GuardedWriter.Plan> done, Consumer<UserException> failed) {
        write(output, Set.of(), done, failed);
    }

    public void write(Output output, Consumer<GuardedWriter.Plan> done, Consumer<UserException> failed) {
        write(output, Set.of(), done, asking(Set.of(), agreed -> write(output, agreed, done, failed), failed));
    }

    /** What to do when a write fails: if it met protected files, ask, and try again with all that the person has agreed to replace. */
    public Consumer<UserException> asking(Set<Path> agreed, Consumer<Set<Path>> retry, Consumer<UserException> failed) {
        return e -> {
            if (e instanceof ProtectedFiles.Refusal refused) {
                services.modals()
                        .ask(
                                refused.files().art().isEmpty()
                                        ? "Replace your own file?"
                                        : "Replace the art of another project?",
                                refused.files().describe()
                                        + (refused.others().isEmpty()
                                                ? " Another name or folder would keep it."
                                                : " This also replaces " + FileNames.quoteAll(refused.others())
                                                        + ". Another name or folder would keep them all."),
                                Modals.Option.CANCEL,
                                Modals.Option.risky(
                                        "Replace",
                                        () -> retry.accept(
                                                Stream.concat(agreed.stream(), refused.files().all().stream())
                                                        .collect(Collectors.toSet()))));
            } else {
                failed.accept(e);
            }
        };
    }

    private void write(
            Output output, Set<Path> agreed, Consumer<GuardedWriter.Plan> done, Consumer<UserException> failed) {
        GuardedWriter writer = writer();
        services.background()
                .write("Writing", progress -> writer.write(output, agreed::contains, progress), done, failed);
    }
}

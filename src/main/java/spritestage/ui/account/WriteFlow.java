package spritestage.ui.account;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import spritestage.app.account.Account;
import spritestage.atproto.AtprotoException;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.publish.Backup;
import spritestage.publish.Change;
import spritestage.publish.Published;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Services;

/** Writes a change to the account that a form shows, and meets each kind of failure with its own next step. */
public record WriteFlow(Services services, DialogFooter footer, AccountForm form) {
    /** {@code done} gets the backup, when an avatar was replaced. */
    public void write(Account account, Change change, Consumer<Optional<Backup>> done) {
        List<String> missing = change.before().missingBlobs();
        form.signIn().proof().ifPresent(proof -> {
            Runnable send = () -> footer.run(
                    progress -> account.write(change, proof, !missing.isEmpty(), progress),
                    done,
                    e -> recover(e, change.before()));
            if (missing.isEmpty()) {
                send.run();
            } else {
                services.modals()
                        .ask(
                                "Go on with a part backup?",
                                "The server does not have " + Text.count(missing.size(), "file")
                                        + " of the current avatar, so it cannot be backed up whole.",
                                Modals.Option.CANCEL,
                                Modals.Option.risky("Go On", send));
            }
        });
    }

    private void recover(UserException failure, Published seen) {
        footer.fail(failure);
        AtprotoException.Kind kind =
                failure instanceof AtprotoException known ? known.kind() : AtprotoException.Kind.REFUSED;
        switch (kind) {
            case NEEDS_CODE -> form.signIn().askForCode();
            case CHANGED_MEANWHILE ->
                form.refresh(now -> footer.warn(failure.getMessage() + " Look at it, then try again. "
                        + String.join(" ", now.published().changesInWordsSince(seen))));
            default -> form.signIn().listSignIns();
        }
    }
}

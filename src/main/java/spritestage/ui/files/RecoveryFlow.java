package spritestage.ui.files;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spritestage.app.open.Opener;
import spritestage.project.recovery.Recovery;
import spritestage.project.recovery.WorkshopRecovery;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Services;
import spritestage.ui.workshop.WorkshopFlow;

/** Offers, one at a time, the documents and characters that a crash left. Work that is put off is offered again next time. */
public record RecoveryFlow(Services services, OpenFlow.Host host, WorkshopFlow workshop) {
    private record Offer(String title, Instant savedAt, Recovery recovery, Runnable recover) {}

    public void offerAll() {
        Path folder = services.folders().recovery();
        // A character comes last, since the workshop covers the window.
        services.background()
                .start(
                        progress -> Stream.concat(
                                        Recovery.findAll(folder).stream().map(this::ofDocument),
                                        WorkshopRecovery.findAll(folder).stream()
                                                .map(this::ofCharacter))
                                .toList(),
                        this::offer,
                        e -> services.status().accept(e.getMessage()));
    }

    private void offer(List<Offer> all) {
        if (all.isEmpty()) {
            return;
        }
        Offer first = all.get(0);
        UnaryOperator<Runnable> thenNext = action -> () -> {
            action.run();
            offer(all.subList(1, all.size()));
        };
        services.modals()
                .ask(
                        first.title,
                        "SpriteStage ended before they were saved. They were last kept on "
                                + Views.dateAndTime(first.savedAt) + ".",
                        Modals.Option.other("Not Now", thenNext.apply(() -> pass(first.recovery::release))),
                        Modals.Option.risky("Discard", thenNext.apply(() -> pass(first.recovery::discard))),
                        Modals.Option.main("Recover", thenNext.apply(first.recover)));
    }

    private void pass(Runnable letGo) {
        services.background().write(letGo, services.failure("The edits were left as they are"));
    }

    private Offer ofDocument(Recovery.Found found) {
        return new Offer(
                "Recover your edits to " + found.name() + "?",
                found.savedAt(),
                found.recovery(),
                () -> services.background()
                        .run(
                                "Recovering",
                                progress -> Opener.recover(found, services.programs(), progress),
                                opened -> host.add(opened, found.recovery())
                                        .open()
                                        .markUnsaved(),
                                services.failure("The edits cannot be recovered")));
    }

    private Offer ofCharacter(WorkshopRecovery.Found found) {
        WorkshopRecovery character = found.character();

        return new Offer(
                "Recover your changes to the character " + character.name() + "?",
                found.savedAt(),
                found.recovery(),
                () -> workshop.recover(found));
    }
}

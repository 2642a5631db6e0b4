package spritestage.ui.files;

import java.util.List;
import java.util.function.UnaryOperator;
import spritestage.app.Opener;
import spritestage.project.Recovery;
import spritestage.ui.support.Modals;
import spritestage.ui.support.Services;
import spritestage.ui.support.Views;

/** Offers, one document at a time, the work that a crash left. Work that is put off is offered again next time. */
public record RecoveryFlow(Services services, OpenFlow.Host host) {
    public void offerAll() {
        services.background()
                .start(
                        progress -> Recovery.findAll(services.folders().recovery()),
                        this::offer,
                        e -> services.status().accept(e.getMessage()));
    }

    private void offer(List<Recovery.Found> all) {
        if (all.isEmpty()) {
            return;
        }
        Recovery.Found found = all.get(0);
        UnaryOperator<Runnable> thenNext = action -> () -> {
            action.run();
            offer(all.subList(1, all.size()));
        };
        services.modals()
                .ask(
                        "Recover your edits to " + found.name() + "?",
                        "SpriteStage ended before they were saved. They were last kept on "
                                + Views.dateAndTime(found.savedAt()) + ".",
                        Modals.Option.other("Not Now", thenNext.apply(() -> pass(found.recovery()::release))),
                        Modals.Option.risky("Discard", thenNext.apply(() -> pass(found.recovery()::discard))),
                        Modals.Option.main("Recover", thenNext.apply(() -> recover(found))));
    }

    private void pass(Runnable letGo) {
        services.background().write(letGo, services.failure("The edits were left as they are"));
    }

    private void recover(Recovery.Found found) {
        services.background()
                .run(
                        "Recovering",
                        progress -> Opener.recover(found, progress),
                        opened -> host.add(opened, found.recovery()).setClean(null),
                        services.failure("The edits cannot be recovered"));
    }
}

package spritestage.ui.generator;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import spritestage.app.generate.Candidate;
import spritestage.app.generate.Keeping;
import spritestage.app.generate.KeptSprite;
import spritestage.app.generate.Original;
import spritestage.format.options.ImportOptions;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.ui.control.Views;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.paint.PictureView;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;
import spritestage.ui.sources.PictureDialog;

/** The cards of a folder's newest generated pictures, each to keep, to clean in another way or to drop. */
final class Candidates {
    private static final int MOST_SHOWN = 48;
    private static final double SIDE = 136;

    private final Services services;
    private final Pane cards;
    private final OpenFlow opening;
    private final Runnable changed;
    private final Consumer<String> addMode;

    /** What has been cleaned already. */
    private final Map<Original, Candidate> cleaned = new ConcurrentHashMap<>();

    private final IdentityHashMap<Candidate, Node> shown = new IdentityHashMap<>();
    private ArtRules rules = ArtRules.USUAL;
    private Path folder = Path.of("");
    private Background.@Nullable Job job;
    private int round;

    /** {@code addMode} gets the name of a kept sprite. */
    Candidates(Services services, Pane cards, OpenFlow opening, Runnable changed, Consumer<String> addMode) {
        this.services = services;
        this.cards = cards;
        this.opening = opening;
        this.changed = changed;
        this.addMode = addMode;
    }

    /** The cards come one by one, as their pictures are cleaned. */
    void show(Path shownFolder, boolean withDropped) {
        folder = shownFolder;
        int own = ++round;
        List<Integer> palette = rules.palette();
        Consumer<UserException> complain =
                e -> Platform.runLater(() -> services.status().accept(e.getMessage()));
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
        job = services.background()
                .start(
                        progress -> {
                            ArtRules now = ArtRules.forFolder(shownFolder);
                            if (!now.palette().equals(palette)) {
                                cleaned.clear();
                            }
                            List<Original> originals = Original.newest(
                                    shownFolder,
                                    one -> Subject.sprites()
                                                    .contains(one.brief().subject())
                                            && (withDropped || !one.dropped()),
                                    MOST_SHOWN,
                                    complain);
                            cleaned.keySet().retainAll(originals);
                            for (Original original : originals) {
                                Candidate known = cleaned.get(original);
                                if (known == null
                                        || !known.isUsable()
                                        || known.kept()
                                                != original.keptIn(shownFolder).isPresent()) {
                                    Candidate fresh = Candidate.of(original, shownFolder, now, progress);
                                    Progress.stopIfCancelled();
                                    cleaned.put(original, fresh);
                                    Platform.runLater(() -> lay(own, originals, now));
                                }
                            }
                            return (Runnable) () -> lay(own, originals, now);
                        },
                        Runnable::run,
                        complain);
    }

    /** A card that has not changed stays, so that a click on it is not lost. */
    private void lay(int from, List<Original> originals, ArtRules now) {
        if (from != round) {
            return;
        }
        rules = now;
        List<Candidate> ready =
                originals.stream().map(cleaned::get).filter(Objects::nonNull).toList();
        shown.keySet().retainAll(ready);
        List<Node> wanted = ready.stream()
                .map(candidate -> shown.computeIfAbsent(candidate, this::card))
                .toList();
        if (!wanted.equals(cards.getChildren())) {
            cards.getChildren().setAll(wanted);
        }
    }

    private Node card(Candidate candidate) {
        Original original = candidate.original();
        Brief brief = original.brief();
        Label title = new Label(
                Text.oneLine(brief.isFurtherMode() ? brief.mode() + ", of " + brief.sprite() : brief.words()));
        Label about = new Label((candidate.isUsable()
                        ? Text.size(candidate.art().width(), candidate.art().height()) + ", "
                        : "")
                + original.costInWords());
        about.getStyleClass().add("hint");
        Stream.of(title, about)
                .forEach(label ->
                        label.setTooltip(Views.tooltip(original.provider().title() + " "
                                + Text.oneLine(original.model()) + "\n" + WordUtils.wrap(original.prompt(), 90))));
        Label said = Views.label("", "note", candidate.isUsable() ? "warning" : "danger");
        Views.say(said, candidate.said());
        VBox card = new VBox(
                4,
                PictureView.tile(candidate.art(), SIDE),
                title,
                about,
                new HBox(4, buttons(original, candidate).toArray(Node[]::new)),
                said);
        card.getStyleClass()
                .addAll("art-card", candidate.kept() ? "kept" : original.dropped() ? "dropped" : "undecided");
        return card;
    }

    private List<Button> buttons(Original original, Candidate candidate) {
        if (candidate.kept()) {
            return List.of(
                    Views.button(
                            "Open",
                            () -> opening.open(
                                    List.of(new KeptSprite(folder, original.keptAs()).project()),
                                    ImportOptions.DEFAULT),
                            "chip"),
                    Views.button("Add Mode", () -> addMode.accept(original.keptAs()), "chip"));
        }
        if (original.dropped()) {
            return List.of(Views.button("Bring Back", () -> store(() -> original.recordDropped(false)), "chip"));
        }
        Button keep = Views.button("Keep", () -> keep(original, candidate.art()), "chip", "accent", "keep");
        // A second click on a mode would add it twice.
        keep.addEventHandler(
                ActionEvent.ACTION, event -> keep.setDisable(original.brief().isFurtherMode()));
        keep.setDisable(!candidate.isUsable());
        return List.of(
                keep,
                Views.button("Drop", () -> store(() -> original.recordDropped(true)), "chip"),
                Views.tool(
                        Feather.SLIDERS, "See the original, and clean it again for nothing", () -> adjust(original)));
    }

    private void adjust(Original original) {
        Path own = folder;
        ArtRules current = rules;
        Brief brief = original.brief();
        services.background()
                .run(
                        "Reading the original",
                        progress -> Pictures.read(original.picture(), progress),
                        picture -> {
                            PictureDialog dialog = new PictureDialog(
                                    services,
                                    "Clean the picture again",
                                    picture,
                                    brief.isFurtherMode() || original.recipe().cell() != null
                                            ? original.recipe()
                                            : original.recipe().withCell(brief.cell()),
                                    (recipe, progress) -> original.clean(own, recipe, current, progress),
                                    recipe -> store(() -> original.recordRecipe(recipe)));
                            if (brief.isFurtherMode()) {
                                dialog.fixCanvas();
                            }
                            dialog.show();
                        },
                        services.failure("The original cannot be read"));
    }

    private void keep(Original original, Pixels art) {
        Path own = folder;
        Consumer<String> keepAs = name -> services.background()
                .write(
                        "Keeping the sprite",
                        progress -> new Keeping(services.folders(), own)
                                .keep(List.of(new Keeping.Chosen(original, art)), name, progress),
                        files -> {
                            services.status().accept("Kept in " + files.get(0) + ".");
                            changed.run();
                        },
                        e -> {
                            cleaned.remove(original);
                            changed.run();
                            services.modals().tell("The sprite was not kept", e.getMessage());
                        });
        if (original.brief().isFurtherMode()) {
            keepAs.accept(original.brief().sprite());
            return;
        }
        services.background()
                .start(
                        progress -> new KeptSprite.Names(own),
                        taken -> services.modals()
                                .prompt(
                                        "Name the sprite",
                                        "It becomes a project in this folder, and joins your library.",
                                        taken.unused(original.brief().suggestedName()),
                                        List.of(),
                                        name -> {
                                            if (name.isBlank() || taken.has(name)) {
                                                throw new UserException(
                                                        name.isBlank()
                                                                ? "Type a name."
                                                                : "The folder has " + Text.quote(name)
                                                                        + " already. Type another name.");
                                            }
                                            keepAs.accept(name);
                                        }),
                        services.failure("The sprite was not kept"));
    }

    private void store(Supplier<Original> change) {
        services.background().write(change, unused -> changed.run(), services.failure("That was not recorded"));
    }
}

package spritestage.ui.generator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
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
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Recipe;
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

    /** The person's own choices for cleaning, by picture. */
    private final Map<Path, Recipe> recipes = new ConcurrentHashMap<>();

    /** What has been cleaned already, by picture. */
    private final Map<Path, Candidate> cleaned = new ConcurrentHashMap<>();

    private final Map<Original, Shown> shown = new HashMap<>();
    private ArtRules rules = ArtRules.USUAL;
    private Path folder = Path.of("");
    private Background.@Nullable Job job;
    private int round;

    private record Shown(Candidate candidate, Node card) {}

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
                                            && (withDropped || one.state() != Original.State.DROPPED),
                                    MOST_SHOWN,
                                    complain);
                            for (Original original : originals) {
                                Recipe recipe = recipes.getOrDefault(original.picture(), Recipe.AUTO);
                                Candidate known = cleaned.get(original.picture());
                                if (known == null
                                        || !known.isUsable()
                                        || !known.recipe().equals(recipe)) {
                                    Candidate fresh = Candidate.of(original, shownFolder, recipe, now, progress);
                                    Progress.stopIfCancelled();
                                    cleaned.put(original.picture(), fresh);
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
        shown.entrySet()
                .removeIf(entry -> !originals.contains(entry.getKey())
                        || !entry.getValue()
                                .candidate
                                .equals(cleaned.get(entry.getKey().picture())));
        List<Node> wanted = new ArrayList<>();
        for (Original original : originals) {
            Optional.ofNullable(cleaned.get(original.picture()))
                    .ifPresent(candidate -> wanted.add(shown.computeIfAbsent(
                                    original, unused -> new Shown(candidate, card(original, candidate)))
                            .card));
        }
        if (!wanted.equals(cards.getChildren())) {
            cards.getChildren().setAll(wanted);
        }
    }

    private Node card(Original original, Candidate candidate) {
        Brief brief = original.brief();
        Label title = new Label(
                Text.oneLine(brief.isFurtherMode() ? brief.mode() + ", of " + brief.sprite() : brief.words()));
        Label about = new Label(
                original.costInWords() + (original.model().isEmpty() ? "" : ", " + Text.oneLine(original.model())));
        about.getStyleClass().add("hint");
        Stream.of(title, about)
                .forEach(label -> label.setTooltip(Views.tooltip(original.provider()
                                .title() + ", " + about.getText() + "\n" + WordUtils.wrap(original.prompt(), 90))));
        Label said = Views.label("", "note", candidate.isUsable() ? "warning" : "danger");
        Views.say(said, original.state() == Original.State.KEPT ? "" : candidate.said());
        VBox card = new VBox(
                4,
                PictureView.tile(candidate.art(), SIDE),
                title,
                about,
                new HBox(4, buttons(original, candidate).toArray(Node[]::new)),
                said);
        card.getStyleClass().addAll("art-card", Choices.name(original.state()));
        return card;
    }

    private List<Button> buttons(Original original, Candidate candidate) {
        Button keep = Views.button("Keep", () -> keep(original, candidate.art()), "chip", "accent", "keep");
        // A second click on a mode would add it twice.
        keep.addEventHandler(
                ActionEvent.ACTION, event -> keep.setDisable(original.brief().isFurtherMode()));
        keep.setDisable(!candidate.isUsable());
        return switch (original.state()) {
            case CANDIDATE ->
                List.of(
                        keep,
                        Views.button("Drop", () -> mark(original, Original.State.DROPPED), "chip"),
                        Views.tool(
                                Feather.SLIDERS,
                                "See the original, and clean it again for nothing",
                                () -> adjust(original)));
            case DROPPED -> List.of(Views.button("Bring Back", () -> mark(original, Original.State.CANDIDATE), "chip"));
            case KEPT ->
                List.of(
                        Views.button(
                                "Open",
                                () -> opening.open(
                                        List.of(new KeptSprite(folder, original.keptAs()).project()),
                                        ImportOptions.DEFAULT),
                                "chip"),
                        Views.button("Add Mode", () -> addMode.accept(original.keptAs()), "chip"));
        };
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
                                    recipes.getOrDefault(
                                            original.picture(),
                                            Recipe.AUTO.withCell(brief.isFurtherMode() ? null : brief.cell())),
                                    (recipe, progress) -> original.clean(own, recipe, current, progress),
                                    recipe -> {
                                        recipes.put(original.picture(), recipe);
                                        changed.run();
                                    });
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
                            shown.remove(original);
                            changed.run();
                            services.modals().tell("The sprite was not kept", e.getMessage());
                        });
        if (original.brief().isFurtherMode()) {
            keepAs.accept(original.brief().sprite());
            return;
        }
        services.background()
                .start(
                        progress -> KeptSprite.unused(own, original.brief().suggestedName())
                                .name(),
                        suggestion -> services.modals()
                                .prompt(
                                        "Name the sprite",
                                        "It becomes a project in this folder, and joins your library.",
                                        suggestion,
                                        List.of(),
                                        name -> {
                                            if (name.isBlank()) {
                                                throw new UserException("Type a name.");
                                            }
                                            keepAs.accept(name);
                                        }),
                        services.failure("The sprite was not kept"));
    }

    private void mark(Original original, Original.State state) {
        services.background()
                .write(
                        () -> original.mark(state, ""),
                        unused -> changed.run(),
                        services.failure("That was not recorded"));
    }
}

package spritestage.ui.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.ui.control.Views;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.paint.SheetCard;
import spritestage.ui.services.Background;
import spritestage.variant.Variant;

/** The art and each of its variants, playing side by side. They are recoloured off the UI thread, the latest wish first. */
final class VariantCards {
    private final Background background;
    private final HBox row;
    private final ClipPicture large;
    private final IntConsumer clicked;
    private final List<SheetCard> cards = new ArrayList<>();
    private Map<Variant, ClipPicture.Shown> made = Map.of();
    private ClipPicture.@Nullable Shown madeFrom;
    private Background.@Nullable Job job;

    /** {@code clicked} gets a variant's position, or -1 for the art itself. */
    VariantCards(Background background, HBox row, ClipPicture large, IntConsumer clicked) {
        this.background = background;
        this.row = row;
        this.large = large;
        this.clicked = clicked;
    }

    void show(ClipPicture.Shown original, List<Variant> variants, int chosen) {
        while (cards.size() <= variants.size()) {
            int position = cards.size() - 1;
            cards.add(new SheetCard(100, 84));
            cards.get(position + 1).view().setOnAction(event -> clicked.accept(position));
            row.getChildren().add(cards.get(position + 1).view());
        }
        for (int i = 0; i < cards.size(); i++) {
            Views.show(cards.get(i).view(), i <= variants.size());
            cards.get(i).setChosen(i == chosen + 1);
            if (i <= variants.size()) {
                cards.get(i)
                        .label(
                                i == 0 ? "The art" : variants.get(i - 1).name(),
                                i == 0 ? "as it is" : describe(variants.get(i - 1)),
                                "text-muted");
            }
        }
        cards.get(0).picture().show(original);
        Map<Variant, ClipPicture.Shown> known = original.equals(madeFrom) ? made : Map.of();
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
        AtomicReference<Background.Job> own = new AtomicReference<>();
        job = background.start(
                progress -> variants.stream().distinct().collect(Collectors.toMap(variant -> variant, variant -> {
                    Progress.stopIfCancelled();
                    return known.containsKey(variant) ? known.get(variant) : original.withArt(variant::applyTo);
                })),
                recoloured -> {
                    if (Objects.equals(own.get(), job)) {
                        made = recoloured;
                        madeFrom = original;
                        IntStream.range(0, variants.size())
                                .forEach(i -> cards.get(i + 1).picture().show(made.get(variants.get(i))));
                        large.show(chosen < 0 ? original : made.get(variants.get(chosen)));
                    }
                },
                e -> large.show(null));
        own.set(job);
    }

    private static String describe(Variant variant) {
        int swaps = variant.swaps().colours().size();
        return swaps > 0
                ? Text.count(swaps, "swap")
                : variant.hue() != 0 ? "hue " + variant.hue() + "°" : "no change yet";
    }
}

package spritestage.ui.workshop;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import spritestage.character.Design;
import spritestage.character.Portraits;
import spritestage.pixels.Pixels;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;

/** Choices that are shown as pictures of the character. The pictures are drawn in the background. */
final class Tiles {
    private static final double WIDTH = 80;

    /** One choice. {@code picture} runs off the UI thread. */
    record Tile(String id, String title, Function<Design, Pixels> picture, Predicate<Design> chosen, Runnable choose) {}

    private Tiles() {}

    static void add(Controls controls, Services services, List<Tile> tiles) {
        List<ImageView> pictures = tiles.stream().map(tile -> new ImageView()).toList();
        List<Button> buttons = IntStream.range(0, tiles.size())
                .mapToObj(i -> button(tiles.get(i), pictures.get(i)))
                .toList();
        Latest<Design, List<Pixels>> drawing = new Latest<>(
                services,
                design -> tiles.stream().map(tile -> tile.picture.apply(design)).toList(),
                drawn -> IntStream.range(0, drawn.size())
                        .filter(i -> drawn.get(i).width() > 0)
                        .forEach(i -> pictures.get(i).setImage(Thumbnails.toImage(drawn.get(i)))));
        controls.onShow(design -> {
            drawing.want(design);
            IntStream.range(0, tiles.size())
                    .forEach(i -> buttons.get(i)
                            .pseudoClassStateChanged(
                                    Controls.CHOSEN, tiles.get(i).chosen.test(design)));
        });
        controls.add(Controls.flow(buttons));
    }

    private static Button button(Tile tile, ImageView picture) {
        picture.setSmooth(false);
        StackPane frame = new StackPane(picture);
        frame.setMinSize(Portraits.SIDE, Portraits.SIDE);
        frame.setMaxSize(Portraits.SIDE, Portraits.SIDE);
        frame.getStyleClass().add("well");
        Button button = Views.button(tile.title, tile.choose, "card-button", "tile");
        button.setId(tile.id);
        button.setGraphic(frame);
        button.setContentDisplay(ContentDisplay.TOP);
        button.setPrefWidth(WIDTH);
        button.setTooltip(Views.tooltip(tile.title));
        return button;
    }
}

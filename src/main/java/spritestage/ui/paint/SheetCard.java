package spritestage.ui.paint;

import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spritestage.message.Text;

/** A button that shows a sheet playing, with its name and a line about it. */
public final class SheetCard {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Button button = new Button();
    private final ClipPicture picture;
    private final Label title = new Label();
    private final Label caption = new Label();

    public SheetCard(double width, double pictureHeight) {
        picture = new ClipPicture(width, pictureHeight);
        title.setMaxWidth(width);
        caption.setMaxWidth(width);
        Stream.of(title, caption).forEach(label -> {
            label.setMnemonicParsing(false);
            label.setAlignment(Pos.CENTER);
        });
        VBox content = new VBox(2, picture.view(), title, caption);
        content.setAlignment(Pos.CENTER);
        content.setPrefWidth(width);
        button.setGraphic(content);
        button.getStyleClass().add("card-button");
    }

    public Button view() {
        return button;
    }

    public ClipPicture picture() {
        return picture;
    }

    /** The style is that of the line about it, such as {@code warning}. */
    public SheetCard label(String name, String about, String style) {
        title.setText(Text.oneLine(name));
        caption.setText(Text.oneLine(about));
        caption.getStyleClass().setAll("label", "note", style);
        button.setAccessibleText(name + ", " + about);
        return this;
    }

    public void setChosen(boolean chosen) {
        button.pseudoClassStateChanged(CHOSEN, chosen);
    }
}

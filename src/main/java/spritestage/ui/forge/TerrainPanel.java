package spritestage.ui.forge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import spritestage.app.terrain.ForgeSetup;
import spritestage.app.terrain.Forging;
import spritestage.generate.Subject;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.terrain.Material;
import spritestage.terrain.SeamlessTile;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.paint.PictureView;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** The controls of one of the forge's two terrains: its picture, the guesses about that, and its decals. */
final class TerrainPanel {
    private static final double DECAL_SIDE = 24;

    private final Services services;
    private final Consumer<UnaryOperator<ForgeSetup.Layer>> edit;
    private final IntSupplier cell;
    private final Region view;
    private final PictureView picture;
    private final Field pixelSizeField;
    private final Field coloursField;

    @FXML
    private Surface repeated;

    @FXML
    private MenuButton source;

    @FXML
    private TextField pixelSize;

    @FXML
    private TextField colours;

    @FXML
    private Pane decals;

    @FXML
    private MenuButton addDecal;

    @FXML
    private Label complaint;

    @FXML
    private Label said;

    TerrainPanel(Services services, Consumer<UnaryOperator<ForgeSetup.Layer>> edit, IntSupplier cell) {
        this.services = services;
        this.edit = edit;
        this.cell = cell;
        view = services.load("forge-terrain", this);
        picture = new PictureView(repeated);
        Views.say(said, "");
        source.getItems().setAll(sources(Subject.GROUND, ForgeSetup.GROUNDS, this::use));
        addDecal.getItems().setAll(sources(Subject.DECAL, ForgeSetup.DECALS, (name, file) -> addDecal(file)));
        pixelSizeField = new Field(pixelSize, complaint, text -> {
            Double size = text.isBlank() ? null : Field.number(text);
            if (size != null && (size < 1 || size > Recipe.MAX_PIXEL_SIZE)) {
                throw new UserException("The pixel size is from 1 to " + Recipe.MAX_PIXEL_SIZE + ".");
            }
            edit.accept(layer -> layer.withGuesses(layer.colours(), size));
        });
        coloursField = new Field(colours, complaint, text -> {
            Integer most =
                    text.isBlank() ? null : Field.wholeNumber(text, "The number of colours", 1, Recipe.MAX_COLOURS);
            edit.accept(layer -> layer.withGuesses(most, layer.pixelSize()));
        });
    }

    Region view() {
        return view;
    }

    void use(String name, Path file) {
        edit.accept(layer -> layer.of(name, file));
    }

    void addDecal(Path file) {
        edit.accept(layer -> layer.withDecals(
                Stream.concat(layer.decals().stream(), Stream.of(file)).toList()));
    }

    /** Shows what is set, at once. */
    void show(ForgeSetup.Layer layer) {
        source.setText(Text.oneLine(layer.name()));
        source.setTooltip(Views.tooltip(layer.picture().toString()));
        pixelSizeField.show(
                Optional.ofNullable(layer.pixelSize()).map(Text::number).orElse(""));
        coloursField.show(
                Optional.ofNullable(layer.colours()).map(String::valueOf).orElse(""));
    }

    /** Shows what that gave. */
    void show(ForgeSetup.Layer layer, Forging.Terrain terrain) {
        SeamlessTile tile = terrain.tile();
        picture.show(
                tile == null ? Pixels.EMPTY : Material.of("", tile.variants()).repeated(3, 3));
        pixelSize.setPromptText(tile == null ? "" : Text.number(Math.round(tile.pixelSize() * 10) / 10.0));
        colours.setPromptText(
                tile == null ? "" : String.valueOf(Palette.of(tile.strip()).size()));
        said.getStyleClass().setAll("label", "note", tile == null ? "danger" : "warning");
        Views.say(said, terrain.said());
        decals.getChildren().retainAll(addDecal);
        for (int i = 0; i < layer.decals().size(); i++) {
            Path file = layer.decals().get(i);
            Button button = Views.tool(
                    Feather.X,
                    "Take this decal off",
                    () -> edit.accept(now -> now.withDecals(now.decals().stream()
                            .filter(other -> !other.equals(file))
                            .toList())));
            button.setGraphic(new HBox(PictureView.tile(terrain.decals().get(i), DECAL_SIDE), button.getGraphic()));
            button.getStyleClass().add("decal");
            decals.getChildren().add(button);
        }
    }

    private List<MenuItem> sources(Subject subject, List<String> samples, BiConsumer<String, Path> chosen) {
        List<MenuItem> items = new ArrayList<>(List.of(
                Views.item(
                        "From a Picture…",
                        () -> services.picker()
                                .file("Choose a Picture")
                                .ifPresent(file -> chosen.accept(FileNames.stem(file), file))),
                Views.item(
                        "From a Prompt…",
                        () -> new PromptDialog(
                                        services,
                                        subject,
                                        cell.getAsInt(),
                                        original ->
                                                chosen.accept(original.brief().suggestedName(), original.picture()))
                                .show()),
                new SeparatorMenuItem()));
        samples.forEach(name -> items.add(Views.item(
                StringUtils.capitalize(name), () -> chosen.accept(name, ForgeSetup.sample(services.folders(), name)))));
        return items;
    }
}

package spritestage.ui.forge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.terrain.ForgeSetup;
import spritestage.app.terrain.Forging;
import spritestage.app.terrain.TerrainFormat;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.terrain.Edge;
import spritestage.terrain.SetKind;
import spritestage.terrain.TileSet;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.paint.PictureView;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;
import spritestage.ui.services.ToolTab;

/** The terrain forge's tab: two terrains and their edge on the left, and the map that they paint on the right. */
public final class Forge implements ToolTab {
    private final Services services;
    private final Host host;
    private final Region view;
    private final Actions actions = new Actions();
    private final ForgeHistory history;
    private final TerrainPanel upperPanel;
    private final TerrainPanel lowerPanel;
    private final PictureView pictureView;
    private final Forging forging = new Forging();
    private final Latest<Wanted, Drawn> drawing;
    private final List<Consumer<ForgeSetup>> displays = new ArrayList<>();
    private Page page = Page.MAP;
    private int readings;
    private boolean loaded;
    private @Nullable Drawn drawn;

    @FXML
    private Pane upper;

    @FXML
    private Pane lower;

    @FXML
    private SegmentedButton cells;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private SegmentedButton shapes;

    @FXML
    private SegmentedButton rims;

    @FXML
    private SegmentedButton pages;

    @FXML
    private Label hint;

    @FXML
    private Surface picture;

    @FXML
    private MenuButton stand;

    @FXML
    private MenuButton export;

    /** The window that has the tabs. */
    public interface Host {
        /** The sprites that could stand on a map. */
        List<Stander> standers();
    }

    /** A sprite, and what puts it on the stage with a picture as its ground. */
    public record Stander(String name, Consumer<Path> standOn) {}

    private enum Page {
        MAP("Test Map", "Drag to paint the upper terrain. To erase it, drag with the right button."),
        UPPER("Upper Tile", "The tile and its variants, repeated."),
        LOWER("Lower Tile", "The tile and its variants, repeated."),
        SET("Tile Set", "The image that is exported.");

        private final String title;
        private final String hint;

        Page(String title, String hint) {
            this.title = title;
            this.hint = hint;
        }
    }

    /** Each reading looks at the files again. */
    private record Wanted(ForgeSetup setup, Page page, int reading) {}

    private record Drawn(Forging.Result result, Page page, Pixels picture) {}

    public Forge(Services services, Host host) {
        this.services = services;
        this.host = host;
        view = services.load("forge", this);
        history = new ForgeHistory(services, this::redraw);
        history.addTo(actions);
        drawing = new Latest<>(services, this::draw, this::show);
        upperPanel = new TerrainPanel(
                services,
                change -> edit(now -> now.withLayers(change.apply(now.upper()), now.lower())),
                () -> history.current().cell());
        lowerPanel = new TerrainPanel(
                services,
                change -> edit(now -> now.withLayers(now.upper(), change.apply(now.lower()))),
                () -> history.current().cell());
        upper.getChildren().add(upperPanel.view());
        lower.getChildren().add(lowerPanel.view());
        pictureView = new PictureView(picture);
        new MapBrush(
                picture,
                pictureView,
                () -> Optional.ofNullable(drawn)
                        .filter(shown -> shown.page == Page.MAP && shown.result.set() != null)
                        .map(shown -> history.current()),
                (map, continues) -> history.apply(history.current().withMap(map), continues));
        bind(cells, ForgeSetup.CELLS, String::valueOf, ForgeSetup::cell, ForgeSetup::withCell);
        bind(
                kinds,
                List.of(SetKind.values()),
                kind -> kind.masks().size() + ", " + Choices.name(kind),
                ForgeSetup::kind,
                ForgeSetup::withKind);
        bind(
                shapes,
                List.of(Edge.Shape.values()),
                Forge::title,
                now -> now.edge().shape(),
                (now, shape) -> now.withEdge(shape, now.edge().rim(), now.edge().seed()));
        bind(
                rims,
                List.of(Edge.Rim.values()),
                Forge::title,
                now -> now.edge().rim(),
                (now, rim) -> now.withEdge(now.edge().shape(), rim, now.edge().seed()));
        new Choice<>(pages, List.of(Page.values()), one -> one.title, chosen -> {
                    page = chosen;
                    redraw();
                })
                .show(page);
        export.getItems()
                .setAll(
                        Views.item(
                                "For Tiled…", () -> exporting().ifPresent(made -> made.exportSet(TerrainFormat.TILED))),
                        Views.item(
                                "For Godot…", () -> exporting().ifPresent(made -> made.exportSet(TerrainFormat.GODOT))),
                        new SeparatorMenuItem(),
                        Views.item(
                                "The Upper Tile…",
                                () -> exporting()
                                        .ifPresent(made ->
                                                made.exportTile(made.set().upper()))),
                        Views.item(
                                "The Lower Tile…",
                                () -> exporting()
                                        .ifPresent(made ->
                                                made.exportTile(made.set().lower()))));
        actions.on(Command.EXPORT, export::show).when(() -> exporting().isPresent());
        // A tab resets whether its own content is disabled.
        view.getChildrenUnmodifiable().forEach(part -> part.setDisable(true));
        history.load(() -> {
            loaded = true;
            view.getChildrenUnmodifiable().forEach(part -> part.setDisable(false));
            redraw();
        });
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public Actions actions() {
        return actions;
    }

    @Override
    public void refresh() {
        stand.getItems()
                .setAll(host.standers().stream()
                        .map(stander -> Views.item(
                                "With " + stander.name,
                                () -> exporting().ifPresent(made -> made.writeGround(stander.standOn))))
                        .toList());
        readings++;
        if (loaded) {
            redraw();
        }
    }

    @Override
    public boolean takes(List<Path> files) {
        Path file = files.get(0);
        boolean isPicture = files.size() == 1 && Pictures.hasExtension(file);
        if (isPicture) {
            services.modals()
                    .ask(
                            "Use " + FileNames.name(file) + " as…",
                            "The picture itself is never changed.",
                            Modals.Option.CANCEL,
                            Modals.Option.other("A Decal", () -> upperPanel.addDecal(file)),
                            Modals.Option.other("The Lower Terrain", () -> lowerPanel.use(FileNames.stem(file), file)),
                            Modals.Option.main("The Upper Terrain", () -> upperPanel.use(FileNames.stem(file), file)));
        }
        return isPicture;
    }

    @Override
    public void close() {
        history.flush();
    }

    @FXML
    void swap() {
        edit(now -> now.withLayers(now.lower(), now.upper()));
    }

    @FXML
    void reshape() {
        edit(now ->
                now.withEdge(now.edge().shape(), now.edge().rim(), now.edge().seed() + 1));
    }

    @FXML
    void clear() {
        edit(now -> now.withMap(now.map().cleared()));
    }

    private <T> void bind(
            SegmentedButton row,
            List<T> values,
            Function<T, String> name,
            Function<ForgeSetup, T> value,
            BiFunction<ForgeSetup, T, ForgeSetup> change) {
        Choice<T> choice = new Choice<>(row, values, name, chosen -> edit(now -> change.apply(now, chosen)));
        displays.add(setup -> choice.show(value.apply(setup)));
    }

    private void edit(UnaryOperator<ForgeSetup> change) {
        try {
            history.apply(change.apply(history.current()), false);
        } catch (UserException e) {
            services.status().accept(e.getMessage());
        }
    }

    private void redraw() {
        ForgeSetup setup = history.current();
        displays.forEach(display -> display.accept(setup));
        upperPanel.show(setup.upper());
        lowerPanel.show(setup.lower());
        drawing.want(new Wanted(setup, page, readings));
        services.commands().refresh();
    }

    /** It runs off the UI thread. */
    private Drawn draw(Wanted wanted) {
        Forging.Result result = forging.run(wanted.setup, Progress.NONE);
        TileSet set = result.set();
        return new Drawn(
                result,
                wanted.page,
                set == null
                        ? Pixels.EMPTY
                        : switch (wanted.page) {
                            case MAP -> wanted.setup.map().draw(set);
                            case UPPER -> set.upper().repeated(8, 5);
                            case LOWER -> set.lower().repeated(8, 5);
                            case SET -> set.image();
                        });
    }

    private void show(Drawn made) {
        Drawn before = drawn;
        drawn = made;
        Forging.Result result = made.result;
        pictureView.show(made.picture);
        hint.setText(
                result.set() == null
                        ? "There is no set until both terrains have a tile. The reason is on the left."
                        : made.page.hint);
        if (before == null
                || !before.result.upper().equals(result.upper())
                || !before.result.lower().equals(result.lower())) {
            upperPanel.show(result.setup().upper(), result.upper());
            lowerPanel.show(result.setup().lower(), result.lower());
        }
        Stream.of(stand, export).forEach(button -> button.setDisable(result.set() == null));
        services.commands().refresh();
    }

    /** What is on the screen is what goes out. */
    private Optional<ForgeExport> exporting() {
        return Optional.ofNullable(drawn)
                .flatMap(shown -> Optional.ofNullable(shown.result.set())
                        .map(set -> new ForgeExport(services, shown.result.setup(), set)));
    }

    private static String title(Enum<?> choice) {
        return StringUtils.capitalize(Choices.name(choice));
    }
}

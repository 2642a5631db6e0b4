package spritestage.ui.sources;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.document.Source;
import spritestage.format.options.GridOptions;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;

/** The button that names a document's art, and offers what can be done with each source. */
public final class SourcesMenu {
    private SourcesMenu() {}

    public static MenuButton of(Editing editing, SourceFlow flow) {
        MenuButton button = new MenuButton();
        button.setId("sources");
        button.setMnemonicParsing(false);
        button.getStyleClass().addAll("flat", "sources");
        button.setTooltip(Views.tooltip("The art that this sheet follows, and how it is read"));
        DrawingFlow drawing = new DrawingFlow(editing);
        StringProperty editTitle = new SimpleStringProperty(drawing.title());
        editing.onPreferences(button, () -> editTitle.set(drawing.title()));
        Function<Source, MenuItem> editIn = source -> {
            MenuItem item = Views.item("", () -> drawing.edit(source));
            item.textProperty().bind(editTitle);
            return item;
        };
        Runnable list = () -> {
            List<Source> now = editing.model().document().sources();
            button.setGraphic(
                    now.stream().anyMatch(source -> source.options().like() != null)
                            ? new FontIcon(Feather.LINK)
                            : null);
            button.setText(now.size() == 1 ? FileNames.name(now.get(0).path()) : Text.count(now.size(), "file"));
            button.getItems()
                    .setAll(
                            now.size() == 1
                                    ? items(now, 0, flow, editIn)
                                    : IntStream.range(0, now.size())
                                            .mapToObj(i -> submenu(now, i, flow, editIn))
                                            .toList());
            if (now.stream().anyMatch(source -> source.reading().format().equals(SkinReader.NAME))) {
                button.getItems()
                        .add(
                                0,
                                Views.item(
                                        Command.EDIT_CHARACTER.title(),
                                        () -> editing.services().commands().run(Command.EDIT_CHARACTER)));
            }
            button.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            Views.item(
                                    Command.ADD_SOURCE.title(),
                                    () -> editing.services().commands().run(Command.ADD_SOURCE)),
                            Views.item(
                                    Command.RELOAD.title(),
                                    () -> editing.services().commands().run(Command.RELOAD)));
        };
        editing.model().on(list, EditorChange.Aspect.ART);
        return button;
    }

    private static MenuItem submenu(
            List<Source> sources, int index, SourceFlow flow, Function<Source, MenuItem> editIn) {
        Path file = sources.get(index).path();
        boolean oneFolder = Stream.of(sources.get(0), sources.get(sources.size() - 1))
                .allMatch(source -> Objects.equals(source.path().getParent(), file.getParent()));
        Menu menu = new Menu((oneFolder ? "" : FileNames.name(FileNames.parent(file)) + "/") + FileNames.name(file));
        menu.setMnemonicParsing(false);
        menu.getItems().addAll(items(sources, index, flow, editIn));
        menu.getItems().add(Views.item("Remove from This Sheet", () -> flow.remove(index)));
        return menu;
    }

    private static List<MenuItem> items(
            List<Source> sources, int index, SourceFlow flow, Function<Source, MenuItem> editIn) {
        Source source = sources.get(index);
        Path like = source.options().like();
        MenuItem follow = like == null
                ? Views.item("Follow Another Project…", () -> flow.follow(index))
                : Views.item("Stop Following " + FileNames.name(like), () -> flow.stopFollowing(index));
        String settings = !source.options().grid().equals(GridOptions.DEFAULT)
                        || (like != null && source.reading().grid() != null)
                ? "Grid…"
                : source.reading().layers().size() > 1 ? "Layers and Import Settings…" : "Import Settings…";
        MenuItem locate = Views.item("Use Another File…", () -> flow.locate(index));
        if (source.isProgram()) {
            return List.of(
                    Views.item("Run It Now", () -> flow.run(index)),
                    Views.item("Stop Letting It Run", () -> flow.withdrawConsent(index)),
                    locate,
                    follow);
        }
        return source.reading().format().equals(SkinReader.NAME)
                ? List.of(locate)
                : List.of(Views.item(settings, () -> flow.editSettings(index)), editIn.apply(source), locate, follow);
    }
}

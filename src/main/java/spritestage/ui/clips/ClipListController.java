package spritestage.ui.clips;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;

/** Lists the clips, with the directions of one action gathered under it. */
public final class ClipListController {

    private final EditorModel model;
    private final Region view;
    private final Set<String> collapsed = new HashSet<>();
    private final Map<ClipId, TreeItem<Row>> items = new HashMap<>();

    private boolean updating;

    @FXML
    private CustomTextField search;

    @FXML
    private TreeView<Row> tree;

    @FXML
    private Label empty;

    @FXML
    private VBox directions;

    /** A clip, or with none the heading of a direction set. */
    private record Row(@Nullable ClipId clip, String action) {}

    public ClipListController(Editing editing) {

        this.model = editing.model();
        this.view = editing.load("clips", this);
        directions.getChildren().add(new CompassController(editing).view());
        search.setLeft(Command.FIND_CLIP.icon());
        search.textProperty().addListener((property, was, now) -> refresh(true, false));
        search.setOnAction(
                event -> tree.getRoot().getChildren().stream().findFirst().ifPresent(first -> {
                    choose(first);
                    tree.requestFocus();
                }));
        search.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                tree.requestFocus();
            }
        });
        tree.setRoot(new TreeItem<>());
        tree.setCellFactory(unused -> new RowCell());
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> {
            if (!updating && item != null) {
                choose(item);
            }
        });
        editing.contextMenu(
                tree,
                List.of(
                        List.of(Command.NEW_CLIP, Command.RENAME_CLIP, Command.DUPLICATE_CLIP, Command.DELETE_CLIP),
                        List.of(Command.MIRROR_DIRECTIONS, Command.GROUP_BY_NAME)));
        editing.actions().on(Command.FIND_CLIP, search::requestFocus);
        editing.actions().on(Command.NEXT_CLIP, () -> step(1)).when(() -> !items.isEmpty());
        editing.actions().on(Command.PREVIOUS_CLIP, () -> step(-1)).when(() -> !items.isEmpty());
        model.onChange(
                change -> refresh(change.has(EditorChange.Aspect.CLIP_LIST), change.has(EditorChange.Aspect.CLIPS)));
    }

    public Region view() {
        return view;
    }

    public boolean hasFocus() {
        return tree.isFocused();
    }

    private void step(int by) {
        List<ClipId> order = tree.getRoot().getChildren().stream()
                .flatMap(item -> item.isLeaf() ? Stream.of(item) : item.getChildren().stream())
                .map(item -> item.getValue().clip)
                .toList();
        ClipId next = order.get(Math.floorMod(order.indexOf(model.selection().clip()) + by, order.size()));
        model.select(selection -> selection.withClip(next));
    }

    /** Choosing a set keeps the direction that was showing. */
    private void choose(TreeItem<Row> item) {
        Direction facing =
                model.selected().clip().map(clip -> clip.role().direction()).orElse(null);
        TreeItem<Row> leaf = item.getChildren().stream()
                .filter(child -> model.sheet()
                                .findClip(child.getValue().clip)
                                .orElseThrow()
                                .role()
                                .direction()
                        == facing)
                .findFirst()
                .orElse(item.isLeaf() ? item : item.getChildren().get(0));
        ClipId id = requireNonNull(leaf.getValue().clip);
        if (!id.equals(model.selection().clip())) {
            model.select(selection -> selection.withClip(id));
        }
    }

    private void refresh(boolean otherRows, boolean otherCounts) {
        updating = true;
        if (otherRows) {
            String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
            List<Clip> clips = model.sheet().clips().stream()
                    .filter(clip -> clip.name().toLowerCase(Locale.ROOT).contains(wanted))
                    .toList();
            rebuild(clips);
            String why = wanted.isEmpty()
                    ? "No clips yet. Select frames on the sheet, then press +."
                    : "No clip has that in its name.";
            Views.say(empty, clips.isEmpty() ? why : "");
        } else if (otherCounts) {
            tree.refresh();
        }
        showSelection();
        updating = false;
    }

    private void showSelection() {
        TreeItem<Row> wanted = items.get(model.selection().clip());
        TreeItem<Row> current = tree.getSelectionModel().getSelectedItem();
        if (wanted == null) {
            tree.getSelectionModel().clearSelection();
        } else if (!wanted.equals(current) && !wanted.getParent().equals(current)) {
            tree.getSelectionModel().select(wanted.getParent().isExpanded() ? wanted : wanted.getParent());
            int row = tree.getSelectionModel().getSelectedIndex();
            if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(row);
            }
        }
    }

    private void rebuild(List<Clip> clips) {
        items.clear();
        Map<ClipId, String> actions = new HashMap<>();
        DirectionSet.all(model.sheet()).stream()
                .filter(set -> set.clips().size() > 1)
                .forEach(set -> set.clips().values().forEach(clip -> actions.put(clip.id(), set.action())));
        Map<String, TreeItem<Row>> headings = new HashMap<>();
        TreeItem<Row> root = new TreeItem<>();
        root.setExpanded(true);
        for (Clip clip : clips) {
            TreeItem<Row> item = new TreeItem<>(new Row(clip.id(), ""));
            items.put(clip.id(), item);
            String action = actions.get(clip.id());
            (action == null ? root : headings.computeIfAbsent(action, unused -> addHeading(root, action)))
                    .getChildren()
                    .add(item);
        }
        tree.setRoot(root);
    }

    private TreeItem<Row> addHeading(TreeItem<Row> root, String action) {
        TreeItem<Row> heading = new TreeItem<>(new Row(null, action));
        heading.setExpanded(!collapsed.contains(action));
        heading.expandedProperty().addListener((property, was, expanded) -> {
            if (expanded) {
                collapsed.remove(action);
            } else {
                collapsed.add(action);
            }
        });
        root.getChildren().add(heading);
        return heading;
    }

    private final class RowCell extends TreeCell<Row> {
        private final Label name = new Label();
        private final Label detail = new Label();
        private final HBox box = new HBox(6, name, detail);

        RowCell() {
            // A long name is cut short, rather than widening the list.
            setPrefWidth(0);
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            detail.setMinWidth(Region.USE_PREF_SIZE);
            detail.getStyleClass().add("hint");
            box.setAlignment(Pos.CENTER_LEFT);
            box.setMinWidth(0);
            box.setPrefWidth(10_000);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setGraphic(blank || row == null ? null : box);
            if (!blank && row != null) {
                Optional<Clip> clip = model.sheet().findClip(row.clip);
                name.setText(clip.map(Clip::name).orElse(row.action.isEmpty() ? "directions" : row.action));
                name.setGraphic(row.clip == null ? new FontIcon(Feather.COMPASS) : null);
                detail.setText(clip.map(one -> Text.count(one.steps().size(), "step"))
                        .orElseGet(() -> Text.count(getTreeItem().getChildren().size(), "way")));
                setAccessibleText(name.getText() + ", " + detail.getText());
            }
        }
    }
}

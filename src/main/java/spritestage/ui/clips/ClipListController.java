package spritestage.ui.clips;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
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
import spritestage.app.selection.ClipOutline;
import spritestage.document.edit.ClipListEdit;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.NextPulse;

/** Lists the clips, with the directions of one action gathered under it. */
public final class ClipListController {

    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private final Set<String> collapsed = new HashSet<>();
    private final Map<ClipId, TreeItem<Row>> items = new HashMap<>();

    private final NextPulse titles;
    private ClipOutline outline = new ClipOutline(List.of());
    private boolean updating;
    private boolean choosing;

    @FXML
    private CustomTextField search;

    @FXML
    private TreeView<Row> tree;

    @FXML
    private Label empty;

    @FXML
    private VBox directions;

    @FXML
    private Region dropLine;

    /** A clip, or with none the heading of a direction set. */
    private record Row(@Nullable ClipId clip, String action) {}

    public ClipListController(Editing editing) {

        this.editing = editing;
        this.model = editing.model();
        this.titles = new NextPulse(editing.services().commands()::refresh);
        this.view = editing.load("clips", this);
        directions.getChildren().add(new CompassController(editing).view());
        search.setLeft(Command.FIND_CLIP.icon());
        search.textProperty().addListener((property, was, now) -> refresh(true, false, false));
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
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> {
            if (!updating && item != null) {
                choosing = true;
                choose(item);
                choosing = false;
            }
        });
        tree.getSelectionModel().getSelectedIndices().addListener((InvalidationListener) unused -> titles.start());
        new ClipDrag(tree, dropLine, this::movable, model::apply);
        editing.contextMenu(
                tree,
                List.of(
                        List.of(Command.NEW_CLIP, Command.RENAME_CLIP, Command.DUPLICATE_CLIP, Command.DELETE_CLIP),
                        List.of(Command.MOVE_CLIPS_UP, Command.MOVE_CLIPS_DOWN),
                        List.of(Command.MIRROR_DIRECTIONS, Command.GROUP_BY_NAME)));
        editing.actions().on(Command.FIND_CLIP, search::requestFocus);
        editing.actions().on(Command.NEXT_CLIP, () -> step(1)).when(() -> !items.isEmpty());
        editing.actions().on(Command.PREVIOUS_CLIP, () -> step(-1)).when(() -> !items.isEmpty());
        editing.actions()
                .on(Command.DELETE_CLIP, this::delete)
                .when(() -> model.selection().clip() != null)
                .titled(() -> new ClipListEdit.RemoveClips(chosen()).title());
        editing.actions()
                .on(Command.MOVE_CLIPS_UP, () -> move(false))
                .when(() -> model.sheet().clips().size() > 1);
        editing.actions()
                .on(Command.MOVE_CLIPS_DOWN, () -> move(true))
                .when(() -> model.sheet().clips().size() > 1);
        model.onChange(change -> refresh(
                change.has(EditorChange.Aspect.CLIP_LIST),
                change.has(EditorChange.Aspect.STEP_COUNTS),
                change.has(EditorChange.Aspect.SELECTED_CLIP)));
    }

    public Region view() {
        return view;
    }

    public boolean hasFocus() {
        return tree.isFocused();
    }

    /** The clips of the selected rows, where a heading stands for all of its own. With no such row, the clip on show. */
    private Set<ClipId> chosen() {
        List<TreeItem<Row>> rows = tree.getSelectionModel().getSelectedItems();
        Stream<ClipId> clips = rows.isEmpty()
                ? Stream.ofNullable(model.selection().clip())
                : rows.stream().flatMap(ClipListController::clipsOf);
        return clips.collect(Collectors.toSet());
    }

    private static Stream<ClipId> clipsOf(TreeItem<Row> row) {
        return (row.isLeaf() ? Stream.of(row) : row.getChildren().stream())
                .map(item -> requireNonNull(item.getValue().clip));
    }

    private void delete() {
        Set<ClipId> clips = chosen();
        List<String> cutOff = model.sheet().clips().stream()
                .filter(clip -> clip.next() != null && clips.contains(clip.next()) && !clips.contains(clip.id()))
                .map(Clip::name)
                .toList();
        model.apply(new ClipListEdit.RemoveClips(clips));
        if (clips.size() > 1 || !cutOff.isEmpty()) {
            editing.services()
                    .status()
                    .accept("Deleted " + Text.count(clips.size(), "clip") + "."
                            + (cutOff.isEmpty() ? "" : " No clip follows " + Text.quoteAll(cutOff) + " now."));
        }
    }

    private void move(boolean down) {
        movable().flatMap(siblings -> siblings.movingOne(down)).ifPresent(model::apply);
    }

    private Optional<ClipOutline.Siblings> movable() {
        if (!search.getText().isBlank()) {
            editing.services().status().accept("Clear the search to reorder clips.");
            return Optional.empty();
        }
        return Optional.of(outline.around(chosen()));
    }

    private void step(int by) {
        List<ClipId> order = tree.getRoot().getChildren().stream()
                .flatMap(ClipListController::clipsOf)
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

    private void refresh(boolean otherRows, boolean otherCounts, boolean otherClip) {
        if (choosing) {
            return;
        }
        updating = true;
        if (otherRows) {
            String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
            outline = ClipOutline.of(
                    model.sheet(), clip -> clip.name().toLowerCase(Locale.ROOT).contains(wanted));
            rebuild();
            String why = wanted.isEmpty()
                    ? "No clips yet. Select frames on the sheet, then press +."
                    : "No clip has that in its name.";
            Views.say(empty, items.isEmpty() ? why : "");
        } else if (otherCounts) {
            tree.refresh();
        }
        showSelection(otherClip, otherRows);
        updating = false;
    }

    /** Several rows stay selected until another clip is chosen from outside the list. */
    private void showSelection(boolean otherClip, boolean otherRows) {
        TreeItem<Row> wanted = items.get(model.selection().clip());
        MultipleSelectionModel<TreeItem<Row>> selection = tree.getSelectionModel();
        if (wanted == null) {
            selection.clearSelection();
            return;
        }
        boolean alone = otherClip
                || selection.getSelectedItems().stream()
                        .noneMatch(row -> row.equals(wanted) || row.equals(wanted.getParent()));
        if (alone || otherRows) {
            int row = tree.getRow(wanted.getParent().isExpanded() ? wanted : wanted.getParent());
            if (alone) {
                selection.clearAndSelect(row);
            }
            if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(row);
            }
        }
    }

    /** The rows that are still there stay selected. */
    private void rebuild() {
        Set<Row> selected = tree.getSelectionModel().getSelectedItems().stream()
                .map(TreeItem::getValue)
                .collect(Collectors.toSet());
        tree.getSelectionModel().clearSelection();
        items.clear();
        TreeItem<Row> root = new TreeItem<>();
        root.setExpanded(true);
        for (ClipOutline.Entry entry : outline.entries()) {
            TreeItem<Row> parent = entry.action() == null ? root : addHeading(root, entry.action());
            for (ClipId clip : entry.clips()) {
                TreeItem<Row> item = new TreeItem<>(new Row(clip, ""));
                items.put(clip, item);
                parent.getChildren().add(item);
            }
        }
        tree.setRoot(root);
        List<TreeItem<Row>> rows = root.getChildren().stream()
                .flatMap(item -> Stream.concat(
                        Stream.of(item), item.getChildren().stream().filter(child -> item.isExpanded())))
                .toList();
        int[] kept = IntStream.range(0, rows.size())
                .filter(i -> selected.contains(rows.get(i).getValue()))
                .toArray();
        if (kept.length > 0) {
            tree.getSelectionModel().selectIndices(kept[0], kept);
        }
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

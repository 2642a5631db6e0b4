package spritestage.ui.clips;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.app.selection.ClipOutline;
import spritestage.document.edit.Edit;

/** Drags the selected clips to another place in the list, and shows that place with a line. */
final class ClipDrag {
    private final TreeView<?> tree;
    private final Region line;
    private final Supplier<Optional<ClipOutline.Siblings>> movable;
    private final Consumer<Edit> apply;
    private ClipOutline.@Nullable Siblings siblings;

    /** The row that each gap between the siblings lies above. */
    private int[] gapRows = {};

    private int gap;

    ClipDrag(TreeView<?> tree, Region line, Supplier<Optional<ClipOutline.Siblings>> movable, Consumer<Edit> apply) {
        this.tree = tree;
        this.line = line;
        this.movable = movable;
        this.apply = apply;
        tree.addEventFilter(MouseEvent.DRAG_DETECTED, this::start);
        tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::follow);
        tree.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> drop());
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
        });
        // The rows that the drag began with are gone.
        tree.rootProperty().addListener((property, was, now) -> cancel());
    }

    private void start(MouseEvent event) {
        boolean onRow = Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof TreeCell<?> cell && cell.isSelected());
        if (onRow && event.isPrimaryButtonDown()) {
            movable.get().ifPresent(found -> {
                siblings = found;
                gapRows = gapRows(tree, found.set());
                follow(event);
            });
        }
    }

    private static <T> int[] gapRows(TreeView<T> tree, @Nullable Integer set) {
        TreeItem<T> parent =
                set == null ? tree.getRoot() : tree.getRoot().getChildren().get(set);
        int[] rows = new int[parent.getChildren().size() + 1];
        rows[0] = set == null ? 0 : tree.getRow(parent) + 1;
        for (int i = 1; i < rows.length; i++) {
            TreeItem<T> item = parent.getChildren().get(i - 1);
            rows[i] = rows[i - 1] + 1 + (item.isExpanded() ? item.getChildren().size() : 0);
        }
        return rows;
    }

    private void follow(MouseEvent event) {
        if (siblings == null || !(tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)) {
            return;
        }
        double rowHeight = tree.getFixedCellSize();
        double y = Math.max(rowHeight / 2, Math.min(tree.getHeight() - rowHeight / 2, event.getY()));
        flow.scrollPixels((event.getY() - y) / 2);
        IndexedCell<?> first = flow.getFirstVisibleCell();
        double top = first.getLayoutY() - first.getIndex() * rowHeight;
        double row = (Math.max(0, Math.min(tree.getHeight(), event.getY())) - top) / rowHeight;
        gap = IntStream.range(0, gapRows.length)
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(gapRows[i] - row)))
                .orElseThrow();
        line.setTranslateY(Math.max(0, Math.min(tree.getHeight() - 2, top + gapRows[gap] * rowHeight - 1)));
        line.setVisible(event.getX() >= 0 && event.getX() < tree.getWidth());
    }

    private void drop() {
        Optional<Edit> edit = siblings != null && line.isVisible() ? siblings.movingTo(gap) : Optional.empty();
        cancel();
        edit.ifPresent(apply);
    }

    private void cancel() {
        siblings = null;
        line.setVisible(false);
    }
}

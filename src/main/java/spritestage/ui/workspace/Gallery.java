package spritestage.ui.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Member;
import spritestage.ui.control.Views;
import spritestage.ui.paint.SheetCard;
import spritestage.ui.services.Background;

/** The cards of a workspace's sheets, of which only the rows in view are made, and which of them are selected. */
final class Gallery {
    private static final double CARD_WIDTH = 112;
    private static final double PITCH = CARD_WIDTH + 24;
    private static final double SCROLL_BAR = 20;

    private final ListView<List<BuildReport.Outcome>> rows;
    private final Previews previews;
    private final Function<BuildReport.Outcome, Status> status;
    private final Consumer<Member> opener;
    private final Runnable selectionChanged;
    private final Set<Row> made = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<String> selected = new HashSet<>();
    private List<BuildReport.Outcome> sheets = List.of();
    private String anchor = "";

    /** A few words under a card, and their style. */
    record Status(String text, String style) {}

    Gallery(
            ListView<List<BuildReport.Outcome>> rows,
            Background background,
            Function<BuildReport.Outcome, Status> status,
            Consumer<Member> opener,
            Runnable selectionChanged) {
        this.rows = rows;
        this.status = status;
        this.opener = opener;
        this.selectionChanged = selectionChanged;
        this.previews = new Previews(background, this::refresh);
        rows.setCellFactory(list -> new Row());
        rows.widthProperty().addListener((property, was, now) -> layOut());
    }

    void show(List<BuildReport.Outcome> listed) {
        sheets = listed;
        layOut();
        refresh();
    }

    /** Those that are selected and not filtered out. */
    List<BuildReport.Outcome> selection() {
        return sheets.stream()
                .filter(sheet -> selected.contains(sheet.member().name()))
                .toList();
    }

    void selectAll() {
        select(sheets);
    }

    void select(List<BuildReport.Outcome> some) {
        selected.clear();
        some.forEach(sheet -> selected.add(sheet.member().name()));
        refresh();
        selectionChanged.run();
    }

    private void layOut() {
        int across = (int) Math.max(1, (rows.getWidth() - SCROLL_BAR) / PITCH);
        List<List<BuildReport.Outcome>> laidOut = IntStream.iterate(
                        0, first -> first < sheets.size(), first -> first + across)
                .mapToObj(first -> sheets.subList(first, Math.min(sheets.size(), first + across)))
                .toList();
        if (!laidOut.equals(rows.getItems())) {
            rows.getItems().setAll(laidOut);
        }
    }

    private void refresh() {
        List.copyOf(made).forEach(Row::fill);
    }

    private void click(BuildReport.Outcome sheet, MouseEvent event) {
        int from = sheets.stream().map(one -> one.member().name()).toList().indexOf(anchor);
        int to = sheets.indexOf(sheet);
        if (event.isShiftDown() && from >= 0) {
            select(sheets.subList(Math.min(from, to), Math.max(from, to) + 1));
            return;
        }
        anchor = sheet.member().name();
        List<BuildReport.Outcome> now = new ArrayList<>(event.isShortcutDown() ? selection() : List.of());
        if (!now.remove(sheet)) {
            now.add(sheet);
        }
        select(now);
        if (event.getClickCount() == 2) {
            opener.accept(sheet.member());
        }
    }

    private final class Row extends ListCell<List<BuildReport.Outcome>> {
        private final HBox box = new HBox(8);
        private final List<SheetCard> cards = new ArrayList<>();

        Row() {
            made.add(this);
            setGraphic(box);
            setOnMouseClicked(event -> select(List.of()));
        }

        @Override
        protected void updateItem(@Nullable List<BuildReport.Outcome> item, boolean empty) {
            super.updateItem(item, empty);
            fill();
        }

        void fill() {
            List<BuildReport.Outcome> own = isEmpty() || getItem() == null ? List.of() : getItem();
            while (cards.size() < own.size()) {
                cards.add(new SheetCard(CARD_WIDTH, 96));
                box.getChildren().add(cards.get(cards.size() - 1).view());
            }
            for (int i = 0; i < cards.size(); i++) {
                Views.show(cards.get(i).view(), i < own.size());
                if (i < own.size()) {
                    fill(cards.get(i), own.get(i));
                }
            }
        }

        private void fill(SheetCard card, BuildReport.Outcome sheet) {
            Status now = status.apply(sheet);
            card.label(sheet.member().name(), now.text, now.style)
                    .setChosen(selected.contains(sheet.member().name()));
            card.picture().show(previews.of(sheet));
            card.view().setId("sheet-" + sheet.member().name());
            card.view().setOnMouseClicked(event -> {
                event.consume();
                click(sheet, event);
            });
            card.view().setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER) {
                    opener.accept(sheet.member());
                } else if (event.getCode() == KeyCode.SPACE) {
                    select(List.of(sheet));
                }
            });
        }
    }
}

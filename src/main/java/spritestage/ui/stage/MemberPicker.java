package spritestage.ui.stage;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.Region;
import spritestage.app.build.Member;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** Asks for one of a workspace's sheets. */
final class MemberPicker {
    private final Services services;
    private final List<Member> members;
    private final Consumer<Member> chosen;
    private Runnable close = () -> {};

    @FXML
    private TextField search;

    @FXML
    private ListView<Member> sheets;

    MemberPicker(Services services, List<Member> members, Consumer<Member> chosen) {
        this.services = services;
        this.members = members;
        this.chosen = chosen;
    }

    void show() {
        Region card = services.load("member-picker", this);
        sheets.setCellFactory(TextFieldListCell.forListView(Views.names(Member::path)));
        sheets.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                add();
            }
        });
        search.textProperty().addListener((property, was, now) -> filter(now));
        filter("");
        close = services.modals().show(card, this::cancel);
        search.requestFocus();
    }

    @FXML
    void cancel() {
        close.run();
    }

    @FXML
    void add() {
        Optional.ofNullable(sheets.getSelectionModel().getSelectedItem()).ifPresent(member -> {
            close.run();
            chosen.accept(member);
        });
    }

    private void filter(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        sheets.getItems()
                .setAll(members.stream()
                        .filter(member -> member.path().toLowerCase(Locale.ROOT).contains(wanted))
                        .toList());
        sheets.getSelectionModel().selectFirst();
    }
}

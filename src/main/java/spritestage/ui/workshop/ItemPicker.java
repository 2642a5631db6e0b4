package spritestage.ui.workshop;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import spritestage.character.Design;
import spritestage.ui.control.Views;

/** Which one of a list of named things a page is about, with the controls that choose, copy and delete it. */
final class ItemPicker {
    private final DesignModel model;
    private final String noun;
    private final Function<Design, Collection<String>> names;
    private final BiFunction<Design, String, Design.Spot> spot;
    private String name;

    ItemPicker(
            DesignModel model,
            String noun,
            String first,
            Function<Design, Collection<String>> names,
            BiFunction<Design, String, Design.Spot> spot) {
        this.model = model;

        this.noun = noun;
        this.name = first;
        this.names = names;
        this.spot = spot;
    }

    /** The chosen one, or the first if that is gone. */
    Optional<String> name(Design design) {
        Collection<String> known = names.apply(design);
        return known.contains(name) ? Optional.of(name) : known.stream().findFirst();
    }

    Object layout(Design design) {
        return List.of(name(design), List.copyOf(names.apply(design)));
    }

    /** {@code fresh} gives what a new one starts as, from the chosen one. */
    void addTo(Form form, Design design, String hint, BiFunction<Design, String, JsonNode> fresh) {
        name(design)
                .ifPresentOrElse(
                        chosen -> {
                            Button delete = form.button("Delete", now -> now.without(spot.apply(now, chosen)));
                            Button add = form.adder(noun, hint, (now, typed) -> {
                                Design added = now.adding(spot.apply(now, typed), fresh.apply(now, chosen));
                                name = typed;
                                return added;
                            });
                            form.row(
                                    noun,
                                    choice(noun, names.apply(design), chosen, model, picked -> name = picked),
                                    add,
                                    delete);
                        },
                        () -> form.add(
                                Views.label("This skeleton has none yet. Write its first in a motion file.", "hint")));
    }

    /** A list whose choice changes the page, and not the character. */
    static ComboBox<String> choice(
            String title, Collection<String> values, String value, DesignModel model, Consumer<String> chosen) {
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(values));
        list.setId("pick-" + title.toLowerCase(Locale.ROOT));
        list.setAccessibleText(title);
        list.setValue(value);
        list.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(list, Priority.ALWAYS);
        list.valueProperty().addListener((property, was, now) -> {
            chosen.accept(now);
            Platform.runLater(model::announce);
        });
        return list;
    }
}

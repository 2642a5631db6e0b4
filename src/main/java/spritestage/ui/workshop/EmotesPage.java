package spritestage.ui.workshop;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.CheckBox;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.Naming;
import spritestage.character.Portraits;
import spritestage.character.Stance;
import spritestage.character.Wardrobe;
import spritestage.message.Choices;
import spritestage.sheet.Emote;
import spritestage.ui.services.Services;

/** The nine faces that an avatar can show, to be looked at while they talk. */
final class EmotesPage implements Page {
    private final DesignModel model;
    private final Services services;
    private Emote emote = Emote.HAPPY;
    private boolean talking = true;

    EmotesPage(DesignModel model, Services services) {
        this.model = model;
        this.services = services;
    }

    @Override
    public String title() {
        return "Emotes";
    }

    @Override
    public Object layout(Design design) {
        return design.skeleton().hasEmotes();
    }

    @Override
    public Subject build(Controls controls, Design design) {
        if (!design.skeleton().hasEmotes()) {
            controls.hint(
                    "This body has no emotes. Under Parts, a thing of the wardrobe can be given the emotes that it shows in.");
            return Subject.STANDING;
        }
        List<String> face = design.skeleton().parts().stream()
                .filter(part -> !part.wear().emotes().isEmpty())
                .flatMap(part -> part.options().stream())
                .flatMap(option -> design.skeleton().wardrobe().category(Wardrobe.categoryOf(option)).stream())
                .distinct()
                .flatMap(category -> category.options().stream())
                .toList();
        Tiles.add(
                controls,
                services,
                Arrays.stream(Emote.values())
                        .map(own -> new Tiles.Tile(
                                "emote-" + Choices.name(own),
                                Naming.title(Choices.name(own)),
                                now -> Portraits.closeOn(now.boxModel().with(new Emote.Face(own, false)), face),
                                now -> own == emote,
                                () -> {
                                    emote = own;
                                    model.announce();
                                }))
                        .toList());
        CheckBox talk = new CheckBox("Talking");
        talk.setSelected(talking);
        talk.setOnAction(event -> talking = talk.isSelected());
        controls.add(talk);
        controls.hint(
                "Each emote changes the eyes, brows and mouth. They are published with your avatar, each with a second sheet for talking.");
        return new Subject(
                now -> Animation.still(Stance.REST),
                (boxModel, ms) -> boxModel.with(new Emote.Face(emote, talking && ms / Emote.TALK_MS % 2 == 1)),
                part -> {},
                null,
                null,
                "");
    }
}

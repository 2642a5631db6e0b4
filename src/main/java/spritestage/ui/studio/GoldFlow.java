package spritestage.ui.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import spritestage.app.open.Opened;
import spritestage.app.style.GoldSheets;
import spritestage.app.style.Styles;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.style.Style;
import spritestage.ui.services.Services;

/** Marks the sheet of an open document as gold. */
public record GoldFlow(Services services) {
    public void mark(Opened opened) {
        Styles styles = new Styles(services.folders());
        if (opened.saved() == null && opened.document().sources().size() > 1) {
            services.modals()
                    .tell(
                            "Save it first",
                            "A style reads its gold from a file, and this sheet is made of several. Save it as a project, then mark it.");
            return;
        }
        services.background()
                .run(
                        "Reading the styles",
                        progress -> styles.all(unreadable -> {}).stream()
                                .map(Style::name)
                                .toList(),
                        names -> services.modals()
                                .prompt(
                                        "Gold for which style?",
                                        "Name one of your styles, or a new one. It is read from "
                                                + FileNames.name(opened.file()) + " as that is saved.",
                                        names.stream().findFirst().orElse(""),
                                        names,
                                        typed -> add(
                                                checkedName(typed),
                                                List.of(opened.file()),
                                                style -> services.status()
                                                        .accept(style.name() + " now has "
                                                                + Text.count(
                                                                        style.gold()
                                                                                .size(),
                                                                        "gold sheet")
                                                                + ". The Style Studio shows them."))),
                        services.failure("The styles cannot be read"));
    }

    void add(String style, List<Path> files, Consumer<Style> done) {
        services.background()
                .write(
                        "Marking as gold",
                        progress -> new Styles(services.folders())
                                .update(style, now -> GoldSheets.marked(now, files, "", progress)),
                        done,
                        services.failure("Nothing was marked as gold"));
    }

    /** The name of a style, from any words. */
    static String checkedName(String typed) {
        String name = Style.nameFrom(typed);
        if (!Style.isName(name)) {
            throw new UserException("Type a name with some letters from a to z or some digits in it.");
        }
        return name;
    }
}

package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.document.Document;
import spritestage.document.edit.Edit;
import spritestage.testing.Scripts;

/** Checks that each change of an open document is a listed edit, which a script would make with the same result. */
final class EditAudit {
    final Opened start;
    final List<Edit> edits = new CopyOnWriteArrayList<>();
    private Document before;

    /** On the UI thread, where a failure ends the test. */
    EditAudit(OpenDocument open) {
        start = open.opened();
        before = open.document();
        open.onChange(change -> {
            Document was = before;
            before = open.document();
            if (change instanceof OpenDocument.Edited edited) {
                edits.add(edited.edit());
                assertThat(Scripts.replayed(edited.edit(), was).applyTo(was))
                        .as("%s", edited)
                        .isEqualTo(before);
            } else if (change instanceof OpenDocument.StatusChanged) {
                assertThat(before.sheet().clips()).isEqualTo(was.sheet().clips());
                assertThat(before.withSheet(was.sheet()).withSources(was.sources()))
                        .isEqualTo(was);
            }
        });
    }
}

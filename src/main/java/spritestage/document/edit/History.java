package spritestage.document.edit;

import spritestage.document.Document;

/** A document's past and future. */
public final class History extends Snapshots<Document> {
    public History(Document start) {
        this(start, BUDGET);
    }

    public History(Document start, long budget) {
        super(start, DocumentWeight::beyond, budget);
    }

    public void apply(Edit edit) {
        apply(edit.title(), edit::applyTo);
    }
}

package spritestage.document;

/** A document's past and future. */
public final class History extends Snapshots<Document> {
    public History(Document start) {
        super(start);
    }

    public void apply(Edit edit) {
        apply(edit.name(), edit::applyTo);
    }
}

package spritestage.ui.workshop;

import spritestage.character.Design;

/** One tab of the workshop. */
interface Page {
    String title();

    /** All that decides which controls there are. The page is built again when this changes. */
    Object layout(Design design);

    /** Adds the controls, and tells the bench what to preview. */
    void build(Form form, Design design);
}

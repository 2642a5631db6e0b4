package spritestage.ui.workshop;

import spritestage.character.Design;

/** One page of the workshop. */
interface Page {
    String title();

    /** All that decides which controls there are. The page is built again when this changes. */
    Object layout(Design design);

    /** Adds the controls, and returns what the figure is to show. */
    Subject build(Controls controls, Design design);
}

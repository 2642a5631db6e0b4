/** An open document as the panels see it: its history, its selection and its playhead. */
@NullMarked
package spritestage.ui.model;

import org.jspecify.annotations.NullMarked;

/** The sources of a project: reading them again, watching them, and finding whose they are. */
@NullMarked
package spritestage.project.source;

import org.jspecify.annotations.NullMarked;

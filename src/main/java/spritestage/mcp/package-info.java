/** A third front end: the Model Context Protocol, for coding assistants. */
@NullMarked
package spritestage.mcp;

import org.jspecify.annotations.NullMarked;

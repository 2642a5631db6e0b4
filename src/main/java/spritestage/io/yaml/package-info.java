/** Parses YAML into a plain tree within limits, and writes one. */
@NullMarked
package spritestage.io.yaml;

import org.jspecify.annotations.NullMarked;

/** What a person is told: failures, remedies, progress, and the small pieces of sentences. */
@NullMarked
package spritestage.message;

import org.jspecify.annotations.NullMarked;

package spritestage.program;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the person's own tools are.
 *
 * @param node Node's path, or the name by which the system finds it
 * @param pxl pxl's folder or its script, for a project that has none
 * @param cache where our stand-ins for the engine are unpacked
 */
public record ProgramTools(String node, @Nullable Path pxl, Path cache) {}

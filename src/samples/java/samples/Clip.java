package samples;

import java.util.List;

/** A named run of frames, which loops unless it plays once. */
record Clip(String name, boolean once, List<Frame> frames) {}

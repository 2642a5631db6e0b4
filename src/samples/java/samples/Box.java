package samples;

/** A rectangle in pixels, with y running down. */
record Box(int x, int y, int w, int h) {
    static final Box EMPTY = new Box(0, 0, 0, 0);

    /** Returns where this box lands when a canvas of the given width is mirrored. */
    Box mirroredIn(int width) {
        return new Box(width - x - w, y, w, h);
    }

    /** Returns the rectangle as both Aseprite and TexturePacker spell it. */
    String json() {
        return Json.format("{ \"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d }", x, y, w, h);
    }
}

package samples;

/** A frame, with its mark (or an empty string) and the area that it strikes (or an empty box). */
record Frame(Picture picture, int millis, String mark, Box hit) {
    Frame(Picture picture, int millis) {
        this(picture, millis, "", Box.EMPTY);
    }

    Frame mirrored() {
        return new Frame(
                picture.mirrored(), millis, mark, hit.equals(Box.EMPTY) ? hit : hit.mirroredIn(picture.width()));
    }
}

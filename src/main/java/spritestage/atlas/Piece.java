package spritestage.atlas;

/** A rectangle to be placed, with the room around it included. */
record Piece(int id, int width, int height) {
    long area() {
        return (long) width * height;
    }

    /** Where a piece was put. */
    record Placed(Piece piece, int x, int y, boolean turned) {
        int right() {
            return x + (turned ? piece.height : piece.width);
        }

        int bottom() {
            return y + (turned ? piece.width : piece.height);
        }
    }
}

package spritestage.pixels;

/** One of the pictures that share a frame's layout. */
public enum Plane {
    COLOUR(""),
    /** The way that each pixel faces: red is right, green is up and blue is towards the viewer. */
    NORMAL("_n"),
    /** The light that each pixel gives by itself. */
    EMISSIVE("_e");

    private final String suffix;

    Plane(String suffix) {
        this.suffix = suffix;
    }

    /** What its file is called, beside a PNG of the colours. */
    public String nameBeside(String png) {
        return png.substring(0, png.length() - ".png".length()) + suffix + ".png";
    }
}

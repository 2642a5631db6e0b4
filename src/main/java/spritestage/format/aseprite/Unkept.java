package spritestage.format.aseprite;

/** What an Aseprite sprite may hold that no export does, in the words in which an export lists it. */
public final class Unkept {
    public static final String CENTRES = "the centres of nine-slices";
    public static final String USER_DATA = "user data other than a cel's text";

    private Unkept() {}
}

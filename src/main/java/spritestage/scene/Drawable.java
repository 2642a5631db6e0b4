package spritestage.scene;

/** A whole picture, as plain data. */
public sealed interface Drawable extends SceneSource permits FlatScene, PlaneScene, LitScene {
    int width();

    int height();

    @Override
    default Drawable scene() {
        return this;
    }
}

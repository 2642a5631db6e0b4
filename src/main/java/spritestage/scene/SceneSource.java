package spritestage.scene;

/** Something that can be drawn. Equal subjects give the same picture, and making the scene may take a while. */
public interface SceneSource {
    Drawable scene();
}

package spritestage.format.options;

/** How a source's normal and emissive maps are read. */
public enum MapUse {
    /** As OpenGL, Godot, Unity and Phaser have it. */
    GREEN_UP,
    /** As DirectX and Unreal have it. */
    GREEN_DOWN,
    /** Files and layers that are named like maps are art like any other. */
    OFF
}

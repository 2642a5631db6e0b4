import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import spritestage.testing.OffscreenGdx;

/** Lets Game run for a second, and writes drawn.png. The picture is 200 high, so a y of 100 is the same up or down. */
public class ManualGame {
    public static void main(String[] arguments) throws Exception {
        OffscreenGdx.open(200, 200);
        Game game = new Game();
        game.create();
        for (int frame = 0; frame < 60; frame++) game.render();
        PixmapIO.writePNG(Gdx.files.local("drawn.png"), Pixmap.createFromFrameBuffer(0, 0, 200, 200), 1, true);
    }
}

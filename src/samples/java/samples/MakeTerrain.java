package samples;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;

/** Draws the patches of ground and the decals that the terrain forge starts with. Every run gives the same pixels. */
public final class MakeTerrain {
    private static final int SIDE = 112;

    /** Cobbles lie in courses that repeat after this many pixels. */
    private static final int COURSE = 32;

    private final BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    private final Random random = new Random(7);

    /** From dark to light. A digit of a stamp is a place in it. */
    private final int[] ramp;

    private MakeTerrain(int... ramp) {
        this.ramp = ramp;
        for (int i = 0; i < SIDE * SIDE; i++) {
            set(i % SIDE, i / SIDE, 2);
        }
    }

    /** Writes the pictures into the folder named by the only argument. */
    public static void main(String[] args) throws IOException {
        write(Path.of(args[0]));
    }

    /** Writes the pictures into a folder, which is created if it is missing. */
    public static void write(Path folder) throws IOException {
        Map<String, BufferedImage> pictures = Map.of(
                "grass",
                grass(),
                "dirt",
                dirt(),
                "sand",
                sand(),
                "stone",
                stone(),
                "water",
                water(),
                "flower",
                decal(".3.../343../.3.../.0.1./.010.", 0x2f6b3c, 0x43884a, 0, 0xfdf6e3, 0xf2c14e),
                "pebble",
                decal(".332./34321/22211/.000.", 0x45404f, 0x6b6878, 0x8c8a98, 0xaeadb8, 0xd2d2d8));
        Files.createDirectories(folder);
        for (Map.Entry<String, BufferedImage> picture : pictures.entrySet()) {
            ImageIO.write(
                    picture.getValue(),
                    "png",
                    folder.resolve(picture.getKey() + ".png").toFile());
        }
    }

    private static BufferedImage grass() {
        return new MakeTerrain(0x3a7a44, 0x4b9149, 0x5ba34e, 0x6db556, 0x93cc68)
                .scatter(9, ".11../1111./..11.", "33.3/.33.", "1.1/.1.", ".3./333")
                .scatter(7, "3..../3.3.3/.313./.101.", "..4./3.3./1.1.", "3/1", "4..3/3.3./.11.", "1.1/1.1", ".3/31")
                .image;
    }

    private static BufferedImage dirt() {
        return new MakeTerrain(0x7a5238, 0x94683f, 0xa5784a, 0xb58956, 0xcda873)
                .scatter(8, "1111./..111", ".333/33..", "111", "33")
                .scatter(6, "1", "3", "4/1", "11", "43/10", "3", "1.1")
                .scatter(23, ".43./4331/.000", "43/00")
                .image;
    }

    private static BufferedImage sand() {
        return new MakeTerrain(0xc4a56b, 0xd6ba7d, 0xe3cb8e, 0xecd9a2, 0xf7ebc2)
                .scatter(10, "..333../3311133/11...11", ".33./3113/1..1", "333/111")
                .scatter(7, "1", "3", "4", "1", "0")
                .image;
    }

    private static BufferedImage water() {
        return new MakeTerrain(0x2b5fa3, 0x3573b9, 0x3c82c6, 0x58a0d8, 0xa9dcf0)
                .scatter(8, "111111../..111111", "11111", ".1111/111..")
                .scatter(10, "3....3/.3333.", "333", ".343./3...3", "33", "3..3../.33.33")
                .image;
    }

    /** Each pixel belongs to the nearest stone, whose top left is lit. */
    private static BufferedImage stone() {
        MakeTerrain ground = new MakeTerrain(0x4e4c5e, 0x76768a, 0x898a9b, 0x999aa8, 0xb4b5c0);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            int own = stoneAt(x, y);
            boolean gap = own != stoneAt(x + 1, y) || own != stoneAt(x, y + 1);
            boolean lit = own != stoneAt(x, y - 1);
            boolean shaded = own != stoneAt(x, y + 2) || own != stoneAt(x + 1, y + 1);
            int face = Math.floorMod(own * 7, 5) < 2 ? 3 : 2;
            ground.set(x, y, gap ? 0 : lit ? face + 1 : shaded ? 1 : ground.random.nextInt(22) == 0 ? face - 1 : face);
        }
        return ground.image;
    }

    /** The number of the nearest stone. There are three in each of three courses, moved a little from their places. */
    private static int stoneAt(int x, int y) {
        Random moves = new Random(11);
        double least = Double.POSITIVE_INFINITY;
        int nearest = 0;
        for (int stone = 0; stone < 9; stone++) {
            int course = stone / 3;
            double dx =
                    Math.IEEEremainder(x - (stone % 3 + 0.4 * course + 0.45 * moves.nextDouble()) * COURSE / 3, COURSE);
            double dy = Math.IEEEremainder(y - (course + 0.45 * moves.nextDouble()) * COURSE / 3, COURSE);
            if (dx * dx + 1.3 * dy * dy < least) {
                least = dx * dx + 1.3 * dy * dy;
                nearest = stone;
            }
        }
        return nearest;
    }

    private static BufferedImage decal(String rows, int... ramp) {
        MakeTerrain canvas = new MakeTerrain(ramp);
        canvas.image.setRGB(0, 0, SIDE, SIDE, new int[SIDE * SIDE], 0, SIDE);
        canvas.stamp(rows, 1, 1);
        return canvas.image.getSubimage(0, 0, 8, 8);
    }

    /** One of the stamps somewhere in each square of this side. */
    private MakeTerrain scatter(int side, String... stamps) {
        for (int y = -side; y < SIDE; y += side) {
            for (int x = -random.nextInt(side); x < SIDE; x += side) {
                stamp(
                        stamps[random.nextInt(stamps.length)],
                        x + random.nextInt(side - 2),
                        y + random.nextInt(side - 2));
            }
        }
        return this;
    }

    private void stamp(String rows, int left, int top) {
        String[] lines = rows.split("/", -1);
        for (int y = 0; y < lines.length; y++) {
            for (int x = 0; x < lines[y].length(); x++) {
                if (lines[y].charAt(x) != '.') {
                    set(left + x, top + y, lines[y].charAt(x) - '0');
                }
            }
        }
    }

    private void set(int x, int y, int shade) {
        if (x >= 0 && y >= 0 && x < SIDE && y < SIDE) {
            image.setRGB(x, y, 0xff000000 | ramp[shade]);
        }
    }
}

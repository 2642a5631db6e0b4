package samples;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Poses the hero's parts into timed clips. */
final class Hero {
    static final int SIZE = 48;
    static final Picture CANVAS = Picture.blank(SIZE, SIZE);

    private static final int LEFT_EDGE = 16;
    private static final int HEAD_TOP = 13;
    private static final int NECK = 25;

    private static final Box HURT = new Box(18, 15, 12, 21);
    private static final int PIVOT_X = 24;
    private static final int PIVOT_Y = 36;

    private static final int NEUTRAL = 0;
    private static final int TRAILING = 1;
    private static final int BLINKING = 2;
    private static final int SHOUTING = 3;

    /** The parts of one pose, and how far the head and scarf have moved from standing. */
    private record Pose(Picture body, int head, Picture scarf, int dx, int dy) {}

    private enum Facing {
        DOWN,
        LEFT,
        RIGHT,
        UP;

        <T> T pick(T down, T side, T up) {
            return switch (this) {
                case DOWN -> down;
                case LEFT, RIGHT -> side;
                case UP -> up;
            };
        }

        /** Turns a side view, which is always posed facing right, the way that this one faces. */
        Picture turn(Picture picture) {
            return this == LEFT ? picture.mirrored() : picture;
        }

        String clipName(String action) {
            return action + "-" + name().toLowerCase(Locale.ROOT);
        }
    }

    private Hero() {}

    static AsepriteSheet sheet() {
        return new AsepriteSheet("SpriteStage sample generator", "hero", clips(), HURT, PIVOT_X, PIVOT_Y);
    }

    private static List<Clip> clips() {
        List<Clip> clips = new ArrayList<>();
        for (Facing facing : Facing.values()) {
            clips.add(new Clip(facing.clipName("idle"), false, idle(facing)));
        }
        for (Facing facing : Facing.values()) {
            clips.add(new Clip(facing.clipName("walk"), false, walk(facing)));
        }
        for (Facing facing : Facing.values()) {
            clips.add(new Clip(facing.clipName("attack"), true, attack(facing)));
        }
        return clips;
    }

    private static List<Frame> idle(Facing facing) {
        List<Picture> bodies = facing.pick(HeroArt.IDLE_DOWN, HeroArt.IDLE_SIDE, HeroArt.IDLE_UP);
        List<Picture> scarves = restingScarves(facing);
        Picture tall = bodies.get(0);
        Picture sunk = bodies.get(1);
        return List.of(
                new Frame(draw(facing, new Pose(tall, NEUTRAL, scarves.get(0), 0, 0)), 420),
                new Frame(draw(facing, new Pose(sunk, TRAILING, scarves.get(1), 0, 1)), 180),
                new Frame(draw(facing, new Pose(sunk, NEUTRAL, scarves.get(2), 0, 1)), 420),
                new Frame(draw(facing, new Pose(tall, NEUTRAL, scarves.get(3), 0, 0)), 260),
                new Frame(draw(facing, new Pose(tall, BLINKING, scarves.get(1), 0, 0)), 120));
    }

    private static List<Frame> walk(Facing facing) {
        List<Picture> bodies = facing.pick(HeroArt.WALK_DOWN, HeroArt.WALK_SIDE, HeroArt.WALK_UP);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            // The body drops as a foot lands, and the hair is left behind for that frame.
            boolean contact = i % 3 == 0;
            Picture scarf = flyingScarves(facing).get(i);
            Pose pose = new Pose(bodies.get(i), contact ? TRAILING : NEUTRAL, scarf, 0, contact ? 1 : 0);
            frames.add(new Frame(draw(facing, pose), contact ? 120 : 100, contact ? "step" : "", Box.EMPTY));
        }
        return frames;
    }

    private static List<Frame> attack(Facing facing) {
        List<Picture> bodies = facing.pick(HeroArt.ATTACK_DOWN, HeroArt.ATTACK_SIDE, HeroArt.ATTACK_UP);
        Swing swing = facing.pick(Swing.DOWN, Swing.SIDE, Swing.UP);
        List<Picture> resting = restingScarves(facing);
        List<Picture> flying = flyingScarves(facing);
        int lean = facing.pick(0, 1, 0);
        int twist = facing.pick(1, 2, 0);
        int lunge = facing.pick(2, 1, 0);
        List<Pose> poses = List.of(
                new Pose(bodies.get(0), NEUTRAL, resting.get(1), -lean, 0),
                new Pose(bodies.get(1), TRAILING, resting.get(0), -2 * lean, 1),
                new Pose(bodies.get(2), SHOUTING, flying.get(2), twist, lunge),
                new Pose(bodies.get(2), SHOUTING, flying.get(4), twist, lunge),
                new Pose(bodies.get(3), NEUTRAL, resting.get(3), lean, 0));
        List<Integer> millis = List.of(80, 140, 70, 90, 140);
        Box reach = facing == Facing.LEFT ? swing.reach().mirroredIn(SIZE) : swing.reach();

        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < poses.size(); i++) {
            Picture smear = facing.turn(swing.smears().get(i));
            Picture sword = facing.turn(swing.swords().get(i));
            Picture figure = assemble(facing, poses.get(i));
            // Seen from behind, the sword is on the far side of the body once it has swung.
            boolean farSide = facing == Facing.UP && i >= Swing.STRIKE;
            Picture armed = farSide ? sword.with(figure) : figure.with(sword);
            Picture picture = smear.with(HeroArt.PALETTE.outlined(armed));
            frames.add(
                    i == Swing.STRIKE
                            ? new Frame(picture, millis.get(i), "hit", reach)
                            : new Frame(picture, millis.get(i)));
        }
        return frames;
    }

    private static List<Picture> restingScarves(Facing facing) {
        List<Picture> behind = HeroArt.SCARF_BEHIND;
        return facing == Facing.UP
                ? List.of(behind.get(2), behind.get(2), behind.get(1), behind.get(1))
                : HeroArt.SCARF_HANGING;
    }

    private static List<Picture> flyingScarves(Facing facing) {
        return facing == Facing.UP ? HeroArt.SCARF_BEHIND : HeroArt.SCARF_FLYING;
    }

    private static Picture draw(Facing facing, Pose pose) {
        return HeroArt.PALETTE.outlined(assemble(facing, pose));
    }

    private static Picture assemble(Facing facing, Pose pose) {
        List<Picture> sideHeads = facing == Facing.LEFT ? HeroArt.HEAD_LEFT : HeroArt.HEAD_RIGHT;
        Picture head =
                facing.pick(HeroArt.HEAD_DOWN, sideHeads, HeroArt.HEAD_UP).get(pose.head());
        Picture body = CANVAS.with(pose.body(), LEFT_EDGE, NECK);
        Picture figure = body.with(head, LEFT_EDGE + pose.dx(), HEAD_TOP + pose.dy());
        Picture scarf = facing.pick(
                CANVAS.with(pose.scarf().mirrored(), 27, NECK - 3 + pose.dy()),
                CANVAS.with(pose.scarf(), 13 + pose.dx(), NECK - 2 + pose.dy()),
                CANVAS.with(pose.scarf(), 18, NECK + pose.dy()));
        return facing.turn(facing == Facing.UP ? figure.with(scarf) : scarf.with(figure));
    }
}

package spritestage.scene.walk;

import spritestage.scene.stage.Terrain;
import spritestage.sheet.Point;

/**
 * Where a character is and how it moves. Lengths are metres.
 *
 * @param floor the height of the ground under it
 * @param lift how far it is above that
 * @param rise its upward speed
 * @param heading the way that it last moved, as the degrees clockwise from down that a camera with no yaw would see
 */
public record Walker(Point place, double floor, double lift, double rise, double heading, boolean left, Motion motion) {
    private static final double WALK_SPEED = 2.5;
    private static final double RUN_SPEED = 5;
    private static final double GRAVITY = 24;
    /** Enough for a block of one metre. */
    private static final double JUMP_SPEED = 7.6;

    private static final double HIGHEST_STEP = 0.3;

    /** The keys that are held: -1, 0 or 1 on each axis of the screen. */
    public record Controls(int right, int down, boolean run, boolean jump) {
        public static final Controls NONE = new Controls(0, 0, false, false);

        public boolean moves() {
            return right != 0 || down != 0;
        }
    }

    public static Walker at(Point place, Terrain terrain, double heading) {
        return new Walker(place, ground(terrain, place), 0, 0, heading, heading > 0 && heading < 180, Motion.IDLE);
    }

    /** In the Lit view the facing is relative to the camera. */
    public ClipChooser.Facing facing(double yaw) {
        double degrees = heading + yaw;
        double side = Math.sin(Math.toRadians(degrees));
        return new ClipChooser.Facing(degrees, Math.abs(side) > 0.5 ? side > 0 : left);
    }

    /** A short time later. It slides along whatever it cannot step onto. */
    public Walker after(double seconds, Controls keys, double yaw, Terrain terrain) {
        double newHeading = keys.moves() ? Math.toDegrees(Math.atan2(-keys.right, keys.down)) - yaw : heading;
        double distance = keys.moves() ? (keys.run ? RUN_SPEED : WALK_SPEED) * seconds : 0;
        Point across = stepped(place, new Point(-Math.sin(Math.toRadians(newHeading)) * distance, 0), terrain);
        Point next = stepped(across, new Point(0, Math.cos(Math.toRadians(newHeading)) * distance), terrain);
        double newFloor = ground(terrain, next);
        boolean standing = rise == 0 && floor + lift <= newFloor + HIGHEST_STEP;
        double speed = standing && keys.jump ? JUMP_SPEED : rise;
        double newHeight = floor + lift + (speed - GRAVITY * seconds / 2) * seconds;
        boolean newLeft = keys.right == 0 ? left : keys.right < 0;
        if ((standing && !keys.jump) || (speed <= 0 && newHeight <= newFloor)) {
            return new Walker(
                    next,
                    newFloor,
                    0,
                    0,
                    newHeading,
                    newLeft,
                    !keys.moves() ? Motion.IDLE : keys.run ? Motion.RUN : Motion.WALK);
        }
        double newRise = speed - GRAVITY * seconds;
        return new Walker(
                next,
                newFloor,
                Math.max(0, newHeight - newFloor),
                newRise,
                newHeading,
                newLeft,
                newRise > 0 ? Motion.JUMP : Motion.FALL);
    }

    /** One that was put past the edge can walk back. */
    private Point stepped(Point from, Point by, Terrain terrain) {
        Point to = from.plus(by);
        return terrain.heightAt(to) <= floor + lift + HIGHEST_STEP || terrain.heightAt(from) == Terrain.WALL
                ? to
                : from;
    }

    private static double ground(Terrain terrain, Point place) {
        return terrain.heightAt(place) == Terrain.WALL ? 0 : terrain.heightAt(place);
    }
}

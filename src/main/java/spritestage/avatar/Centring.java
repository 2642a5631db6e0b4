package spritestage.avatar;

import java.util.IdentityHashMap;
import java.util.List;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Silhouette;

/** Puts a character's body on the origin, so that it stays in its place when it turns. */
final class Centring {
    /** A stride whose body is further from the standing one than this share of its width is centred by itself. */
    private static final double MOST_STRAY = 1 / 6.0;

    private final IdentityHashMap<Art, Double> centres = new IdentityHashMap<>();

    /** Moves a row as one, by its standing pose. */
    List<Pose> centred(List<Pose> row) {
        Pose standing = row.get(1);
        double centre = centreOf(standing);
        double stray = MOST_STRAY * standing.frame().art().visible().width();
        return row.stream()
                .map(pose -> Math.abs(centreOf(pose) - centre) > stray ? centred(pose) : moved(pose, -centre))
                .toList();
    }

    Pose centred(Pose pose) {
        return moved(pose, -centreOf(pose));
    }

    /** The width that holds the picture with its body in the middle. */
    double widthAboutCentre(Art art) {
        return art.isBlank()
                ? 0
                : 2 * Math.max(centre(art) - art.visible().x(), art.visible().right() - centre(art));
    }

    private double centreOf(Pose pose) {
        return pose.place(new Point(centre(pose.frame().art()), 0)).x();
    }

    private double centre(Art art) {
        return centres.computeIfAbsent(art, Silhouette::centre);
    }

    private static Pose moved(Pose pose, double dx) {
        return new Pose(pose.frame(), pose.pivot(), pose.mirror(), pose.offset().plus(new Point(dx, 0)));
    }
}

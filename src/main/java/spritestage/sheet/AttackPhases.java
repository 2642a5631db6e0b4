package spritestage.sheet;

import java.util.List;
import java.util.Optional;

/** The milliseconds of a clip before any hit box is live, from then until the last is over, and after that, at its speed. */
public record AttackPhases(double startupMs, double activeMs, double recoveryMs) {
    /** Empty for a clip with no hit box. */
    public static Optional<AttackPhases> of(Clip clip, List<Lane> lanes) {
        return lanes.stream()
                .filter(lane -> lane.shape().isHit())
                .flatMap(lane -> lane.runs().stream())
                .reduce((a, b) -> new Lane.Run(Math.min(a.first(), b.first()), Math.max(a.last(), b.last())))
                .map(live -> new AttackPhases(
                        ms(clip, 0, live.first()),
                        ms(clip, live.first(), live.last() + 1),
                        ms(clip, live.last() + 1, clip.steps().size())));
    }

    private static double ms(Clip clip, int from, int to) {
        return clip.steps().subList(from, to).stream()
                        .mapToDouble(Step::exactMs)
                        .sum()
                / clip.speed();
    }
}

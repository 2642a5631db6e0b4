package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import spritestage.sheet.Box;
import spritestage.sheet.Chain;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Everyone who stands on the stage at one moment. */
record Lineup(Standing sprite, List<Standing> cast) {
    private static final int IN_A_ROW = 4;

    /** Between neighbours that have no place set, as a share of the sprite's height. */
    private static final double GAP = 0.2;

    static Lineup of(Sheet sheet, StageSettings settings, Actor actor, Surroundings around) {
        List<Attachment> attachments = around.attachmentsOnly().cast().stream()
                .map(member -> Attachment.of(member, settings, actor, around.timeMs()))
                .toList();
        Standing sprite = new Standing(
                null,
                settings,
                actor,
                new ClipStamps(sheet, actor.clip(), actor.mirror(), settings, List.of()),
                SpriteSize.of(sheet),
                Point.ZERO,
                attachments);
        return new Lineup(sprite, castAround(sprite, around));
    }

    /** The sprite is last, so that it wins a tie. */
    List<Standing> all() {
        return Stream.concat(cast.stream(), Stream.of(sprite)).toList();
    }

    /** The ground that they start on, in metres from the sprite. */
    Box footprint() {
        DoubleSummaryStatistics across = all().stream()
                .flatMapToDouble(one ->
                        DoubleStream.of(-0.5, 0.5).map(side -> one.offset().x() + side * one.metresWide()))
                .summaryStatistics();
        DoubleSummaryStatistics deep = all().stream()
                .mapToDouble(
                        one -> sprite.settings().isSideView() ? 0 : one.offset().y())
                .summaryStatistics();
        return Box.between(new Point(across.getMin(), deep.getMin()), new Point(across.getMax(), deep.getMax()));
    }

    /** How many metres above the ground any of them starts to reach. */
    double height() {
        return all().stream()
                .mapToDouble(one -> Math.max(one.metresTall(), one.size().reach() / one.texelsPerMetre())
                        + (one.isSprite() ? 0 : one.actor().lift()))
                .max()
                .orElseThrow();
    }

    /** Those with no place set stand right and left of the sprite in turn, and then in rows behind it and in front. */
    private static List<Standing> castAround(Standing sprite, Surroundings around) {
        List<Surroundings.Member> members = around.cast().stream()
                .filter(member -> member.point().isEmpty())
                .toList();
        boolean side = sprite.settings().isSideView();
        double gap = GAP * sprite.metresTall();
        double[] edges = new double[2];
        List<Standing> cast = new ArrayList<>();
        for (Surroundings.Member member : members) {
            int position = cast.size();
            int row = side ? 0 : position / IN_A_ROW;
            if (position == 0 || (row > 0 && position % IN_A_ROW == 0)) {
                Arrays.fill(edges, row == 0 ? sprite.metresWide() / 2 : 0);
            }
            StageSettings settings = MemberSetting.beside(sprite.settings(), member.settings());
            SpriteSize size = SpriteSize.of(member.sheet());
            double width = size.width() / settings.get(StageSetting.PIXELS_PER_METRE);
            edges[position % 2] += gap + width;
            Point usual = new Point(
                    (position % 2 == 0 ? 1 : -1) * (edges[position % 2] - width / 2),
                    (row % 2 == 0 ? 1 : -1) * Math.ceil(row / 2.0) * sprite.metresTall());
            Point offset = settings.get(MemberSetting.PLACE).orElse(usual).snapped(1 / sprite.texelsPerMetre());
            Actor actor = playing(member, settings, around.timeMs(), side ? Math.max(0, -offset.y()) : 0);
            List<Clip> shown = members.stream()
                    .filter(other -> other.sheet().equals(member.sheet()))
                    .map(Surroundings.Member::clip)
                    .toList();
            cast.add(new Standing(
                    member.name(),
                    settings,
                    actor,
                    new ClipStamps(member.sheet(), actor.clip(), false, settings, shown),
                    size,
                    offset,
                    List.of()));
        }
        return cast;
    }

    /** A clip that ends goes on to its next ones, and then they all start again. */
    private static Actor playing(Surroundings.Member member, StageSettings settings, double timeMs, double lift) {
        Chain chain = new Chain(member.sheet(), member.clip());
        boolean repeats = chain.first().ends();
        Chain.Moment now = chain.at(repeats ? timeMs % chain.durationMs() : timeMs);
        Clip clip = now.playback().clip();
        return new Actor(
                clip,
                now.timeMs(),
                false,
                null,
                lift,
                Actor.playing(clip, false, now.timeMs(), settings).flash());
    }
}

package spritestage.format.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.avatar.Facings;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;
import spritestage.sheet.LoopMode;
import spritestage.sheet.UniqueNames;

/** The Liberated Pixel Cup's layout: a block of rows for each action, or one action to a file. */
final class Lpc {
    static final int CELL = 64;

    private static final List<Direction> ROWS = Facings.LPC;
    static final int CLASSIC_ROWS = 21;
    private static final List<Action> ACTIONS = List.of(
            new Action("spellcast", 7, 4, LoopMode.ONCE),
            new Action("thrust", 8, 4, LoopMode.ONCE),
            new Action("walk", 9, 4, LoopMode.LOOP),
            new Action("slash", 6, 4, LoopMode.ONCE),
            new Action("shoot", 13, 4, LoopMode.ONCE),
            new Action("hurt", 6, 1, LoopMode.ONCE),
            new Action("climb", 6, 1, LoopMode.LOOP),
            new Action("idle", 2, 4, LoopMode.LOOP),
            new Action("jump", 5, 4, LoopMode.ONCE),
            new Action("sit", 3, 4, LoopMode.ONCE),
            new Action("emote", 3, 4, LoopMode.ONCE),
            new Action("run", 8, 4, LoopMode.LOOP),
            new Action("combat", 2, 4, LoopMode.LOOP),
            new Action("backslash", 13, 4, LoopMode.ONCE),
            new Action("halfslash", 6, 4, LoopMode.ONCE));

    private Lpc() {}

    private record Action(String name, int frames, int rows, LoopMode loop) {}

    /** With no row order, the rows of each action face up, left, down and right. */
    static List<CellClip> clips(Pixels image, List<List<Rect>> all, List<Direction> rowOrder, String fileStem) {
        if (!rowOrder.isEmpty() && (rowOrder.size() != ROWS.size() || all.size() < ROWS.size())) {
            throw new UnfitGridException(
                    "has " + Text.count(all.size(), "row")
                            + " of cells, and an LPC sheet's row order takes four rows and four directions. Give four, or leave the order out.");
        }
        List<Direction> order = rowOrder.isEmpty() ? ROWS : rowOrder;
        Predicate<Rect> hasArt = cell -> !image.visibleBounds(cell).isEmpty();
        int usual = all.get(0).get(0).width();
        Map<Boolean, List<List<Rect>>> byOversize = all.stream()
                .collect(Collectors.partitioningBy(row ->
                        row.get(0).width() > usual && all.size() > CLASSIC_ROWS && LpcOversize.isCell(row.get(0))));
        List<CellClip> clips = usualClips(
                byOversize.getOrDefault(false, List.of()),
                order,
                fileStem,
                hasArt,
                byOversize.getOrDefault(true, List.of()).isEmpty() ? "idle" : "stand");
        clips.addAll(oversizeClips(byOversize.getOrDefault(true, List.of()), order, hasArt));
        return clips;
    }

    /** A block does not say which action it is, so that is told by its number of frames. */
    private static List<CellClip> oversizeClips(List<List<Rect>> rows, List<Direction> order, Predicate<Rect> hasArt) {
        UniqueNames names = new UniqueNames(List.of());
        List<CellClip> clips = new ArrayList<>();
        for (int top = 0; top + order.size() <= rows.size(); top += order.size()) {
            List<List<Rect>> block = rows.subList(top, top + order.size());
            int frames = block.stream()
                            .flatMapToInt(row -> IntStream.range(0, row.size()).filter(i -> hasArt.test(row.get(i))))
                            .max()
                            .orElse(0)
                    + 1;
            Action action = ACTIONS.stream()
                    .filter(known -> known.frames == frames && known.rows == order.size())
                    .findFirst()
                    .orElse(new Action("action", frames, order.size(), LoopMode.ONCE));
            String name = names.claim(action.name + "-oversize");
            for (int i = 0; i < order.size(); i++) {
                clips.add(new CellClip(
                        name + "-" + order.get(i),
                        block.get(i).subList(action.name.equals("walk") ? 1 : 0, frames),
                        action.loop));
            }
        }
        return clips;
    }

    /** Oversize rows lie where other sheets have their idle, so beside them the standing cell goes by another name. */
    private static List<CellClip> usualClips(
            List<List<Rect>> rows, List<Direction> order, String fileStem, Predicate<Rect> hasArt, String standing) {
        List<Action> actions = rows.size() >= CLASSIC_ROWS ? ACTIONS : List.of(onlyAction(rows, fileStem));
        // The later sheets have an idle of their own. In the classic ones it is the walk's first cell.
        boolean hasIdle = rows.size() > CLASSIC_ROWS + ROWS.size()
                && rows.get(CLASSIC_ROWS + 1).stream().anyMatch(hasArt);
        List<CellClip> clips = new ArrayList<>();
        int top = 0;
        for (Action action : actions) {
            for (int i = 0; i < action.rows && top + i < rows.size(); i++) {
                List<Rect> row = rows.get(top + i);
                List<Rect> cells = row.subList(0, Math.min(action.frames, row.size()));
                if (cells.stream().noneMatch(hasArt)) {
                    continue;
                }
                String facing = action.rows == 1 ? "" : "-" + order.get(i);
                boolean standsFirst = action.name.equals("walk") && cells.size() == action.frames;
                clips.add(new CellClip(
                        action.name + facing, standsFirst ? cells.subList(1, cells.size()) : cells, action.loop));
                if (standsFirst && !hasIdle) {
                    clips.add(new CellClip(standing + facing, cells.subList(0, 1), LoopMode.LOOP));
                }
            }
            top += action.rows;
        }
        return clips;
    }

    private static Action onlyAction(List<List<Rect>> rows, String fileStem) {
        List<Action> fitting =
                ACTIONS.stream().filter(action -> action.rows == rows.size()).toList();
        if (fitting.isEmpty()) {
            throw new UnfitGridException(
                    "has " + Text.count(rows.size(), "row")
                            + " of cells, and an LPC sheet has 1, 4, or at least 21. Change the cell size, or choose another preset.");
        }
        String name = fileStem.toLowerCase(Locale.ROOT);
        return fitting.stream()
                .filter(action -> name.contains(action.name))
                .max(Comparator.comparingInt(action -> action.name.length()))
                .or(() -> fitting.stream()
                        .filter(action -> action.frames == rows.get(0).size())
                        .findFirst())
                .orElse(new Action(fileStem, rows.get(0).size(), rows.size(), LoopMode.LOOP));
    }
}

package spritestage.avatar;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * Works out which frames walk which way in a sheet whose clips do not say. The clips that it makes shape the avatar, and
 * never reach the document.
 */
final class SheetReading {
    private static final Pattern LINE = Pattern.compile("(.*?)(row|column)-\\d+");
    private static final int LPC_CELL = 64;
    private static final int LPC_ROWS = 21;
    private static final int LPC_WALK_ROW = 8;
    private static final int LPC_WALK_FRAMES = 9;

    private final Sheet sheet;
    private final List<Message> warnings = new ArrayList<>();
    private final Runs runs;
    private final Ids ids;
    private final List<Clip> clips = new ArrayList<>();

    private boolean rearranged;

    private SheetReading(Sheet sheet) {
        this.sheet = sheet;
        runs = new Runs(sheet);
        ids = sheet.ids();
    }

    /**
     * @param sheet with the clips that the avatar is made from
     * @param notes what was assumed
     * @param rearranged whether walks were found that are not simply the sheet's rows, facing down, left, right and up
     */
    record Result(Sheet sheet, List<Message> notes, boolean rearranged) {}

    static Result of(Sheet sheet) {
        SheetReading reading = new SheetReading(sheet);
        reading.read();
        return new Result(
                sheet.withClips(reading.clips, reading.ids), List.copyOf(reading.warnings), reading.rearranged);
    }

    private void read() {
        boolean standard = StandardLayout.isStandard(sheet);
        List<Clip> drawn = sheet.clips().stream()
                .map(clip -> standard ? clip : clip.withSteps(runs.drawn(clip.steps())))
                .filter(clip -> !clip.steps().isEmpty())
                .toList();
        DirectionClips named = new DirectionClips(sheet.withClips(drawn));
        if (named.hasDirections() || named.own(null).isPresent()) {
            Clip lead = named.forRow(Direction.DOWN, true).walk();
            drawn.stream()
                    .filter(clip -> isOfSameCharacter(clip, lead))
                    .forEach(clip -> clips.add(clip.role().action().isEmpty() ? asWalk(clip) : clip));
            return;
        }
        List<List<Step>> rows = rows();
        if (standard) {
            addWalks(
                    rows.size() == 4
                            ? rows
                            : Cells.inRows(DirectionClips.everyFrame(sheet, ids).steps(), 3),
                    Facings.inOrder(Geometry.ROWS));
            return;
        }
        if (rows.stream().allMatch(row -> runs.drawn(row).isEmpty())) {
            Clip first = drawn.isEmpty() ? DirectionClips.everyFrame(sheet, ids) : drawn.get(0);
            List<Step> own = runs.oneCharacter(first.steps());
            clips.add(own.isEmpty() ? first : first.withSteps(own));
            clips.addAll(drawn.subList(Math.min(1, drawn.size()), drawn.size()));
        } else if (readLpc(rows) || readRpgMaker(rows) || readDirections(rows) || readColumns(rows)) {
            rearranged = !clips.stream()
                    .sorted(Comparator.comparingInt(
                            clip -> Geometry.ROWS.indexOf(clip.role().direction())))
                    .map(Clip::steps)
                    .toList()
                    .equals(rows);
        } else {
            readStrip(rows);
        }
    }

    /** An atlas may hold several characters, and then names each in its clips, as in hero-run and frog-idle. */
    private boolean isOfSameCharacter(Clip clip, Clip lead) {
        List<String> subject = subjectOf(clip);
        List<String> leads = subjectOf(lead);
        return subject.equals(leads)
                || ((subject.containsAll(leads) || leads.containsAll(subject)) && runs.shareColours(clip, lead));
    }

    private static List<String> subjectOf(Clip clip) {
        return Pattern.compile("-")
                .splitAsStream(clip.role().action())
                .filter(word -> word.matches(".*\\D.*") && !Role.WALKS.contains(word) && !Role.IDLES.contains(word))
                .toList();
    }

    /** A row that is named only by its direction may run on into other characters. */
    private Clip asWalk(Clip row) {
        List<Step> own = runs.oneCharacter(row.steps());
        Clip cut = own.size() == 3 ? row.withSteps(own) : row;
        return cut.steps().size() == 3 ? cut.withLoop(LoopMode.PINGPONG, null) : cut;
    }

    /** The sheet's rows, where its clips say no more than its grid does. */
    private List<List<Step>> rows() {
        List<Clip> all = sheet.playableClips();
        if (all.size() <= 1 && sheet.columns() > 0) {
            List<Step> steps = (all.isEmpty() ? DirectionClips.everyFrame(sheet, ids) : all.get(0)).steps();
            boolean inOrder = steps.stream()
                    .map(Step::frame)
                    .toList()
                    .equals(sheet.frames().ids());
            return inOrder ? Cells.inRows(steps, sheet.columns()) : List.of();
        }
        Matcher first = LINE.matcher(all.isEmpty() ? "" : all.get(0).name());
        return !first.matches()
                ? List.of()
                : all.stream()
                        .takeWhile(clip -> clip.name().startsWith(first.group(1) + first.group(2)))
                        .map(Clip::steps)
                        .toList();
    }

    private boolean readLpc(List<List<Step>> rows) {
        List<List<Step>> walks = rows.size() >= LPC_ROWS ? rows.subList(LPC_WALK_ROW, LPC_WALK_ROW + 4) : rows;
        if (!hasLpcCells(rows)
                || walks.size() != 4
                || walks.stream().anyMatch(row -> runs.drawn(row).size() != LPC_WALK_FRAMES)) {
            return false;
        }
        Facings.inOrder(Facings.LPC).forEach((direction, row) -> {
            List<Step> steps = runs.drawn(walks.get(row));
            add("idle", direction, steps.subList(0, 1));
            add("walk", direction, steps.subList(1, steps.size()));
        });
        warnings.add(new Message(
                "It was read as an LPC sheet, whose walks face up, left, down and right. If it is not one, choose its layout.",
                Remedy.CHOOSE_PRESET));
        return true;
    }

    /** One character of three columns by four rows, or the first of several. */
    private boolean readRpgMaker(List<List<Step>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElseThrow();
        if (rows.size() % 4 != 0
                || rows.size() > 8
                || columns > 12
                || rows.stream().anyMatch(row -> row.size() % 3 != 0)) {
            return false;
        }
        boolean eight = columns == 12 && rows.size() == 8;
        for (int number = 0; number < columns / 3 * rows.size() / 4; number++) {
            int left = number % (columns / 3) * 3;
            int top = number / (columns / 3) * 4;
            List<List<Step>> block = rows.subList(top, top + 4).stream()
                    .map(row -> runs.drawn(row.subList(Math.min(left, row.size()), Math.min(left + 3, row.size()))))
                    .toList();
            if (block.stream().anyMatch(List::isEmpty)) {
                continue;
            }
            List<Step> across = rows.get(top).subList(left, rows.get(top).size());
            boolean alone = columns == 3 && rows.size() == 4;
            boolean endsThere = runs.oneCharacter(across).size() <= 3;
            boolean turns = facings(block, List.of(Geometry.ROWS, Facings.RPG_MAKER_2000))
                            .size()
                    == 4;
            if (!(alone ? turns || isOneCharacter(block) : eight ? turns || endsThere : turns && endsThere)) {
                return false;
            }
            Map<Direction, Integer> facing = Facings.inOrder(Facings.ofRpgMaker(standing(block)));
            addWalks(block, facing);
            if (eight) {
                warnings.add(new Message(
                        "It was read as an RPG Maker sheet, with " + describe("row", facing)
                                + ". The avatar is character " + (number + 1) + " of 8, and you can choose another.",
                        Remedy.CHOOSE_CHARACTER));
            } else {
                sayFacing("row", facing, Remedy.ORDER_ROWS);
            }
            return true;
        }
        return false;
    }

    private boolean readDirections(List<List<Step>> rows) {
        Map<Direction, Integer> facing =
                facings(rows, hasLpcCells(rows) ? List.of(Geometry.ROWS, Facings.LPC) : List.of(Geometry.ROWS));
        if (!facing.isEmpty()) {
            addWalks(rows.stream().limit(8).map(runs::oneCharacter).toList(), facing);
            boolean columns =
                    sheet.playableClips().stream().anyMatch(clip -> clip.name().endsWith("column-1"));
            sayFacing(columns ? "column" : "row", facing, Remedy.ORDER_ROWS);
        }
        return !facing.isEmpty();
    }

    /** Four columns that face four ways, and walk in their first four rows. A single row is four stills. */
    private boolean readColumns(List<List<Step>> rows) {
        List<List<Step>> top = rows.subList(0, Math.min(4, rows.size()));
        if (top.stream().anyMatch(row -> row.size() != 4)) {
            return false;
        }
        List<List<Step>> columns = IntStream.range(0, 4)
                .mapToObj(column -> runs.oneCharacter(
                        top.stream().map(row -> row.get(column)).toList()))
                .toList();
        Map<Direction, Integer> facing = facings(columns, List.of());
        if (facing.size() == 4) {
            addWalks(columns, facing);
            sayFacing("column", facing, Remedy.ORDER_COLUMNS);
        }
        return facing.size() == 4;
    }

    /** The first frame stands, and the frames that move only its legs walk; failing those, the frames that follow it. */
    private void readStrip(List<List<Step>> rows) {
        List<Step> action = rows.stream()
                .map(runs::oneAction)
                .filter(steps -> !steps.isEmpty())
                .findFirst()
                .orElseThrow();
        List<Step> walk = runs.walkOf(action.get(0), rows);
        List<Step> used = walk.isEmpty() ? action : walk;
        for (Direction direction : List.of(Direction.DOWN, Direction.RIGHT, Direction.UP)) {
            add("idle", direction, action.subList(0, 1));
            // Two frames take turns, as the standing cell and both strides.
            add("walk", direction, used.size() == 2 ? List.of(used.get(1), used.get(0), used.get(1)) : used);
        }
        if (sheet.frames().size() > 1) {
            int first = sheet.frames().positionOf(used.get(0).frame());
            int last = sheet.frames().positionOf(used.get(used.size() - 1).frame());
            warnings.add(new Message(
                    "The sheet does not show which frames walk which way, so every direction has "
                            + (first == last ? "frame " + first : "frames " + first + " to " + last)
                            + ", taken to face right. To choose, rename or make clips in the editor as walk-down, walk-up, and walk-right or walk-left. If it has a usual layout, name that.",
                    Remedy.CHOOSE_PRESET));
        }
    }

    private Map<Direction, Integer> facings(List<List<Step>> lines, List<List<Direction>> usual) {
        return Facings.of(standing(lines), usual);
    }

    /** One picture of each line, up to the first that is empty. */
    private List<Art> standing(List<List<Step>> lines) {
        return lines.stream()
                .map(runs::drawn)
                .takeWhile(line -> !line.isEmpty())
                .map(line -> runs.art(line.get(line.size() == 3 ? 1 : 0)))
                .toList();
    }

    private boolean isOneCharacter(List<List<Step>> block) {
        List<Step> all = block.stream().flatMap(List::stream).toList();
        return runs.oneCharacter(all).size() == all.size();
    }

    private boolean hasLpcCells(List<List<Step>> rows) {
        return runs.art(rows.get(0).get(0)).bounds().equals(new Rect(0, 0, LPC_CELL, LPC_CELL));
    }

    private void addWalks(List<List<Step>> lines, Map<Direction, Integer> facing) {
        facing.forEach((direction, line) -> add("walk", direction, lines.get(line)));
    }

    /** Three steps are a stride, standing and the other stride, which play there and back. */
    private void add(String action, Direction direction, List<Step> steps) {
        Clip clip = new Clip(ids.clip(), new Role(action, direction).clipName(), steps);
        clips.add(steps.size() == 3 ? clip.withLoop(LoopMode.PINGPONG, null) : clip);
    }

    private void sayFacing(String word, Map<Direction, Integer> facing, Remedy remedy) {
        warnings.add(new Message(
                "It was read as a walk, with " + describe(word, facing) + ". If that is wrong, give their order.",
                remedy));
    }

    private static String describe(String word, Map<Direction, Integer> facing) {
        List<Direction> order = facing.keySet().stream()
                .sorted(Comparator.comparing(direction -> requireNonNull(facing.get(direction))))
                .toList();
        boolean first = Collections.max(facing.values()) == facing.size() - 1;
        return word + "s " + (first ? "" : "1, 3, 5 and 7 ") + "facing " + Text.list(order);
    }
}

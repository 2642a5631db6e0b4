package spritestage.format.libgdx;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.NumberedName;

/** Reads libGDX's atlas text, in its old syntax and its new. */
public final class LibGdxReader implements SheetReader {
    /** A page's name, then one of a page's keys. */
    private static final Pattern PAGE = Pattern.compile("(?im)^[^:\\r\\n]++(?<=\\." + Probe.PICTURE_EXTENSION
            + "\\h{0,9})\\R\\h*+((size|format|filter|repeat|pma)\\h*:|[^:\\r\\n]++\\R\\h*+(bounds|index)\\h*:)");

    private static final Set<String> REGION_KEYS =
            Set.of("index", "bounds", "xy", "size", "offsets", "offset", "orig", "rotate");

    @Override
    public String name() {
        return "libgdx";
    }

    @Override
    public boolean recognises(Probe file) {
        return PAGE.matcher(file.headText()).find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        List<Page> pages = new ArrayList<>();
        List<NumberedName> names = new ArrayList<>();
        Set<String> unindexed = new HashSet<>();
        Set<String> otherKeys = new TreeSet<>();
        Map<String, IntSummaryStatistics> indices = new TreeMap<>();
        for (List<Block> blocks : Block.pages(file, sheet)) {
            List<Region> regions = new ArrayList<>();
            for (Block block : blocks.subList(1, blocks.size())) {
                int index = block.numbers("index", -1)[0];
                names.add(index < 0 ? NumberedName.of(block.name()) : new NumberedName(block.name(), index));
                if (index < 0) {
                    unindexed.add(block.name());
                } else {
                    indices.computeIfAbsent(block.name(), name -> new IntSummaryStatistics())
                            .accept(index);
                }
                block.values().keySet().stream()
                        .filter(key -> !REGION_KEYS.contains(key))
                        .forEach(otherKeys::add);
                regions.add(region(index < 0 ? block.name() : block.name() + "_" + index, block));
            }
            Block page = blocks.get(0);
            int[] size = page.numbers("size", 0, 0);
            pages.add(new Page(
                    file.path(),
                    page.name(),
                    new Rect(0, 0, size[0], size[1]),
                    page.text("pma").equals("true"),
                    regions));
        }
        Page.addAll(pages, sheet);
        sheet.groupByName(names);
        indices.values().removeIf(run -> run.getMin() == 0 && run.getMax() == run.getCount() - 1);
        List<String> unkept = new ArrayList<>();
        if (!otherKeys.isEmpty()) {
            unkept.add("the regions' values " + Text.quoteAll(otherKeys));
        }
        if (!indices.isEmpty()) {
            unkept.add("the indices of " + Text.quoteAll(indices.keySet()) + ", whose steps count from 0");
        }
        sheet.changeEngineData(data -> data.withRegions(unindexed).withUnkept(unkept));
    }

    private static Region region(String name, Block block) {
        if (block.text("bounds").isEmpty() && block.text("size").isEmpty()) {
            throw block.fault("has neither bounds nor a size");
        }
        int[] corner = block.numbers("xy", 0, 0);
        int[] size = block.numbers("size", 0, 0);
        int[] bounds = block.numbers("bounds", corner[0], corner[1], size[0], size[1]);
        Rect upright = new Rect(bounds[0], bounds[1], bounds[2], bounds[3]);
        int[] offset = block.numbers("offset", 0, 0);
        int[] original = block.numbers("orig", 0, 0);
        int[] trim = block.numbers("offsets", offset[0], offset[1], original[0], original[1]);
        boolean sized = trim[2] != 0 || trim[3] != 0;
        int width = sized ? trim[2] : upright.width();
        int height = sized ? trim[3] : upright.height();
        Region.Turn turn = switch (block.text("rotate")) {
            case "", "false", "0" -> Region.Turn.NONE;
            case "true", "90" -> Region.Turn.COUNTER_CLOCKWISE;
            case "180" -> Region.Turn.HALF;
            case "270" -> Region.Turn.CLOCKWISE;
            default -> throw block.fault("has a rotation that is not true, false or a right angle");
        };
        // The offset is measured from the bottom.
        return new Region(
                name,
                Region.storedFor(upright, turn),
                turn,
                new Region.Placement(trim[0], height - upright.height() - trim[1], width, height));
    }
}

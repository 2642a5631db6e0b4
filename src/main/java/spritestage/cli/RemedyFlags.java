package spritestage.cli;

import spritestage.app.generate.ServiceKeys;
import spritestage.message.Message;
import spritestage.message.Remedy;

/** Names the option that applies a remedy. */
final class RemedyFlags {
    private RemedyFlags() {}

    /** The message, with the option in brackets at the end of its last sentence. */
    static String added(Message message) {
        String text = message.text();
        String flags = of(message.remedy());
        return flags.isEmpty()
                ? text
                : text.substring(0, text.length() - (text.endsWith(".") ? 1 : 0)) + " (" + flags + ").";
    }

    private static String of(Remedy remedy) {
        return switch (remedy) {
            case NONE, LOCATE, LOCATE_STAGE_FILE, RELOAD -> "";
            case SET_MAP_USE -> "--read-maps";
            case REPAIR, RECUT -> "--repair";
            case CHOOSE_CUT -> "--cell WxH, or --islands";
            case KEEP_PART_CELLS -> "--keep-part-cells";
            case KEEP_BACKGROUND -> "--key none";
            case CHOOSE_BACKDROP -> "--key #rrggbb";
            case SET_PIXEL_SIZE -> "pixelate --pixel-size X";
            case CHOOSE_PRESET -> "--preset, or --row-order";
            case CHOOSE_CHARACTER -> "--character N";
            case ORDER_ROWS -> "--row-order";
            case ORDER_COLUMNS -> "--preset columns --row-order";
            case KEEP_OWN_SIZE -> "--layout native";
            case KEEP_STILL -> "--motion none";
            case SET_TOLERANCE -> "pixelate --tolerance N";
            case LINE_UP -> "--line-up";
            case ALLOW_LARGER_PAGE -> "--max-size";
            case KEEP_UNUSED_FRAMES -> "--unused";
            case GIVE_PREFIX -> "--prefix";
            case WRITE_MAPS -> "--maps";

            case REPLACE_PROTECTED -> "--force";
            case GIVE_KEY -> "image-key, or " + ServiceKeys.VARIABLE;
            case RUN_PROGRAM -> "--run";
            case LOCATE_PXL -> "\"pxl\" under \"values\" in settings.json";
            case NAME_SERVER -> "--pds";
            case ALLOW_PART_BACKUP -> "--allow-part-backup";
            case LIST_BACKUPS -> "restore --list";
        };
    }
}

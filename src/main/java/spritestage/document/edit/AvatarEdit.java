package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.Geometry;
import spritestage.avatar.Lexicon;
import spritestage.avatar.StillMotion;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Emote;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Edits to how the sheet becomes an avatar. A value that is left out goes back to being automatic. */
public sealed interface AvatarEdit extends Edit {
    String TITLE = "Change Avatar";

    AvatarSettings changeAvatar(AvatarSettings avatar);

    @Override
    default Document change(Document document) {
        return document.withAvatar(changeAvatar(document.avatar()));
    }

    @Override
    default String title() {
        return TITLE;
    }

    @About("Lays the avatar out in the standard cells, or in the sheet's own.")
    record SetAvatarLayout(AvatarSettings.Layout layout) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            return avatar.withLayout(layout);
        }
    }

    @About("Names the avatar. With no name, the one that is published is kept.")
    record SetAvatarName(@Nullable String name) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            return avatar.withName(checked(name, Lexicon::checkName));
        }
    }

    @About("Gives the AT-URI of the record that the art was made from.")
    record SetAvatarSource(@Nullable String source) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            return avatar.withSource(checked(source, Lexicon::checkSource));
        }
    }

    @About("Sets the milliseconds of each of the avatar's steps. With none, they are the walk's.")
    record SetAvatarSpeed(@Nullable Integer time) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            Optional.ofNullable(time).ifPresent(Lexicon::checkSpeed);
            return avatar.withSpeed(time);
        }
    }

    @About("Enlarges the art this many times. With none, it fills the cells.")
    record SetAvatarScale(@Nullable Integer scale) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            if (scale != null && (scale < 1 || scale > AvatarSettings.MAX_SCALE)) {
                throw new UserException(
                        "The scale is " + scale + ". Choose one from 1 to " + AvatarSettings.MAX_SCALE + ".");
            }
            return avatar.withScale(scale);
        }
    }

    @About("Chooses the movement that is added to art which has none.")
    record SetAvatarMotion(StillMotion motion) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            return avatar.withMotion(motion);
        }
    }

    @About("Fills, mirrors or nudges one cell of the standard layout. With none of the three, the clips fill it again.")
    record SetAvatarCell(
            int column,
            int row,
            @Nullable FrameId frame,
            @Nullable Boolean mirror,
            @Nullable Point nudge) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            Geometry cells = Geometry.STANDARD;
            Point by = requireNonNullElse(nudge, Point.ZERO);
            if (column < 0 || column >= cells.columns() || row < 0 || row >= cells.rows()) {
                throw new UserException("The avatar's columns count from 0 to 2, and its rows from 0 to 3.");
            }
            if (!by.snapped(1).equals(by) || Math.max(Math.abs(by.x()), Math.abs(by.y())) > cells.frameWidth()) {
                throw new UserException("A nudge is two whole numbers from -48 to 48.");
            }
            return avatar.withCell(
                    new AvatarSettings.Slot(column, row),
                    old -> new AvatarSettings.Cell(frame, Boolean.TRUE.equals(mirror), (int) by.x(), (int) by.y()));
        }

        /** A frame that the sheet no longer has is left to the clips. */
        public static SetAvatarCell of(AvatarSettings.Slot slot, AvatarSettings.Cell cell, Sheet sheet) {
            return new SetAvatarCell(
                    slot.column(),
                    slot.row(),
                    Optional.ofNullable(cell.frame())
                            .filter(sheet.frames()::has)
                            .orElse(null),
                    cell.mirror(),
                    new Point(cell.right(), cell.down()));
        }
    }

    @About("Says whether the avatar is published and exported with its emotes.")
    record SetAvatarEmotes(boolean included) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            return avatar.withEmotes(avatar.emotes().including(included));
        }
    }

    @About(
            "Takes one emote's sheet, such as happy or happy-talk, from the clips of an action or from a file. With neither, it is left to the sheet.")
    record SetEmote(
            String emote, @Nullable String action, @Nullable Path file) implements AvatarEdit {
        @Override
        public AvatarSettings changeAvatar(AvatarSettings avatar) {
            Checks.among(emote, Emote.Face.names().stream(), "emote");
            if (action != null && file != null) {
                throw new UserException("An emote comes from an action or from a file. Give only one.");
            }
            EmoteSettings.Source source = action != null
                    ? new EmoteSettings.Clips(action)
                    : file != null ? new EmoteSettings.InFile(file) : null;
            return avatar.withEmotes(avatar.emotes()
                    .with(Emote.Face.named(emote).orElseThrow(), source)
                    .including(source != null || avatar.emotes().included()));
        }
    }

    private static @Nullable String checked(@Nullable String text, Consumer<String> check) {
        if (text == null || text.isBlank()) {
            return null;
        }
        check.accept(text.strip());
        return text.strip();
    }
}

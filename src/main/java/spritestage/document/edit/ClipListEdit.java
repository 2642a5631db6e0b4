package spritestage.document.edit;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Sheet;

/** Edits to several of the list's clips at once. */
public sealed interface ClipListEdit extends Edit {
    @About("Deletes clips. Their frames stay.")
    record RemoveClips(Set<ClipId> clips) implements ClipListEdit {
        @Override
        public Document change(Document document) {
            return document.withSheet(document.sheet().withClips(allBut(clips, document.sheet())));
        }

        @Override
        public String title() {
            return "Delete " + counted(clips);
        }
    }

    @About("Puts clips, in the order given, before another clip. With no other clip, they go to the end of the list.")
    record MoveClips(List<ClipId> clips, @Nullable ClipId before) implements ClipListEdit {
        @Override
        public Document change(Document document) {
            Sheet sheet = document.sheet();
            Set<ClipId> moved = new LinkedHashSet<>(clips);
            if (before != null && moved.contains(before)) {
                throw new UserException(
                        "The clip " + Text.quote(sheet.clip(before).name())
                                + " cannot go before itself. Name a clip that stays where it is.");
            }
            List<Clip> others = allBut(moved, sheet);
            int gap = before == null ? others.size() : others.indexOf(sheet.clip(before));
            return document.withSheet(sheet.withClips(Lists.inserted(
                    others, gap, moved.stream().map(sheet.clipsById()::get).toList())));
        }

        @Override
        public String title() {
            return "Move " + counted(clips);
        }
    }

    private static List<Clip> allBut(Set<ClipId> clips, Sheet sheet) {
        return sheet.clips().stream().filter(clip -> !clips.contains(clip.id())).toList();
    }

    private static String counted(Collection<ClipId> clips) {
        return clips.size() == 1 ? "Clip" : Text.count(clips.size(), "Clip");
    }
}

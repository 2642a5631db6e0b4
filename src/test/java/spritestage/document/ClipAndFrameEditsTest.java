package spritestage.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.tag;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.selection.ClipOutline;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.ClipListEdit;
import spritestage.document.edit.FrameEdit;
import spritestage.document.edit.History;
import spritestage.document.merge.Merge;
import spritestage.pixels.Pixels;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;

class ClipAndFrameEditsTest {
    @TempDir
    Path folder;

    private Document document;

    @BeforeEach
    void openThreeClips() {
        document = open(aseprite(folder, pictures(0, 1, 2), tag("a", 0, 0), tag("b", 1, 1), tag("c", 2, 2)));
    }

    @Test
    void clipsAreMovedInTheOrderGivenAndDeletedInOneStep() {
        History history = new History(document);
        history.apply(new ClipListEdit.MoveClips(List.of(id("c"), id("b")), id("a")));
        assertThat(clipNames(history.current().sheet())).containsExactly("c", "b", "a");

        history.apply(new ClipListEdit.RemoveClips(Set.of(id("a"), id("c"))));
        assertThat(clipNames(history.current().sheet())).containsExactly("b");
        assertThat(history.undoName()).contains("Delete 2 Clips");
        assertThatThrownBy(() -> new ClipListEdit.MoveClips(List.of(id("a")), id("a")).applyTo(document))
                .hasMessageContaining("cannot go before itself");
    }

    @Test
    void aPersonsOrderSurvivesNewArtWhoseNewClipGoesBesideItsNeighbour() {
        document = new ClipListEdit.MoveClips(List.of(id("a")), null).applyTo(document);
        reload(pictures(0, 5, 1, 2), tag("a", 0, 0), tag("new", 1, 1), tag("b", 2, 2), tag("c", 3, 3));

        assertThat(clipNames(document.sheet())).containsExactly("b", "c", "a", "new");
        assertThat(document.problems()).isEmpty();
    }

    @Test
    void theOrderFollowsTheSourceUntilBothChangeIt() {
        reload(pictures(2, 0, 1), tag("c", 0, 0), tag("a", 1, 1), tag("b", 2, 2));
        assertThat(clipNames(document.sheet())).containsExactly("c", "a", "b");

        document = new ClipListEdit.MoveClips(List.of(id("b")), id("c")).applyTo(document);
        reload(pictures(0, 1, 2), tag("a", 0, 0), tag("b", 1, 1), tag("c", 2, 2));
        assertThat(clipNames(document.sheet())).containsExactly("b", "c", "a");
        assertThat(messages(document.problems())).contains("both changed the order of the clips");
    }

    @Test
    void aNameStaysWithItsDrawingWhenTheSourceRenumbersIt() {
        rename(1, " strike ");
        reload(pictures(7, 0, 1, 2), tag("a", 0, 1), tag("b", 2, 2), tag("c", 3, 3));

        assertThat(document.sheet().frames().get(2).name()).isEqualTo("strike");
        assertThat(document.problems()).isEmpty();
        assertThatThrownBy(() -> rename(0, "strike")).hasMessageContaining("already a frame named");
        assertThatThrownBy(() -> rename(0, " ")).hasMessageContaining("needs a name");
    }

    @Test
    void aRedrawnFrameIsMatchedByTheSourcesOwnName() {
        document = open(aseprite(folder, pictures(0, 1, 2), List.of("stand", "punch", "fall"), ""));
        FrameId punch = document.sheet().frames().get(1).id();
        rename(1, "jab");
        rename(0, "punch");
        document = Merge.reload(
                document, 0, read(aseprite(folder, pictures(0, 2, 9), List.of("stand", "fall", "punch"), "")));

        assertThat(document.sheet().frames()).extracting(Frame::name).containsExactly("punch", "fall", "jab");
        assertThat(document.sheet().frames().positionOf(punch)).isEqualTo(2);
    }

    @Test
    void directionsMoveInsideTheirSetAndOtherClipsMovePastIt() {
        document = new ClipEdit.RenameClip(id("a"), "walk-left").applyTo(document);
        document = new ClipEdit.RenameClip(id("c"), "walk-right").applyTo(document);

        assertThat(moved(true, "walk-left")).contains(List.of("walk-right", "walk-left", "b"));
        assertThat(moved(true, "walk-right")).isEmpty();
        assertThat(moved(false, "b")).contains(List.of("b", "walk-left", "walk-right"));
        assertThat(moved(true, "walk-left", "walk-right")).contains(List.of("b", "walk-left", "walk-right"));
    }

    private Optional<List<String>> moved(boolean down, String... clips) {
        return ClipOutline.of(document.sheet(), clip -> true)
                .around(Stream.of(clips).map(this::id).collect(Collectors.toSet()))
                .movingOne(down)
                .map(edit -> clipNames(edit.applyTo(document).sheet()));
    }

    private void rename(int position, String name) {
        document = new FrameEdit.RenameFrame(
                        document.sheet().frames().get(position).id(), name)
                .applyTo(document);
    }

    private void reload(List<Pixels> frames, String... tags) {
        document = Merge.reload(document, 0, read(aseprite(folder, frames, tags)));
    }

    private ClipId id(String name) {
        return document.sheet().clipNamed(name).orElseThrow().id();
    }
}

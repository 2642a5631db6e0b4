package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.read.Imported;
import spritestage.sheet.Problem;
import spritestage.testing.Fixtures;

/** A key that is given twice is warned of or refused, with its line. */
class RepeatedKeysTest {
    private static final String FRAME = "{'frame':{'x':0,'y':0,'w':6,'h':8}}";

    @TempDir
    Path folder;

    @BeforeEach
    void writeImage() {
        Fixtures.write(folder.resolve("art.png"), Fixtures.picture(0));
    }

    @Test
    void jsonOpensWithTheLastValueAndSaysSo() {
        Imported imported = read(
                "art.json",
                "{'frames':[{'duration':10,\n'duration':20,'frame':{'x':0,'y':0,'w':6,'h':8}}],\n'meta':{},\n'meta':{}}");

        assertThat(imported.sheet().clips().get(0).steps().get(0).ms()).isEqualTo(20);
        assertThat(imported.problems())
                .extracting(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("art.json: line 2: \"duration\"", "replaced the earlier"),
                        second -> assertThat(second).contains("art.json: line 4: \"meta\""));
    }

    @Test
    void framesOfOneNameAreAllKeptWithNoWarning() {
        Imported imported = read("art.json", "{'frames':{'a':" + FRAME + ",'a':" + FRAME + "}}");

        assertThat(imported.sheet().frames()).hasSize(2);
        assertThat(imported.problems()).isEmpty();
    }

    @Test
    void aLinkedPackIsNamedAndALongListIsCutShort() {
        Fixtures.write(
                folder.resolve("more.json"),
                "{'frames':{'b':" + FRAME + "},'meta':{'image':'art.png'},'animations':{" + "'run':['b'],".repeat(16)
                        + "}}");

        Imported imported =
                read("art.json", "{'frames':{'a':" + FRAME + "},'meta':{'related_multi_packs':['more.json']}}");

        assertThat(imported.problems()).hasSize(11);
        assertThat(Fixtures.messages(imported.problems())).contains("more.json: line 1: \"run\"", "5 more keys");
    }

    @Test
    void aLibGdxFieldIsWarnedOf() {
        Imported imported = read("art.atlas", "art.png\nsize:6,8\na\nbounds:0,0,2,2\nbounds:0,0,6,8\n");

        assertThat(imported.sheet().frames().get(0).art().width()).isEqualTo(6);
        assertThat(Fixtures.messages(imported.problems())).contains("art.atlas: line 5: \"bounds\"");
    }

    @Test
    void anXmlAttributeIsRefused() {
        assertThatThrownBy(() -> read(
                        "art.xml", "\n\n<TextureAtlas>\n<SubTexture width='1' width='2' height='1'/></TextureAtlas>"))
                .hasMessageContainingAll("art.xml: line 4", "\"width\" is given twice");
    }

    @Test
    void aKeyOfASkinIsRefused() {
        assertThatThrownBy(() -> read("a.skin.yaml", "skeleton: humanoid\nparts: []\nparts: []\n"))
                .hasMessageContainingAll("a.skin.yaml", "line 3", "\"parts\" is given twice");
        assertThatThrownBy(() -> read("a.skin.yaml", "? " + "k".repeat(2000) + "\n: 1\n"))
                .hasMessageContainingAll("a.skin.yaml", "1,024 characters");
    }

    private Imported read(String name, String text) {
        return Fixtures.read(Fixtures.write(folder.resolve(name), text));
    }
}

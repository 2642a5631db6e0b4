package spritestage.avatar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.json.Json;
import spritestage.pixels.Pixels;

class InferenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            144 | 192 | {}                                                          | 3 4 48 48 | inferred
             96 | 192 | {}                                                          | 3 4 32 48 | inferred
            240 | 192 | {}                                                          | 5 4 48 48 | inferred
            144 |  48 | {}                                                          | 3 1 48 48 | inferred
             48 |  48 | {}                                                          | 1 1 48 48 | inferred
            192 | 128 | {'frameWidth':32,'frameHeight':64}                          | 6 2 32 64 | inferred
            192 | 192 | {'frames':24}                                               | 6 4 32 48 | inferred
            288 | 384 | {'columns':3,'rows':4,'frameWidth':48,'frameHeight':48}     | 3 4 96 96 | frameWidth 48, frameHeight 48
            144 | 192 | {'columns':0,'rows':999,'width':10}                         | 3 4 48 48 | width 10, columns 0, rows 999
            240 | 192 | {'columns':3,'frameWidth':48,'frames':20}                   | 5 4 48 48 | columns 3
            145 | 193 | {'columns':3,'rows':4,'frameWidth':48,'frameHeight':48}     | 3 4 48 48 | the rest is left out
            144 | 192 | {'columns':3,'rows':4,'animationSpeed':5}                   | 3 4 48 48 | 50 ms
            """)
    void aRecordThatIsSilentOrWrongIsReadByItsImage(int width, int height, String record, String cells, String note) {
        Inference inference = Inference.of(
                Json.parseOrMissing(record.replace('\'', '"').getBytes(UTF_8)),
                Pixels.paint(width, height, (x, y) -> -1));
        Geometry found = inference.avatar().geometry();
        assertThat(found.columns() + " " + found.rows() + " " + found.frameWidth() + " " + found.frameHeight())
                .isEqualTo(cells);
        assertThat(String.join("\n", inference.notes())).contains(note);
    }

    @Property(tries = 200, seed = "7")
    void aTruthfulRecordIsBelievedWithNoNote(
            @ForAll @IntRange(min = 1, max = 16) int columns,
            @ForAll @IntRange(min = 1, max = 4) int rows,
            @ForAll @IntRange(min = 1, max = 50) int width,
            @ForAll @IntRange(min = 1, max = 50) int height) {
        Geometry geometry = new Geometry(columns, rows, width, height);
        ObjectNode record = Json.object().put("animationSpeed", 120);
        SpriteRecord.fields(geometry).forEach(record::put);
        Inference inference = Inference.of(record, Pixels.paint(geometry.width(), geometry.height(), (x, y) -> -1));
        assertThat(inference.avatar().geometry()).isEqualTo(geometry);
        assertThat(inference.notes()).isEmpty();
    }
}

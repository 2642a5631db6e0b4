package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.library.Asset;
import spritestage.app.library.AssetCopy;
import spritestage.document.Document;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class AssetsTest {
    @TempDir
    Path folder;

    @Test
    void everySheetIsCopiedCleanWithItsClipsPivotAndLicence() {
        JsonNode listed = Invocation.of("assets", "list", "--json").succeeded().json();
        assertThat(listed.findValuesAsText("category"))
                .hasSizeGreaterThanOrEqualTo(24)
                .contains("character", "enemy", "prop", "pickup", "effect");
        assertThat(Invocation.of("assets", "list", "--json", "--category", "prop")
                        .json()
                        .findValuesAsText("id"))
                .contains("chest", "torch", "door", "crop")
                .doesNotContain("knight");

        for (Asset asset : Asset.all()) {
            assertThat(Invocation.of("assets", "add", asset.id(), "--out", folder)
                            .succeeded()
                            .out())
                    .contains(asset.id() + ".json", asset.clip(), "CC0-1.0");
            Document document = Fixtures.open(folder.resolve(asset.id() + ".json"));
            assertThat(document.problems()).isEmpty();
            assertThat(document.sheet().frames())
                    .allMatch(frame -> frame.pivot() != null && !frame.art().isBlank());
        }
        assertThat(Json.read(folder.resolve(AssetCopy.CATALOGUE)).node().findValuesAsText("licence"))
                .hasSameSizeAs(listed);
    }

    @Test
    void aChangedCopyIsNotReplacedUnaskedAndAWrongNameListsTheRightOnes() {
        Invocation.of("assets", "add", "coin", "--out", folder).succeeded();
        Invocation.of("assets", "add", "coin", "--out", folder).succeeded();
        Fixtures.write(folder.resolve("coin.png"), Fixtures.picture(1));

        Invocation.of("assets", "add", "coin", "--out", folder).failed(1, "coin.png", "--force");
        assertThat(Png.read(folder.resolve("coin.png"), Progress.NONE)).isEqualTo(Fixtures.picture(1));
        Invocation.of("assets", "add", "../coin", "--out", folder).failed(1, "has no sheet", "chest");
        Invocation.of("assets", "list", "--category", "tree").failed(2, "pickup");
        Invocation.of("assets").failed(2, "subcommand");
    }
}

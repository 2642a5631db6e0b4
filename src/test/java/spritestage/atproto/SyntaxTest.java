package spritestage.atproto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.message.UserException;

class SyntaxTest {
    @ParameterizedTest
    @CsvSource({
        "at://zoe.example.com,true",
        "at://did:web:zoe.example.com/actor.rpg.generator,true",
        "at://did:plc:z/actor.rpg.generator/3k:a_b~,true",
        "at://zoe,false",
        "at://zoe.example.com/,false",
        "at://zoe.example.com/rpg.generator/self,false",
        "at://zoe.example.com/actor.rpg.gen-1,false",
        "at://zoe.example.com/actor.rpg.generator/..,false",
        "at://zoe.example.com/actor.rpg.generator/self?x,false",
        "https://zoe.example.com,false"
    })
    void atUris(String text, boolean valid) {
        assertThat(Syntax.isAtUri(text)).isEqualTo(valid);
    }

    @ParameterizedTest
    @CsvSource({
        "2024-02-29T23:59:59Z,true", "2024-01-01T00:00:00.123456789012+05:45,true", "2023-02-29T00:00:00Z,false",
                "2024-01-01T00:00:00,false",
        "2024-01-01 00:00:00Z,false", "2024-01-01T00:00Z,false", "2024-01-01T00:00:00-00:00,false",
                "2024-01-01t00:00:00z,false"
    })
    void datetimes(String text, boolean valid) {
        assertThat(Syntax.isDatetime(text)).isEqualTo(valid);
    }

    @Property(tries = 500, seed = "5")
    void whateverIsPastedGivesAValidNameOrAPlainRefusal(
            @ForAll @Chars({'a', 'Z', '1', '.', ':', '/', '@', '-', ' ', '%', '\n'}) @StringLength(max = 12)
                    String text) {
        for (String prefix : List.of("", "did:plc:", "at://", "https://a.b/profile/")) {
            try {
                String name = AccountName.parse(prefix + text).value();
                assertThat(AccountName.isDid(name) || AccountName.isHandle(name))
                        .isTrue();
                assertThat(AccountName.parse(name).value()).isEqualTo(name);
            } catch (UserException e) {
                assertThat(e).hasMessageContaining("not a handle or a DID");
            }
        }
    }
}

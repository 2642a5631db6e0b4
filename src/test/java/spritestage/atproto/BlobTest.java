package spritestage.atproto;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlobTest {
    @Test
    void anEmptyBlobHasTheWellKnownCid() {
        assertThat(Blob.of(new byte[0], "image/png").ref().cid())
                .isEqualTo("bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku");
    }
}

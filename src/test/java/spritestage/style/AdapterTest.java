package spritestage.style;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.message.UserException;
import spritestage.testing.Adapters;
import spritestage.testing.Fixtures;

class AdapterTest {
    @TempDir
    Path folder;

    @Test
    void theHeaderGivesTheRankAndTheBase() {
        assertThat(Adapter.read(Adapters.write(folder.resolve("a.safetensors"), 4)))
                .isEqualTo(new Adapter(2, 4, "sd_v1", ""));
    }

    @Test
    void whatIsNoAdapterIsRefusedByItsContent() {
        String tensor = "{'a.lora_A.weight': {'dtype': 'BF16', 'shape': [2, 2], 'data_offsets': [%s, %s]}}";

        assertRefused(new byte[] {(byte) 0x80, 2, 'c', 'o', 's', '\n', 's', 'y', 's', 't', 'e', 'm'}, "is a pickle");
        assertRefused("PK\3\4archive/data.pkl".getBytes(UTF_8), "is a pickle");
        assertRefused(new byte[0], "not a safetensors file");
        assertRefused(
                ByteBuffer.allocate(20)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(1L << 40)
                        .put((byte) '{')
                        .array(),
                "at most 16 MB");
        assertRefused(Adapters.bytes(tensor.formatted(0, 8), 7), "cut short");
        assertRefused(Adapters.bytes(tensor.formatted(0, 8), 9), "longer than its header says");
        assertRefused(Adapters.bytes(tensor.formatted(0, 6), 6), "not of its size");
        assertRefused(Adapters.bytes(tensor.formatted(-8, 0), 0), "not where the header says");
        assertRefused(Adapters.bytes(tensor.replace("lora_A", "conv").formatted(0, 8), 8), "may be a whole model");
    }

    @Property(tries = 150, seed = "22")
    void damageGivesAnAdapterOrAPlainRefusal(@ForAll long seed) {
        Fixtures.inFolder(scratch -> {
            Random random = new Random(seed);
            Path file = Adapters.write(scratch.resolve("a.safetensors"), 1);
            byte[] bytes = BoundedFiles.bytes(file, 1);
            bytes[random.nextInt(bytes.length)] = (byte) "0-9[]{},e\"x\u00ff".charAt(random.nextInt(12));
            Fixtures.write(file, random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            try {
                assertThat(Adapter.read(file).tensors()).isEqualTo(2);
            } catch (UserException e) {
                assertThat(e).hasMessageStartingWith(file + ": ");
            }
        });
    }

    private void assertRefused(byte[] content, String words) {
        Path file = Fixtures.write(folder.resolve("a.safetensors"), content);
        assertThatThrownBy(() -> Adapter.read(file))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(words)
                .hasMessageContaining("a.safetensors");
    }
}

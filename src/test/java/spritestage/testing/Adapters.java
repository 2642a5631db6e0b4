package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Small safetensors files. */
public final class Adapters {
    private Adapters() {}

    /** One pair of LoRA weights of this rank. */
    public static Path write(Path file, int rank) {
        return Fixtures.write(file, bytes("""
                {'__metadata__': {'ss_base_model_version': 'sd_v1'},
                'unet.lora_down.weight': {'dtype': 'F16', 'shape': [%1$s, 8], 'data_offsets': [0, %2$s]},
                'unet.lora_up.weight': {'dtype': 'F32', 'shape': [8, %1$s], 'data_offsets': [%2$s, %3$s]}}""".formatted(rank, 16 * rank, 48 * rank), 48 * rank));
    }

    /** Single quotes stand for double ones. */
    public static byte[] bytes(String header, int dataLength) {
        byte[] json = header.replace('\'', '"').getBytes(UTF_8);
        return ByteBuffer.allocate(Long.BYTES + json.length + dataLength)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(json.length)
                .put(json)
                .array();
    }
}

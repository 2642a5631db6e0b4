package spritestage.io.write;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import spritestage.message.UserException;

/** Gathers the contents of files that are to be written together. */
public final class Contents {
    private Contents() {}

    /** A file may be given twice only with the same bytes. */
    public static <K> void add(Map<K, byte[]> files, K file, byte[] content, Supplier<UserException> clash) {
        byte[] earlier = files.put(file, content);
        if (earlier != null && !Arrays.equals(earlier, content)) {
            throw clash.get();
        }
    }
}

package spritestage.cli;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.win32.StdCallLibrary;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes to a Windows console as text. Bytes would be read in its code page, which lacks most letters. */
final class WindowsConsole extends Writer {
    private final WinNT.HANDLE handle;
    private final Calls calls = Native.load("kernel32", Calls.class);

    /** What JNA's own {@link Kernel32} lacks. */
    interface Calls extends StdCallLibrary {
        boolean WriteConsoleW(
                WinNT.HANDLE console, char[] text, int length, IntByReference written, @Nullable Pointer reserved);
    }

    private WindowsConsole(WinNT.HANDLE handle) {
        this.handle = handle;
    }

    /** Nothing, if the standard stream with this number goes to a file or a pipe. */
    static Optional<Writer> of(int stream) {
        WinNT.HANDLE handle = Kernel32.INSTANCE.GetStdHandle(stream);
        return Kernel32.INSTANCE.GetConsoleMode(handle, new IntByReference())
                ? Optional.of(new WindowsConsole(handle))
                : Optional.empty();
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        IntByReference written = new IntByReference();
        for (int done = 0; done < length; done += written.getValue()) {
            if (!calls.WriteConsoleW(
                    handle, Arrays.copyOfRange(text, offset + done, offset + length), length - done, written, null)) {
                throw new IOException("the console is closed");
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

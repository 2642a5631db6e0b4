package spritestage.io.system;

/** The kind of system that the program is running on. Any other Unix counts as Linux. */
public enum OperatingSystem {
    LINUX,
    MAC,
    WINDOWS;

    public static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }
}

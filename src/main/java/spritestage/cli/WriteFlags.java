package spritestage.cli;

import picocli.CommandLine.Option;

/** The options of the commands that write an account's avatar. */
final class WriteFlags {
    @Option(names = "--account", required = true, paramLabel = "ACCOUNT", order = 1, description = "A handle or a DID.")
    String account = "";

    @Option(names = "--dry-run", order = 2, description = "Show the change, and write nothing.")
    boolean dryRun;

    @Option(names = "--yes", order = 3, description = "Replace or remove an existing avatar without asking.")
    boolean yes;

    @Option(
            names = "--browser",
            order = 4,
            description = "Sign in through the browser first, unless the account is signed in.")
    boolean browser;

    @Option(
            names = "--allow-part-backup",
            order = 5,
            description = "Go on though the server has lost a file of the current avatar.")
    boolean partBackupAllowed;
}

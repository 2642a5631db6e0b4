package spritestage.cli;

import java.util.ArrayList;
import java.util.List;
import spritestage.app.account.Account;
import spritestage.atproto.AccountName;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Identity;
import spritestage.avatar.Avatar;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.publish.Change;
import spritestage.publish.Published;

/** The conversation around one write of an avatar: show the change, ask, sign in, write, and ask again if need be. */
record AvatarWrite(Terminal terminal, WriteFlags flags, Account account) {
    private static final String PASSWORD = "SPRITESTAGE_APP_PASSWORD";
    private static final String CODE = "SPRITESTAGE_AUTH_CODE";

    /** Makes the change that is to replace what the account holds. */
    @FunctionalInterface
    interface Plan {
        Change over(Published now, boolean dropEmotes);
    }

    void carryOut(Plan plan) {
        Published now = account.read(terminal.progress());
        Change change = plan.over(now, false);
        if (change.removes() && change.changesNothing()) {
            terminal.say(account.identity().name() + " has no avatar, so there is nothing to remove.");
            return;
        }
        if (flags.dryRun) {
            terminal.result("Would " + verb(change) + " " + now.uri());
            describe(change).forEach(line -> terminal.result("  " + line));
            return;
        }
        if (change.changesNothing()) {
            terminal.say("The account already holds exactly that record.");
        } else {
            write(plan, confirmed(plan, now), proof());
        }
        terminal.result(change.removes() ? "Removed " + now.uri() : now.uri());
    }

    private static String verb(Change change) {
        if (change.removes()) {
            return "remove";
        }
        return change.replaces() ? "replace" : "create";
    }

    private static List<String> describe(Change change) {
        return change.removes()
                ? change.before().avatar().map(Avatar::describe).stream().toList()
                : change.describe();
    }

    private void write(Plan plan, Change change, Account.Proof proof) {
        try {
            Interrupts.cancelling(
                            "The avatar was not changed.",
                            () -> account.write(change, proof, flags.partBackupAllowed, terminal.progress()))
                    .ifPresent(backup -> terminal.say("The old avatar is backed up in " + backup.folder()));
        } catch (AtprotoException e) {
            if (e.kind() == AtprotoException.Kind.NEEDS_CODE && proof instanceof Account.Password typed) {
                write(plan, change, new Account.Password(typed.password(), code(e)));
            } else if (e.kind() == AtprotoException.Kind.CHANGED_MEANWHILE) {
                write(plan, askAgain(plan, change.before(), e), proof);
            } else {
                throw e;
            }
        }
    }

    /** A script's {@code --yes} was for the record that was there, so it does not answer for this one. */
    private Change askAgain(Plan plan, Published seen, AtprotoException clash) {
        Published now = account.read(terminal.progress());
        List<Message> lines = new ArrayList<>(clash.lines());
        now.changesSince(seen).forEach(change -> lines.add(Message.of("  " + change)));
        if (flags.yes || terminal.prompter() == null) {
            lines.add(Message.of("Run the command again to " + verb(plan.over(seen, false)) + " that record."));
            throw new UserException(lines, clash);
        }
        Message.texts(lines).forEach(terminal::say);
        return confirmed(plan, now);
    }

    private Change confirmed(Plan plan, Published now) {
        Change change = plan.over(now, false);
        AccountName name = account.identity().name();
        Terminal.Prompter prompter = terminal.prompter();
        if (!change.replaces() || flags.yes) {
            if (change.keepsOldEmotes()) {
                terminal.warn("The emotes are kept, though they show the old character. --drop-emotes removes them.");
            }
            return change;
        }
        if (prompter == null) {
            throw new UserException(name + " already has an avatar, and there is no terminal to ask on. Add --yes to "
                    + verb(change) + " it, or --dry-run to see the change.");
        }
        describe(change).forEach(line -> terminal.say("  " + line));
        Change bare = plan.over(now, true);
        boolean canDrop = change.keepsOldEmotes() && !bare.keepsOldEmotes();
        String answer = prompter.line((change.removes() ? "Remove" : "Replace") + " the avatar of " + name
                        + "? A backup is kept. " + (canDrop ? "[y/N, or d to drop its emotes too] " : "[y/N] "))
                .strip();
        if (canDrop && answer.equalsIgnoreCase("d")) {
            return bare;
        }
        if (!answer.matches("(?i)y(es)?")) {
            throw new UserException("Nothing was written.");
        }
        return change;
    }

    private Account.Proof proof() {
        String password = terminal.environment().getOrDefault(PASSWORD, "");
        if (password.isEmpty() && account.signIn().isPresent()) {
            return new Account.SignedIn();
        }
        Terminal.Prompter prompter = flags.browser ? null : terminal.prompter();
        Identity identity = account.identity();
        if (password.isEmpty() && prompter != null) {
            password = prompter.secret("App password for " + identity.name() + " at "
                    + account.passwordServer().getAuthority() + ", or Enter to use the browser: ");
        }
        if (!password.isEmpty()) {
            return new Account.Password(password, terminal.environment().getOrDefault(CODE, ""));
        }
        if (prompter == null && !flags.browser) {
            throw new UserException(identity.name() + " is not signed in. Run 'spritestage login " + identity.name()
                    + "', or put an app password in " + PASSWORD + ".");
        }
        LoginCommand.signIn(account, null, true, terminal);
        return new Account.SignedIn();
    }

    private String code(AtprotoException asking) {
        Terminal.Prompter prompter = terminal.prompter();
        String code = prompter == null ? "" : prompter.secret(Text.printable(asking.getMessage()) + " Code: ");
        if (code.isBlank()) {
            throw asking.saying(asking.getMessage() + " Put the code in " + CODE
                    + ", or use an app password or the browser, which need none here.");
        }
        return code;
    }
}

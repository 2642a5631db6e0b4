package spritestage.format.limit;

import spritestage.message.UserException;

/** The limits on totals that a small file can make large, because each is the product of two of its lists. */
public enum Limit {
    STEPS(1L << 20, "1,048,576 steps"),
    /** Enough for every step of a sheet to be played there and back. */
    WRITTEN_STEPS(1L << 21, "2,097,152 steps"),
    PRINTED_STEPS(1L << 26, "67 million steps"),
    MARKS(1L << 22, "4,194,304 marks"),
    BOXES(1L << 22, "4,194,304 boxes and points"),
    /** A name counts each time that it is used. */
    NAME_LENGTH(1L << 28, "268 million characters of names"),
    /** Pixels that are drawn, compared or compressed, whether or not they are kept. */
    PIXELS(1L << 34, "17 billion pixels");

    private final long most;
    private final String words;

    Limit(long most, String words) {
        this.most = most;
        this.words = words;
    }

    /** The subject starts the refusal, as in "hero.json: its clips have". */
    public void check(String subject, long total) {
        if (total > most) {
            throw new UserException(
                    subject + " more than the limit of " + words + " in all. Split it into smaller sheets.");
        }
    }

    public Tally tally(String subject) {
        return new Tally(this, subject);
    }

    /** A total that is checked as it grows. */
    public static final class Tally {
        private final Limit limit;
        private final String subject;
        private long total;

        private Tally(Limit limit, String subject) {
            this.limit = limit;
            this.subject = subject;
        }

        public void add(long count) {
            total += count;
            limit.check(subject, total);
        }
    }
}

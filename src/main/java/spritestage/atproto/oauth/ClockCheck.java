package spritestage.atproto.oauth;

import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import spritestage.atproto.AtprotoException;
import spritestage.message.Text;

/** Compares this computer's clock with a server's. A proof carries the time, so a wrong clock has every one refused. */
final class ClockCheck {
    private static final Duration TOLERANCE = Duration.ofMinutes(1);

    private ClockCheck() {}

    /** Throws if the date on a reply is far from now. */
    static void requireAgreement(HttpResponse<byte[]> reply, Instant now) {
        Duration ahead = dateOf(reply).map(date -> Duration.between(date, now)).orElse(Duration.ZERO);
        if (ahead.abs().compareTo(TOLERANCE) > 0) {
            throw AtprotoException.refused(
                    "This computer's clock is about " + roughly(ahead.abs())
                            + (ahead.isNegative() ? " behind" : " ahead of") + " that of "
                            + reply.uri().getAuthority()
                            + ", so the sign-in was refused. Set the date, time and time zone, then try again, or use an app password.");
        }
    }

    private static Optional<Instant> dateOf(HttpResponse<byte[]> reply) {
        try {
            return reply.headers()
                    .firstValue("Date")
                    .map(text -> DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static String roughly(Duration time) {
        if (time.toHours() < 2) {
            return Text.count(time.plusSeconds(30).toMinutes(), "minute");
        }
        return time.toDays() < 2
                ? Text.count(time.plusMinutes(30).toHours(), "hour")
                : Text.count(time.plusHours(12).toDays(), "day");
    }
}

package spritestage.generate.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Why a service gave no picture, and what a person can do about each reason. */
enum Failure {
    BLOCKED("blocked the request under its safety rules", "Reword the prompt, or leave out the reference pictures."),
    NO_CREDIT(
            "says that the account has no credit for this model",
            "Add credit or turn on billing there, then try again."),
    RATE_LIMITED("has had too many requests, and is at its rate limit", "Wait a little, then try again."),
    RETIRED_MODEL("has no such model, which may have been retired", "Give the name of another model."),
    NO_IMAGE(
            "answered with no image",
            "The request may have been charged. Reword the prompt, or check that the model makes images."),
    BAD_KEY("did not accept the key", "Check that the key is whole and is for this service, and give it again."),
    NO_ROUTE("has no such route", "Check the address and the provider. A1111 must be started with --api."),
    REDIRECTED(
            "points to another address, which the key is not sent to", "Give that address yourself if you trust it."),
    FAULT(
            "failed with a fault of its own",
            "The request may have been charged, and was not repeated. Try again later."),
    REFUSED("refused the request", "Check the model's name and the prompt.");

    private static final int LONGEST_DETAIL = 300;

    private final String cause;
    private final String fix;

    Failure(String cause, String fix) {
        this.cause = cause;
        this.fix = fix;
    }

    /** The services share statuses but not their meanings, so their own words count too. */
    static Failure of(int status, JsonNode error) {
        String words = error.toString().toLowerCase(Locale.ROOT);
        Predicate<String> says =
                pattern -> Pattern.compile(pattern).matcher(words).find();
        if (status == 402
                || (status < 500
                        && says.test(
                                "insufficient.(quota|credit)|billing.hard.limit|credits are depleted|limit: 0\\b|enable billing"))) {
            return NO_CREDIT;
        }
        return switch (status) {
            case 301, 302, 303, 307, 308 -> REDIRECTED;
            case 401 -> BAD_KEY;
            case 429 -> RATE_LIMITED;
            case 404, 405, 410 -> says.test("model|no endpoints") || status == 410 ? RETIRED_MODEL : NO_ROUTE;
            default ->
                status >= 500
                        ? FAULT
                        : says.test("moderation|content.policy|safety|flagged")
                                ? BLOCKED
                                : says.test(
                                                "model.not.found|valid model|model.{0,80}(deprecated|retired|no longer|not exist)")
                                        ? RETIRED_MODEL
                                        : says.test("api.key") || status == 403 ? BAD_KEY : REFUSED;
        };
    }

    /** The detail is the service's own words, which may be none. */
    UserException of(Server server, String detail) {
        String what =
                this == RETIRED_MODEL ? cause.replace("such model", "model " + Text.quote(server.model())) : cause;
        String advice = server.provider().isHosted() ? fix : fix.replaceFirst("The request may[^.]*\\. ", "");
        return new UserException(server.name() + " " + what
                + (detail.isBlank()
                        ? ""
                        : " (" + Text.oneLine(StringUtils.abbreviate(detail.strip(), LONGEST_DETAIL)) + ")")
                + ". " + advice);
    }
}

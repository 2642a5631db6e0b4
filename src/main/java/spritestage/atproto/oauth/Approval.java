package spritestage.atproto.oauth;

import com.nimbusds.oauth2.sdk.pkce.CodeChallenge;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Identity;
import spritestage.atproto.Retries;
import spritestage.message.Progress;
import spritestage.message.Text;

/** The part of a sign-in that the person sees: from the pushed request, through the server's pages, to the first tokens. */
record Approval(Issuer issuer, Dpop dpop, Client client, Identity identity) {
    Grant ask(Consumer<URI> browser, Progress progress) {
        CodeVerifier verifier = new CodeVerifier();
        try (Callback callback = new Callback()) {
            Map<String, String> request = Map.of(
                    "response_type", "code",
                    "redirect_uri", callback.address(),
                    "scope", client.scope(),
                    "state", callback.state(),
                    "code_challenge",
                            CodeChallenge.compute(CodeChallengeMethod.S256, verifier)
                                    .getValue(),
                    "code_challenge_method", "S256",
                    "login_hint", identity.name().value());
            browser.accept(Retries.get("Starting the sign-in", progress, () -> issuer.begin(dpop, client, request)));
            progress.report("Waiting for you to approve it in the browser");
            String code = codeIn(callback.await());
            progress.report("Finishing the sign-in");
            return checked(issuer.trade(
                    dpop,
                    client.id(),
                    Map.of(
                            "grant_type",
                            "authorization_code",
                            "code",
                            code,
                            "redirect_uri",
                            callback.address(),
                            "code_verifier",
                            verifier.getValue())));
        }
    }

    private String codeIn(Map<String, String> answer) {
        if (!issuer.id().equals(answer.get("iss"))) {
            throw AtprotoException.refused("The browser's answer came from another server than "
                    + issuer.token().getAuthority() + ", so it was not used. Sign in again.");
        }
        String code = answer.get("code");
        if (code == null) {
            String error = answer.getOrDefault("error", "");
            throw AtprotoException.refused(
                    error.equals("access_denied")
                            ? "The sign-in was denied in the browser. Start it again to approve it."
                            : "The server ended the sign-in ("
                                    + Text.quote(answer.getOrDefault("error_description", error))
                                    + "). Try again, or use an app password.");
        }
        return code;
    }

    private Grant checked(Issuer.Tokens tokens) {
        List<String> missing = client.missingFrom(tokens.scope);
        boolean sameAccount = tokens.did.equals(identity.did());
        if (sameAccount && missing.isEmpty()) {
            return new Grant(tokens.refresh, dpop.key());
        }
        AtprotoException unfit = AtprotoException.refused(
                sameAccount
                        ? "The server did not grant " + Text.quoteAll(missing)
                                + ", which publishing needs. Approve all that is asked, or use an app password."
                        : "The browser signed in as " + Text.quote(tokens.did) + ", not as " + identity.name()
                                + ". Sign in again, and choose that account.");
        try {
            issuer.revoke(dpop, client.id(), tokens.refresh);
        } catch (AtprotoException e) {
            unfit.addSuppressed(e);
        }
        throw unfit;
    }
}

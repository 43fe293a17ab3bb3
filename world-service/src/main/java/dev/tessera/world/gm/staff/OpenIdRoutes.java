package dev.tessera.world.gm.staff;

import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Open;
import dev.tessera.world.gm.audit.Recorder;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/oidc")
@Tag(name = "Sessions")
final class OpenIdRoutes {
    record Provider(boolean enabled, String authorizationEndpoint, String clientId) {}

    record Authorization(
            @Required @Nullable String code,
            @Required @Nullable String codeVerifier,

            @Required @Schema(description = "As it was sent to the provider") @Nullable
            String redirectUri,

            @Required @Nullable String nonce) {}

    private final OpenIdSettings settings;
    private final OpenId provider;
    private final Staff staff;
    private final Sessions sessions;
    private final Recorder recorder;

    OpenIdRoutes(OpenIdSettings settings, OpenId provider, Staff staff, Sessions sessions, Recorder recorder) {
        this.settings = settings;
        this.provider = provider;
        this.staff = staff;
        this.sessions = sessions;
        this.recorder = recorder;
    }

    @GetMapping
    @Open
    @Operation(
            summary = "Tell whether, and where, game masters can sign in by OpenID Connect",
            description =
                    "Send the browser to `authorizationEndpoint` with `response_type=code`, `scope=openid`, `client_id`, `redirect_uri`, "
                            + "a random `state` and `nonce`, `code_challenge` and `code_challenge_method=S256`. Check `state` when it comes back.")
    Provider provider() {
        return provider.isOn()
                ? new Provider(true, provider.authorizationEndpoint(), settings.clientId())
                : new Provider(false, "", "");
    }

    @PostMapping("/sessions")
    @Open(action = "session.open")
    @Operation(
            summary = "Sign in with the provider's authorization code",
            description = "Refused with `invalid_code`, `invalid_id_token` or `no_account`.")
    Sessions.Session signIn(@RequestBody Authorization body) {
        if (!provider.isOn()) {
            throw new Problem(HttpStatus.NOT_FOUND, "no_provider", "TESSERA_GM_OIDC_ISSUER is not set.");
        }
        String subject = provider.redeem(
                Problem.required(body.code(), "code"),
                Problem.required(body.codeVerifier(), "codeVerifier"),
                Problem.required(body.redirectUri(), "redirectUri"),
                Problem.required(body.nonce(), "nonce"));
        recorder.claims(subject);
        Problem unknown = new Problem(
                HttpStatus.FORBIDDEN,
                "no_account",
                "No enabled game master has the subject \"" + subject + "\". An admin can add one.");
        Staff.Account account =
                staff.withSubject(subject).filter(found -> !found.disabled()).orElseThrow(() -> unknown);
        recorder.signsIn(account.username());
        return sessions.open(account).orElseThrow(() -> unknown);
    }
}

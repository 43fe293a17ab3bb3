package dev.tessera.gateway.restrictions;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.controls.SwitchedOff;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Tells which requests a switch stops. */
record SwitchedOffRequests(List<SwitchedOff> switches) {
    /** Players can still look, and get out of a trade. */
    private static final Set<String> HARMLESS = Set.of("trade.get", "trade.cancel", "mail.list", "mail.read");

    /** The refusal is not retryable, since the request may be a repeat of one that applied before the switch. */
    Optional<Reply> refusalOf(int realm, Request request) {
        for (SwitchedOff off : switches) {
            if (Closure.covers(off.getRealm(), realm) && stops(off, request.getName())) {
                String what = off.getFeature() == SwitchedOff.Feature.REQUEST
                        ? "the request " + off.getRequest()
                        : off.getFeature().name().toLowerCase(Locale.ROOT);
                String detail = "A game master has switched off " + what + " for now. " + off.getMessage();
                return Optional.of(Replies.refusal(request.getId(), "switched_off", detail.strip()));
            }
        }
        return Optional.empty();
    }

    private static boolean stops(SwitchedOff off, String request) {
        return switch (off.getFeature()) {
            case REQUEST -> request.equals(off.getRequest());
            case TRADING -> request.startsWith("trade.") && !HARMLESS.contains(request);
            case MAIL -> request.startsWith("mail.") && !HARMLESS.contains(request);
            case REBALANCING, UNRECOGNIZED -> false;
        };
    }
}

package dev.tessera.social.requests;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toUnmodifiableMap;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Request;
import dev.tessera.social.Refusal;
import dev.tessera.social.players.Player;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;

/** Finds a request's handler by name, and binds its arguments. Thread-safe. */
@Component
final class HandlerTable {
    /** Takes no value in place of one of another type, such as a number for a name. */
    private final JsonMapper json = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .withCoercionConfigDefaults(coercion -> Stream.of(CoercionInputShape.values())
                    .forEach(shape -> coercion.setCoercion(shape, CoercionAction.Fail)))
            .build();

    private final Map<String, Handler<?>> byName;

    HandlerTable(List<Handler<?>> handlers) {
        byName = handlers.stream().collect(toUnmodifiableMap(Handler::name, handler -> handler));
    }

    /** The request's effect, which gives its result as JSON. */
    Supplier<ByteString> prepare(Player player, Request request) {
        Handler<?> handler = byName.get(request.getName());
        if (handler == null) {
            throw new Refusal("unknown_request", "No request is named " + Refusal.quote(request.getName()) + ".");
        }
        Supplier<Record> effect = prepare(handler, player, request.getArgs());
        return () -> ByteString.copyFrom(json.writeValueAsBytes(effect.get()));
    }

    private <A extends Record> Supplier<Record> prepare(Handler<A> handler, Player player, ByteString arguments) {
        return handler.prepare().apply(player, bind(handler.arguments(), arguments));
    }

    private <A> A bind(Class<A> type, ByteString arguments) {
        String fault = "The arguments must be one JSON object.";
        try {
            A bound = json.readValue(arguments.isEmpty() ? "{}" : arguments.toStringUtf8(), type);
            if (bound != null) {
                return bound;
            }
        } catch (JacksonException e) {
            if (!e.getPath().isEmpty()) {
                String field = requireNonNullElse(e.getPath().get(0).getPropertyName(), "");
                fault = "The argument " + Refusal.quote(field) + " is missing or malformed.";
            }
        }
        throw new Refusal("bad_arguments", fault);
    }
}

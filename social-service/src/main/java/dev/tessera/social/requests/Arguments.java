package dev.tessera.social.requests;

import com.google.protobuf.ByteString;
import dev.tessera.social.Refusal;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;

/** Binds a request's JSON. It takes no value in place of one of another type, such as a number for a name. */
final class Arguments {
    private static final int MAX_DEPTH = 8;
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .withCoercionConfigDefaults(coercion -> Stream.of(CoercionInputShape.values())
                    .forEach(shape -> coercion.setCoercion(shape, CoercionAction.Fail)))
            .build();

    private Arguments() {}

    static <A> A bind(Class<A> type, ByteString arguments) {
        String fault = "The arguments must be one JSON object, of at most " + MAX_DEPTH + " levels.";
        try {
            A bound = JSON.readValue(arguments.isEmpty() ? "{}" : arguments.toStringUtf8(), type);
            if (bound != null) {
                return bound;
            }
        } catch (JacksonException e) {
            if (!e.getPath().isEmpty()) {
                String field = Objects.requireNonNullElse(e.getPath().get(0).getPropertyName(), "");
                fault = "The argument " + Refusal.quote(field) + " is missing or malformed.";
            }
        }
        throw new Refusal("bad_arguments", fault);
    }
}

package dev.tessera.world.value;

import dev.tessera.node.http.Problem;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** World has none of the game's classes, so it holds an edit to the fields and types of the value that it replaces. */
final class RecordShape {
    /** What a game's handler may write. */
    private static final int MAX_BYTES = 16 * 1024;

    private static final JsonMapper STRICT = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private RecordShape() {}

    /** Returns the edit as compact JSON, or throws a 400 that names the field. */
    static String checked(String old, String edit) {
        JsonNode value = parse(edit, "The new value");
        faultOf(parse(old, "The saved value, which can only be reset or put back,"), value, "")
                .ifPresent(fault -> {
                    throw bad(fault);
                });
        String compact = value.toString();
        if (compact.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw bad("A record has at most " + MAX_BYTES + " bytes.");
        }
        return compact;
    }

    private static JsonNode parse(String json, String what) {
        try {
            return STRICT.readTree(json);
        } catch (JacksonException e) {
            throw bad(what + " is not JSON: " + e.getOriginalMessage());
        }
    }

    private static Optional<String> faultOf(JsonNode old, JsonNode edit, String path) {
        String place = path.isEmpty() ? "The record" : "The field " + path.substring(1);
        // A null tells nothing of its field's type.
        if (old.isNull()) {
            return Optional.empty();
        }
        if (old.getNodeType() != edit.getNodeType()) {
            return Optional.of(
                    place + " must stay of the type " + old.getNodeType().name().toLowerCase(Locale.ROOT) + ".");
        }
        if (old.isIntegralNumber() && !(edit.isIntegralNumber() && edit.canConvertToLong())) {
            return Optional.of(place + " must stay a whole number, of at most 64 bits.");
        }
        if (old.isObject()) {
            if (!Set.copyOf(old.propertyNames()).equals(Set.copyOf(edit.propertyNames()))) {
                return Optional.of(place + " must keep exactly the fields " + old.propertyNames() + ".");
            }
            return old.propertyStream()
                    .flatMap(field ->
                            faultOf(field.getValue(), edit.get(field.getKey()), path + "." + field.getKey()).stream())
                    .findFirst();
        }
        if (old.isArray() && !old.isEmpty()) {
            return edit.valueStream()
                    .filter(item -> old.valueStream()
                            .allMatch(model -> faultOf(model, item, path).isPresent()))
                    .findFirst()
                    .flatMap(item -> faultOf(old.get(0), item, path + "[]"));
        }
        return Optional.empty();
    }

    private static Problem bad(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, "bad_record", detail);
    }
}

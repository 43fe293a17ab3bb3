package dev.tessera.world.gm.audit;

import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.access.Declarations;
import dev.tessera.world.gm.access.Gate;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Secret;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerMapping;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Words a request for the audit log: bounded, and without its secrets. */
final class Attempts {
    private static final Pattern SECRET_FIELD = Pattern.compile("(?i).*(password|secret|token|verifier).*|apikey");
    private static final int MAX_NAME_LENGTH = 300;
    private static final int MAX_DETAILS_LENGTH = 8000;

    private Attempts() {}

    /** @param body as the route gets it; null if there is none, or it was not read */
    static AuditLog.Attempt of(HttpServletRequest request, HandlerMethod route, String actor, @Nullable Object body) {
        ObjectNode fields = JsonMapper.shared().createObjectNode();
        if (body != null && !(body instanceof byte[])) {
            JsonNode tree = JsonMapper.shared().valueToTree(body);
            tree.properties().forEach(field -> {
                if (!field.getValue().isNull()) {
                    fields.set(field.getKey(), field.getValue().deepCopy());
                }
            });
        }
        // A stranger's words are not kept, nor parameters that the route ignores: they could crowd out the rest.
        for (Parameter parameter :
                actor.isEmpty() ? new Parameter[0] : route.getMethod().getParameters()) {
            RequestParam query = parameter.getAnnotation(RequestParam.class);
            String name = query == null
                    ? ""
                    : Stream.of(query.name(), query.value(), parameter.getName())
                            .filter(it -> !it.isEmpty())
                            .findFirst()
                            .orElseThrow();
            String[] values = query == null ? null : request.getParameterValues(name);
            if (values != null) {
                fields.put(name, String.join(",", values));
            }
        }
        hideSecrets(fields);
        Needs needs = route.getMethodAnnotation(Needs.class);
        String target = needs == null || needs.target().isEmpty()
                ? String.join("/", Gate.pathVariables(request).values())
                : textOf(fields.get(needs.target()));
        String reason = textOf(fields.remove("reason"));
        String action = Declarations.actionOf(route);
        return new AuditLog.Attempt(
                actor,
                action.isEmpty()
                        ? "GET " + request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE)
                        : action,
                fit(target, MAX_NAME_LENGTH),
                fit(reason, Reason.MAX_LENGTH),
                fields.isEmpty() ? "" : fit(fields.toString(), MAX_DETAILS_LENGTH),
                request.getRemoteAddr());
    }

    /** Only the route's own fields: within them, a name such as {@code arena_token} is the game's. */
    private static void hideSecrets(ObjectNode fields) {
        List.copyOf(fields.propertyNames()).stream()
                .filter(name -> SECRET_FIELD.matcher(name).matches())
                .forEach(name -> fields.put(name, "(hidden)"));
    }

    private static String textOf(@Nullable JsonNode field) {
        return field == null ? "" : field.isString() ? field.stringValue() : field.toString();
    }

    private static String fit(String text, int length) {
        String safe = Secret.hideIn(text).replace('\0', '\uFFFD');
        return safe.length() > length ? safe.substring(0, length) + "…" : safe;
    }
}

package dev.tessera.world.gm.access;

import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Stops world from starting with a route that the gate or the audit log would not know how to treat. */
@Component
public final class Declarations {
    /** Its routes serve the OpenAPI document and its page. */
    private static final String SPRINGDOC = "org.springdoc.";

    public Declarations(@Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes) {
        List<String> faults = new ArrayList<>();
        routes.getHandlerMethods().forEach((mapping, route) -> {
            if (!route.getBeanType().getName().startsWith(SPRINGDOC)) {
                faultOf(mapping, route).ifPresent(fault -> faults.add("The route " + mapping + " " + fault + "."));
            }
        });
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join(" ", faults));
        }
    }

    /** Empty for a route that the audit log keeps only when it is refused. */
    public static String actionOf(HandlerMethod route) {
        Needs needs = route.getMethodAnnotation(Needs.class);
        Open open = route.getMethodAnnotation(Open.class);
        return needs != null ? needs.action() : open != null ? open.action() : "";
    }

    static Optional<RequestParam> realmParameter(HandlerMethod route) {
        for (Parameter parameter : route.getMethod().getParameters()) {
            RequestParam query = parameter.getAnnotation(RequestParam.class);
            if (query != null
                    && List.of(parameter.getName(), query.name(), query.value()).contains("realm")) {
                return Optional.of(query);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> faultOf(RequestMappingInfo mapping, HandlerMethod route) {
        Needs needs = route.getMethodAnnotation(Needs.class);
        if ((needs != null) == route.hasMethodAnnotation(Open.class)) {
            return Optional.of("must declare its role with @Needs, or else be @Open");
        }
        if (actionOf(route).isEmpty()
                && !mapping.getMethodsCondition().getMethods().equals(Set.of(RequestMethod.GET))) {
            return Optional.of("may change something, so it needs an action for the audit log");
        }
        Scope scope = needs == null ? Scope.ANY : needs.scope();
        if (scope == Scope.PLAYER && !hasVariable(mapping, "id")) {
            return Optional.of("has the scope PLAYER, but no {id}");
        }
        if (scope == Scope.REALM
                && !hasVariable(mapping, "realm")
                && realmParameter(route).isEmpty()) {
            return Optional.of("has the scope REALM, but no parameter named realm");
        }
        return Optional.empty();
    }

    private static boolean hasVariable(RequestMappingInfo mapping, String name) {
        return mapping.getPatternValues().stream().allMatch(path -> path.contains("{" + name + "}"));
    }
}

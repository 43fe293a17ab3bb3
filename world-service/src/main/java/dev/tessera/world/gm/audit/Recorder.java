package dev.tessera.world.gm.audit;

import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Declarations;
import dev.tessera.world.gm.access.Gate;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.MethodParameter;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/**
 * Puts requests in the audit log. A route with an action runs only once its entry is stored: after the gate, and after
 * its body is read, which holds the reason. Thread-safe.
 */
@RestControllerAdvice
public final class Recorder extends RequestBodyAdviceAdapter implements ResponseBodyAdvice<Object>, WebMvcConfigurer {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    private static final String ENTRY = Recorder.class.getName() + ".entry";
    private static final String CODE = Recorder.class.getName() + ".code";
    private static final String CLAIMED = Recorder.class.getName() + ".claimed";

    private final AuditLog log;
    private final Refusals refusals;

    Recorder(AuditLog log, Refusals refusals) {
        this.log = log;
        this.refusals = refusals;
    }

    /** For a sign-in: names the account in the entry of its refusal. */
    public void claims(String username) {
        request().setAttribute(CLAIMED, username);
    }

    /** For a sign-in, which has no actor until it has checked one. Call it before anything changes. */
    public void signsIn(String username) {
        HttpServletRequest request = request();
        request.setAttribute(ENTRY, log.begin(Attempts.of(request, route(request), username, null)));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new Outcomes()).order(Gate.ORDER - 1);
        registry.addInterceptor(new Bodiless()).order(Gate.ORDER + 1);
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public Object afterBodyRead(
            Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        begin(request(), body);
        return body;
    }

    @Override
    public @Nullable Object handleEmptyBody(
            @Nullable Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        begin(request(), null);
        return body;
    }

    @Override
    public boolean supports(MethodParameter result, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter result,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (body instanceof Map<?, ?> problem && type.isCompatibleWith(MediaType.APPLICATION_PROBLEM_JSON)) {
            request.getAttributes().put(CODE, String.valueOf(problem.get("code")));
        }
        return body;
    }

    private void begin(HttpServletRequest request, @Nullable Object body) {
        HandlerMethod route = route(request);
        if (request.getAttribute(ENTRY) == null && !Declarations.actionOf(route).isEmpty()) {
            Gate.actorOf(request)
                    .ifPresent(actor ->
                            request.setAttribute(ENTRY, log.begin(Attempts.of(request, route, actor.name(), body))));
        }
    }

    private static HttpServletRequest request() {
        return ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    }

    private static HandlerMethod route(HttpServletRequest request) {
        return (HandlerMethod) request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE);
    }

    private final class Bodiless implements HandlerInterceptor {
        @Override
        public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            if (handler instanceof HandlerMethod route
                    && Arrays.stream(route.getMethodParameters())
                            .noneMatch(parameter -> parameter.hasParameterAnnotation(RequestBody.class))) {
                begin(request, null);
            }
            return true;
        }
    }

    /** Stands before the gate, so that it hears of those whom the gate refuses. */
    private final class Outcomes implements HandlerInterceptor {
        @Override
        public void afterCompletion(
                HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
            if (!(handler instanceof HandlerMethod route)) {
                return;
            }
            int status = failure == null ? response.getStatus() : HttpStatus.INTERNAL_SERVER_ERROR.value();
            String code = Objects.toString(request.getAttribute(CODE), "");
            if (request.getAttribute(ENTRY) instanceof Long entry) {
                try {
                    log.finish(entry, status, code);
                } catch (DataAccessException e) {
                    LOG.warn("Audit entry {} ended with status {}, which could not be stored", entry, status);
                }
            } else if (status == 401
                    || status == 403
                    || (status >= 400 && !Declarations.actionOf(route).isEmpty())) {
                AuditLog.Attempt attempt = Attempts.of(
                        request, route, Gate.actorOf(request).map(Actor::name).orElse(""), null);
                if (request.getAttribute(CLAIMED) instanceof String username) {
                    attempt = new AuditLog.Attempt("", attempt.action(), username, "", "", attempt.address());
                }
                refusals.add(attempt, status, code);
            }
        }
    }
}

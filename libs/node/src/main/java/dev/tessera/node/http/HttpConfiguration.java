package dev.tessera.node.http;

import java.util.Arrays;
import org.apache.catalina.core.StandardHost;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.boot.tomcat.TomcatContextCustomizer;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.type.LogicalType;

/**
 * For a Spring MVC service with REST routes. The service should also turn off {@code spring.mvc.formcontent.filter} and
 * {@code spring.servlet.multipart}, which would read a body before the limit applies.
 */
@Configuration(proxyBeanMethods = false)
@Import({ProblemAdvice.class, BodyLimit.class, PagingParameter.class})
public class HttpConfiguration {
    /** A number or a boolean where text belongs is a client's mistake, which Jackson would hide. */
    @Bean
    JsonMapperBuilderCustomizer strictText() {
        return mapper -> mapper.withCoercionConfig(
                LogicalType.Textual,
                text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                        .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                        .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail));
    }

    /** Displaces Spring Boot's {@code /error} route. */
    @Bean
    ErrorController noErrorRoute() {
        return new ErrorController() {};
    }

    @Bean
    TomcatContextCustomizer problemValve() {
        return context -> {
            Arrays.stream(context.findErrorPages()).forEach(context::removeErrorPage);
            ((StandardHost) context.getParent()).setErrorReportValveClass(ProblemValve.class.getName());
        };
    }
}
